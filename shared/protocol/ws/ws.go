// Package ws carries frames over a WebSocket. It is the only importer of the
// WebSocket library.
package ws

import (
	"errors"
	"fmt"
)

// maxServerFrame bounds what a client reads; the library's default is too
// small for the first view of a crowded map.
const maxServerFrame = 16 << 20

// ErrBadFrame marks a frame that is too long or is not binary. The connection
// can still be written to, so that the sender can be told.
var ErrBadFrame = errors.New("bad frame")

var errText = fmt.Errorf("%w: frames are binary msgpack, not text", ErrBadFrame)

func tooLong(limit int) error { return fmt.Errorf("%w: longer than %d bytes", ErrBadFrame, limit) }
