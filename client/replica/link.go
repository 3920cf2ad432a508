package replica

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/wildbond/wildbond/internal/packed"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

const (
	dialTimeout = 10 * time.Second
	// silenceLimit is how long a server may say nothing. In the world it sends
	// a frame each tick; a log-in can wait for a slow disk.
	silenceLimit = 30 * time.Second
)

// link is one connection, greeted and ready for a log-in.
type link struct {
	conn     *ws.Conn
	greeting protocol.Greeting
	buf      []byte
}

// Preview returns a server's public catalog without logging in. Its error is a
// *Failure.
func Preview(ctx context.Context, server Address) (*content.Public, error) {
	l, failure := dial(ctx, server)
	if failure != nil {
		return nil, failure
	}
	l.conn.Abort()
	catalog, err := fetchJSON[content.Public](ctx, server, l.greeting.Content)
	if err != nil {
		return nil, lost(err)
	}
	return catalog, nil
}

func dial(ctx context.Context, server Address) (*link, *Failure) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := ws.Dial(ctx, server.socket())
	if err != nil {
		return nil, unreachable(server, dialCause(err))
	}
	l := &link{conn: conn}
	if failure := l.greet(ctx, server); failure != nil {
		conn.Abort()
		return nil, failure
	}
	return l, nil
}

func (l *link) greet(ctx context.Context, server Address) *Failure {
	const foreign = "what answers there speaks another protocol"
	if err := l.conn.Write(ctx, protocol.Encode(&protocol.Hello{Version: protocol.Version, Packed: true})); err != nil {
		return lost(err)
	}
	for {
		frame, err := l.conn.Read(ctx, nil)
		if errors.Is(err, ws.ErrBadFrame) {
			return unreachable(server, foreign)
		} else if err != nil {
			return unreachable(server, rootCause(err))
		}
		messages, err := protocol.Decode(frame)
		if err != nil {
			return unreachable(server, foreign)
		}
		for _, m := range messages {
			if failure := failureIn(m); failure != nil {
				return failure
			}
			if greeting, ok := m.(*protocol.Greeting); ok {
				l.greeting = *greeting
				return nil
			}
		}
	}
}

func (l *link) read(ctx context.Context) ([]protocol.Message, *Failure) {
	ctx, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	var err error
	if l.buf, err = l.conn.Read(ctx, l.buf); err != nil {
		return nil, lost(err)
	}
	messages, err := protocol.Decode(l.buf)
	for _, m := range messages {
		if changes, ok := m.(*protocol.Changes); ok && err == nil {
			err = packed.Check(changes.Data, changes.Samples)
		}
	}
	if err != nil {
		return nil, &Failure{protocol.CauseBadFrame, fmt.Sprintf("The server sent something that this client cannot read (%s).", err)}
	}
	return messages, nil
}

// failureIn returns the failure that m reports, or nil.
func failureIn(m protocol.Message) *Failure {
	switch m := m.(type) {
	case *protocol.Refused:
		return &Failure{m.Cause, m.Text}
	case *protocol.Goodbye:
		return &Failure{m.Cause, m.Text}
	default:
		return nil
	}
}

func lost(err error) *Failure {
	return &Failure{CauseLost, fmt.Sprintf("The connection to the server was lost (%s).", rootCause(err))}
}

func unreachable(server Address, cause string) *Failure {
	return &Failure{CauseUnreachable, fmt.Sprintf("Cannot reach a game server at %s (%s).", server, cause)}
}

// dialCause words the refusal of a web server, whose status the WebSocket
// library gives only as text.
func dialCause(err error) string {
	cause := rootCause(err)
	if _, status, ok := strings.Cut(cause, "status code 101 but got "); ok {
		return "a web server answers there with status " + status + ", not with the game"
	}
	return cause
}

// rootCause leaves out the layers of wrapping that mean nothing to a player.
func rootCause(err error) string {
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return "no answer in time"
	}
	if errors.Is(err, io.EOF) {
		return "the other end hung up"
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}
