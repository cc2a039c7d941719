package device

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/ebitengine/purego"
)

func TestHushSilencesCLibrariesButNotGo(t *testing.T) {
	const childVariable = "LANTERNFALL_TEST_HUSH"
	libc, err := purego.Dlopen("libc.so.6", purego.RTLD_LAZY)
	if _, notGlibc := purego.Dlsym(libc, "gnu_get_libc_version"); err != nil || notGlibc != nil {
		t.Skip("this needs glibc")
	}
	if os.Getenv(childVariable) != "" {
		var psignal func(signal int32, text string) // it prints to C's stderr
		purego.RegisterLibFunc(&psignal, libc, "psignal")
		psignal(1, "before")
		hush()
		psignal(1, "after")
		_, _ = os.Stderr.WriteString("from Go")
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0])
	var said strings.Builder
	child.Env, child.Stderr = append(os.Environ(), childVariable+"=1"), &said
	if err := child.Run(); err != nil || !strings.HasPrefix(said.String(), "before") || strings.Contains(said.String(), "after") || !strings.HasSuffix(said.String(), "from Go") {
		t.Fatalf("%v: %q", err, said.String())
	}
}
