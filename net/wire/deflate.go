package wire

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
)

// Deflate compresses data as RFC 1951 says.
func Deflate(data []byte) []byte {
	var packed bytes.Buffer
	w := must(flate.NewWriter(&packed, flate.DefaultCompression))
	must(w.Write(data))
	must(0, w.Close())
	return packed.Bytes()
}

// Inflate undoes Deflate, and refuses what comes to more than so many bytes.
func Inflate(packed []byte, most int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(most)+1))
	if err == nil && len(data) > most {
		return nil, fmt.Errorf("it unpacks to more than %d bytes", most)
	}
	return data, err
}
