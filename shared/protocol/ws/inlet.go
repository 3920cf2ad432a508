//go:build !js

package ws

import (
	"bufio"
	"sync"
)

// The parts of a short frame, in bytes.
const (
	headBytes, maskBytes, longestPayload = 2, 4, 125
	longestShortFrame                    = headBytes + maskBytes + longestPayload
)

// inlet reads the commonest frame of an accepted connection, which is short,
// binary and whole, straight from the library's buffer. The library would switch
// goroutines four times for it. Every other frame is left for the library.
type inlet struct {
	// mu is held while buffer is read, by the inlet or by the library.
	mu     sync.Mutex
	buffer *bufio.Reader
	// tap is under buffer, if it is open.
	tap *tap
	// failed ends all reading, as it may have stopped in the middle of a message.
	failed error
}

// readShort waits for a frame, and appends it to buf if it is of that kind. It needs mu.
func (in *inlet) readShort(buf []byte) (frame []byte, taken bool, err error) {
	if in.buffer == nil {
		return nil, false, nil
	}
	head, err := in.buffer.Peek(headBytes)
	size := shortSize(head)
	if size == 0 {
		return nil, false, err
	}
	whole, err := in.buffer.Peek(size)
	if err != nil {
		return nil, false, err
	}
	buf = appendPayload(buf, whole)
	_, err = in.buffer.Discard(size)
	return buf, true, err
}

// shortSize returns the size of the frame that wire begins with, or 0 unless it is known to be of that kind.
func shortSize(wire []byte) int {
	const masked = 0x80
	if len(wire) < headBytes || wire[0] != binaryFrame || wire[1] < masked || wire[1] > masked+longestPayload {
		return 0
	}
	return headBytes + maskBytes + int(wire[1]-masked)
}

// appendPayload unmasks a whole short frame.
func appendPayload(buf, whole []byte) []byte {
	mask := whole[headBytes : headBytes+maskBytes]
	for i, b := range whole[headBytes+maskBytes:] {
		buf = append(buf, b^mask[i%maskBytes])
	}
	return buf
}
