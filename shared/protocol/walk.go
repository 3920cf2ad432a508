package protocol

import (
	"encoding/binary"
	"reflect"

	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"github.com/wildbond/wildbond/shared/motion"
)

var moveKind = byte(kindOf[reflect.TypeFor[*Move]()])

// decodeWalk reads the frame that clients send most, without reflection: one Move
// with a Seq, a full step on the level, and nothing else. Any other gives nil.
func decodeWalk(frame []byte) []Message {
	const one, two, three = 0x91, 0x92, 0x93 // arrays of those lengths
	if len(frame) < 3 || frame[0] != one || frame[1] != three || frame[2] != moveKind {
		return nil
	}
	seq, rest := shortUint(frame[3:])
	if len(rest) < 2 || rest[0] != two || rest[1] != msgpcode.True {
		return nil
	}
	heading, rest := shortUint(rest[2:])
	if rest == nil || len(rest) > 0 || heading > 255 {
		return nil
	}
	both := &struct { // in one allocation
		list [1]Message
		move Move
	}{move: Move{Seq: seq, Input: motion.Input{Walk: true, Heading: motion.Heading(heading)}}}
	both.list[0] = &both.move
	return both.list[:]
}

// shortUint reads a number of up to 16 bits. rest is nil if b starts with anything else.
func shortUint(b []byte) (n uint16, rest []byte) {
	switch {
	case len(b) >= 1 && b[0] <= msgpcode.PosFixedNumHigh:
		return uint16(b[0]), b[1:]
	case len(b) >= 2 && b[0] == msgpcode.Uint8:
		return uint16(b[1]), b[2:]
	case len(b) >= 3 && b[0] == msgpcode.Uint16:
		return binary.BigEndian.Uint16(b[1:]), b[3:]
	default:
		return 0, nil
	}
}
