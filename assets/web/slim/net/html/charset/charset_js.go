// Package charset stands in for the library of that name, which oksvg imports.
// A browser knows the same encodings, so their tables need not be downloaded.
package charset

import (
	"fmt"
	"io"
	"strings"
	"syscall/js"
)

// NewReaderLabel returns input as UTF-8, given the name of its encoding.
func NewReaderLabel(label string, input io.Reader) (decoded io.Reader, err error) {
	data, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // TextDecoder throws at a name that it doesn't know
			err = fmt.Errorf("unsupported charset: %q", label)
		}
	}()
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return strings.NewReader(js.Global().Get("TextDecoder").New(label).Call("decode", bytes).String()), nil
}
