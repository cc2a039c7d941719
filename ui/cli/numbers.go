package cli

import (
	"reflect"
	"regexp"

	"github.com/alecthomas/kong"
)

var leadingZeros = regexp.MustCompile(`^([+-]?)0+(\d)`)

// decimalNumbers has every flag that takes a whole number read 010 as ten. Kong alone reads it as octal.
func decimalNumbers() kong.Option {
	usual := kong.NewRegistry().RegisterDefaults()
	decimal := kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		if next := ctx.Scan.Peek(); next.IsValue() {
			ctx.Scan.Pop()
			ctx.Scan.PushTyped(leadingZeros.ReplaceAllString(next.String(), "$1$2"), next.Type)
		}
		return usual.ForValue(target).Decode(ctx, target)
	})
	return kong.OptionFunc(func(k *kong.Kong) error {
		for _, kind := range []reflect.Kind{reflect.Int, reflect.Uint64} {
			if err := kong.KindMapper(kind, decimal).Apply(k); err != nil {
				return err
			}
		}
		return nil
	})
}
