package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// socket speaks the bare protocol, for what the game's client would never send.
type socket struct {
	*ws.Conn
	t   *testing.T
	ctx context.Context
}

func dial(t *testing.T, address string) socket {
	t.Helper()
	ctx := patient(t)
	conn, err := ws.Dial(ctx, "ws://"+address+"/ws")
	must(t, err)
	t.Cleanup(conn.Abort)
	return socket{conn, t, ctx}
}

func (s socket) send(frame []byte) { must(s.t, s.Write(s.ctx, frame)) }

func (s socket) next() []byte {
	frame, err := s.Read(s.ctx, nil)
	must(s.t, err)
	return frame
}

// hear reads until the messages, printed with their types, have held every part.
func (s socket) hear(parts ...string) {
	var heard string
	for _, part := range parts {
		for !strings.Contains(heard, part) {
			messages, err := protocol.Decode(s.next())
			must(s.t, err)
			for _, m := range messages {
				heard += fmt.Sprintf("%T %[1]v\n", m)
			}
		}
	}
}
