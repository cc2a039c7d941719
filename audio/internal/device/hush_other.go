//go:build !linux

package device

// hush has nothing to do where there is no ALSA.
func hush() {}
