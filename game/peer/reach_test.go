package peer

import (
	"flag"
	"fmt"
	"go/token"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const releasedMembers = "testdata/released-members.txt"

var release = flag.Bool("release", false, "add to the released members all that can be reached now")

// Peer hands out types of internal packages. Other programs cannot name them, but can use
// their fields and methods, which apidiff does not see. So this test holds those of each release.
func TestReleasedMembersOfInternalTypesRemain(t *testing.T) {
	text, err := os.ReadFile(releasedMembers)
	if err != nil {
		t.Fatal(err)
	}
	roots := map[string]reflect.Type{
		"World": reflect.TypeOf(new(Peer).World()),
		"Hide":  reflect.TypeOf(new(Peer).Hide()),
		"Style": reflect.TypeOf(Config{}.Style),
	}
	released := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		released[line] = true
		path, want, _ := strings.Cut(line, " ")
		steps := strings.Split(path, ".")
		reached := roots[steps[0]]
		for _, name := range steps[1:] {
			reached = members(reached)[name]
		}
		if reached == nil || shape(reached) != want {
			t.Errorf("%s is gone, or is no longer %s", path, want)
		}
	}
	if *release {
		seen := map[reflect.Type]bool{}
		for _, name := range slices.Sorted(maps.Keys(roots)) {
			list(name, roots[name], seen, released)
		}
		if err := os.WriteFile(releasedMembers, []byte(strings.Join(slices.Sorted(maps.Keys(released)), "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// list adds a line for each member of each internal type that can be reached from t, by the first path found.
func list(path string, t reflect.Type, seen map[reflect.Type]bool, lines map[string]bool) {
	t = element(t)
	if t.Kind() != reflect.Func && (seen[t] || !isInternal(t)) {
		return
	}
	seen[t] = true
	all := members(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if t.Kind() != reflect.Func {
			lines[path+"."+name+" "+shape(all[name])] = true
		}
		list(path+"."+name, all[name], seen, lines)
	}
}

// members returns a type's exported fields and methods, or a function's parameters and results.
func members(t reflect.Type) map[string]reflect.Type {
	if t == nil {
		return nil
	}
	t = element(t)
	all := map[string]reflect.Type{}
	switch t.Kind() {
	case reflect.Func:
		for i := range t.NumIn() {
			all[fmt.Sprint("in", i)] = t.In(i)
		}
		for i := range t.NumOut() {
			all[fmt.Sprint("out", i)] = t.Out(i)
		}
	case reflect.Interface:
		for method := range t.Methods() {
			all[method.Name] = method.Type
		}
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			all[field.Name] = field.Type
		}
	default:
	}
	for method, bound := range reflect.New(t).Methods() {
		all[method.Name] = bound.Type()
	}
	if t.Kind() != reflect.Func {
		maps.DeleteFunc(all, func(name string, _ reflect.Type) bool { return !token.IsExported(name) })
	}
	return all
}

// element looks through pointers, and through containers that have no name.
func element(t reflect.Type) reflect.Type {
	for t.Name() == "" && slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, t.Kind()) {
		t = t.Elem()
	}
	return t
}

func isInternal(t reflect.Type) bool { return strings.Contains(t.PkgPath(), "/internal/") }

// shape describes a type as another program knows it: an internal one by its kind, since its name may change.
func shape(t reflect.Type) string {
	switch {
	case isInternal(t):
		return "(" + t.Kind().String() + ")"
	case t.Name() != "":
		return t.String()
	case t.Kind() == reflect.Pointer:
		return "*" + shape(t.Elem())
	case t.Kind() == reflect.Slice:
		return "[]" + shape(t.Elem())
	case t.Kind() == reflect.Func:
		return "func(" + shapes(slices.Collect(t.Ins())) + ") (" + shapes(slices.Collect(t.Outs())) + ")"
	default:
		return t.String()
	}
}

func shapes(types []reflect.Type) string {
	var all []string
	for _, t := range types {
		all = append(all, shape(t))
	}
	return strings.Join(all, ", ")
}
