package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerBytes = 8
	dataSection = 11
	// dataCountSection would have to agree with the data section. Go's linker writes none.
	dataCountSection = 12
	// A segment begins with its memory and its place, which is i32Const, a number and end.
	i32Const, end = 0x41, 0x0b
	// widestGap is the most zeros that are written out to join two segments.
	widestGap = 4096
)

var errUnknownForm = errors.New("the program is not WebAssembly as Go's linker writes it")

// joinSegments returns a program that starts with the same memory, and is smaller once compressed. Go's linker
// leaves out runs of zeros by cutting the data into up to 100,000 segments, whose places compress far worse than zeros do.
func joinSegments(wasm []byte) ([]byte, error) {
	if len(wasm) < headerBytes {
		return nil, errUnknownForm
	}
	out, in := bytes.Clone(wasm[:headerBytes]), reader{rest: wasm[headerBytes:]}
	for len(in.rest) > 0 {
		id, body := in.number(), in.take(in.number())
		if in.failed || id == dataCountSection {
			return nil, errUnknownForm
		}
		if id == dataSection {
			segments, err := readSegments(body)
			if err != nil {
				return nil, err
			}
			body = writeSegments(join(segments))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, nil
}

type segment struct {
	place int
	data  []byte
}

func readSegments(section []byte) (segments []segment, err error) {
	in := reader{rest: section}
	for range in.number() {
		opening, place, closing := in.take(2), in.number(), in.take(1)
		data := in.take(in.number())
		if in.failed || opening[0] != 0 || opening[1] != i32Const || closing[0] != end {
			return nil, errUnknownForm
		}
		segments = append(segments, segment{place, data})
	}
	return segments, nil
}

// join takes segments that do not overlap, in any order.
func join(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return a.place - b.place })
	filled := 0
	for _, s := range segments {
		if len(joined) == 0 || s.place-filled > widestGap {
			joined, filled = append(joined, segment{place: s.place}), s.place
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.place-filled)...), s.data...)
		filled = s.place + len(s.data)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, 0, i32Const), uint64(s.place))
		// The place is a signed number, whose sign is the top bit of its last seven.
		if last := &out[len(out)-1]; *last&0x40 != 0 {
			*last |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, end), uint64(len(s.data))), s.data...)
	}
	return out
}

// reader yields only zeros and nil once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

// number reads one that is not negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if r.failed = r.failed || size <= 0 || n > 1<<31-1; r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) take(n int) (taken []byte) {
	if r.failed = r.failed || n > len(r.rest); !r.failed {
		taken, r.rest = r.rest[:n], r.rest[n:]
	}
	return taken
}
