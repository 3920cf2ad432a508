package app_test

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

// walk sends something on each of a few ticks, after which the map reads the connection.
func (c *client) walk() *client {
	for range 3 {
		c.send(&protocol.Move{})
		c.sync()
	}
	return c
}

func TestAWalkerIsAnsweredInOrderWhateverTheySend(t *testing.T) {
	t.Parallel()
	ash := start(t).join(registration("Ash")).walk()
	ash.send(&protocol.Ping{N: 7}, &protocol.Say{Text: "/who"}, &protocol.DeleteLayout{N: 3, Name: "none"})
	testutil.Equal(t, await[*protocol.Pong](ash).N, 7)
	testutil.Equal(t, await[*protocol.LayoutChanged](ash).N, 3)
	ash.hear("Ash")

	ash.walk().send(&protocol.ChangePassword{Old: "pw", New: "other"})
	ash.send(&protocol.Ping{N: 8})
	await[*protocol.PasswordChanged](ash)
	testutil.Equal(t, await[*protocol.Pong](ash).N, 8)

	ash.walk().send(&protocol.Logout{})
	ash.wantGoodbye(protocol.CauseLoggedOut)
}

func TestAWalkerIsHeldToTheLimits(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash := s.join(registration("Ash")).walk()
	ash.send(slices.Repeat([]protocol.Message{&protocol.Say{Text: "more"}}, 12)...)
	ash.hear("5 lines a second")

	must(t, ash.walk().conn.Write(t.Context(), []byte{0x91, 0x92, 10, 0xc3}))
	ash.wantGoodbye(protocol.CauseBadFrame, "Say.Text")

	// Each of these frames is short, and the next waits for a tick.
	bea := s.join(registration("Bea")).walk()
	frame := protocol.Encode(append(slices.Repeat([]protocol.Message{&protocol.Move{}}, 55), &protocol.Ping{})...)
	for range 100 {
		must(t, bea.conn.Write(t.Context(), frame))
		for answered := false; !answered; {
			m, err := bea.next(t.Context())
			must(t, err)
			if goodbye, ok := m.(*protocol.Goodbye); ok {
				testutil.Equal(t, goodbye.Cause, protocol.CauseFlood)
				return
			}
			_, answered = m.(*protocol.Pong)
		}
	}
	t.Error("the flood was let through")
}
