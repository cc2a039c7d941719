//go:build !amd64

package audio

var interpolate = interpolateInGo
