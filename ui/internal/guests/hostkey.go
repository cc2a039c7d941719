package guests

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/crypto/ssh"

	"lanternfall/saves/store"
)

// hostKey returns the key by which clients know this host again, and makes it the first time.
func hostKey(data store.Store) (ssh.Signer, error) {
	path := data.Path("ssh", "host_key")
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = newHostKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("the ssh host key cannot be kept: %w", err)
	}
	key, err := ssh.ParsePrivateKey(file)
	if err != nil {
		return nil, fmt.Errorf("%s is not a usable key (%w); move it away to get a new one", path, err)
	}
	return key, nil
}

func newHostKey(path string) ([]byte, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "lanternfall")
	if err != nil {
		return nil, err
	}
	file := pem.EncodeToMemory(block)
	return file, store.WriteFile(path, file)
}
