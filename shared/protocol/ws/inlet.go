//go:build !js

package ws

import (
	"bufio"
	"sync"
)

// inlet reads the commonest frame of an accepted connection, which is short,
// binary and whole, straight from the library's buffer. The library would switch
// goroutines four times for it. Every other frame is left for the library.
type inlet struct {
	// mu is held while buffer is read, by the inlet or by the library.
	mu     sync.Mutex
	buffer *bufio.Reader
	// failed ends all reading, as it may have stopped in the middle of a message.
	failed error
}

// readShort waits for a frame, and appends it to buf if it is of that kind. It needs mu.
func (in *inlet) readShort(buf []byte) (frame []byte, taken bool, err error) {
	const masked, longest, headBytes, maskBytes = 0x80, 125, 2, 4
	if in.buffer == nil {
		return nil, false, nil
	}
	head, err := in.buffer.Peek(headBytes)
	if err != nil || head[0] != binaryFrame || head[1] < masked || head[1] > masked+longest {
		return nil, false, err
	}
	whole, err := in.buffer.Peek(headBytes + maskBytes + int(head[1]-masked))
	if err != nil {
		return nil, false, err
	}
	mask := whole[headBytes : headBytes+maskBytes]
	for i, b := range whole[headBytes+maskBytes:] {
		buf = append(buf, b^mask[i%maskBytes])
	}
	_, err = in.buffer.Discard(len(whole))
	return buf, true, err
}
