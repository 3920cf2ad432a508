package protocol

import (
	"errors"
	"fmt"

	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// maxDepth bounds the nesting of arrays and maps in a frame.
const maxDepth = 8

var (
	errCutOff  = errors.New("a length claims more than the frame holds")
	errTooDeep = fmt.Errorf("nested more than %d deep", maxDepth)
)

// check walks a frame without allocating. The msgpack library believes any
// length that it reads and has no depth limit, so it sees only checked frames.
func check(frame []byte) error {
	rest, err := skipValue(frame, 0)
	if err == nil && len(rest) > 0 {
		return fmt.Errorf("%d bytes follow the end of the frame", len(rest))
	}
	return err
}

// skipValue returns what follows the first value in b.
func skipValue(b []byte, depth int) ([]byte, error) {
	if len(b) == 0 {
		return nil, errCutOff
	}
	s, ok := shapeOf(b[0])
	if !ok {
		return nil, fmt.Errorf("msgpack type 0x%02x is not allowed", b[0])
	}
	b = b[1:]
	if len(b) < s.lengthBytes {
		return nil, errCutOff
	}
	for _, digit := range b[:s.lengthBytes] {
		s.length = s.length<<8 | uint64(digit)
	}
	b = b[s.lengthBytes:]
	// Every element takes at least a byte.
	if s.length > uint64(len(b)) {
		return nil, errCutOff
	}
	if s.valuesEach == 0 {
		return b[s.length:], nil
	}
	if depth == maxDepth {
		return nil, errTooDeep
	}
	for range s.length * s.valuesEach {
		var err error
		if b, err = skipValue(b, depth+1); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// shape describes what follows a msgpack type byte.
type shape struct {
	// length counts bytes, or elements if valuesEach is set. It is known
	// already, or is in the next lengthBytes bytes.
	length      uint64
	lengthBytes int
	valuesEach  uint64
}

// shapeOf reports false for extensions, which no message uses.
func shapeOf(code byte) (shape, bool) {
	switch {
	case msgpcode.IsFixedNum(code), code == msgpcode.Nil, code == msgpcode.True, code == msgpcode.False:
		return shape{}, true
	case msgpcode.IsFixedString(code):
		return shape{length: uint64(code & msgpcode.FixedStrMask)}, true
	case msgpcode.IsFixedArray(code):
		return shape{length: uint64(code & msgpcode.FixedArrayMask), valuesEach: 1}, true
	case msgpcode.IsFixedMap(code):
		return shape{length: uint64(code & msgpcode.FixedMapMask), valuesEach: 2}, true
	case code >= msgpcode.Uint8 && code <= msgpcode.Int64:
		return shape{length: 1 << ((code - msgpcode.Uint8) % 4)}, true
	case code == msgpcode.Float, code == msgpcode.Double:
		return shape{length: 4 << (code - msgpcode.Float)}, true
	case code >= msgpcode.Str8 && code <= msgpcode.Str32:
		return shape{lengthBytes: 1 << (code - msgpcode.Str8)}, true
	case code >= msgpcode.Bin8 && code <= msgpcode.Bin32:
		return shape{lengthBytes: 1 << (code - msgpcode.Bin8)}, true
	case code == msgpcode.Array16, code == msgpcode.Array32:
		return shape{lengthBytes: 2 << (code - msgpcode.Array16), valuesEach: 1}, true
	case code == msgpcode.Map16, code == msgpcode.Map32:
		return shape{lengthBytes: 2 << (code - msgpcode.Map16), valuesEach: 2}, true
	default:
		return shape{}, false
	}
}
