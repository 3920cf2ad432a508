package main

import (
	"errors"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

const start = "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00"

// The segments are at 68, 64 and 8192. Each place takes a byte more for its sign.
const scattered = start + "\x0b\x1a\x03" + "\x00\x41\xc4\x00\x0b\x01c" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\x80\xc0\x00\x0b\x03def" + "\x00\x02\x01n"

func TestNearSegmentsAreJoinedWithZerosAndTheRestIsKept(t *testing.T) {
	got, err := joinSegments([]byte(scattered))
	testutil.Must(t, err)
	testutil.Equal(t, string(got), start+"\x0b\x16\x02"+"\x00\x41\xc0\x00\x0b\x05ab\x00\x00c"+"\x00\x41\x80\xc0\x00\x0b\x03def"+"\x00\x02\x01n")
}

func TestAProgramOfAnotherFormIsRefused(t *testing.T) {
	for name, wasm := range map[string]string{
		"empty":           "",
		"cut short":       scattered[:20],
		"passive segment": start + "\x0b\x07\x01\x01\x04abcd",
		"counted":         start + "\x0c\x01\x00",
	} {
		if _, err := joinSegments([]byte(wasm)); !errors.Is(err, errUnknownForm) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
