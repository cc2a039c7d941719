package device

import (
	"os"
	"unsafe"

	"github.com/ebitengine/purego"
)

// hush stops ALSA, and plugins of it such as JACK's, printing their complaints
// over the screen. Failures still come back as errors, and Go's own standard error is untouched.
func hush() {
	if alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL); err == nil {
		if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
			purego.SyscallN(setHandler, purego.NewCallback(func() {}))
		}
	}
	// Plugins print to C's stderr, which in glibc is a variable.
	libc, err := purego.Dlopen("libc.so.6", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	_, notGlibc := purego.Dlsym(libc, "gnu_get_libc_version")
	stderr, err := purego.Dlsym(purego.RTLD_DEFAULT, "stderr")
	if err != nil || notGlibc != nil {
		return
	}
	var fopen func(path, mode string) uintptr
	var memcpy func(to uintptr, from *uintptr, size uintptr)
	purego.RegisterLibFunc(&fopen, libc, "fopen")
	purego.RegisterLibFunc(&memcpy, libc, "memcpy")
	if null := fopen(os.DevNull, "we"); null != 0 {
		memcpy(stderr, &null, unsafe.Sizeof(null))
	}
}
