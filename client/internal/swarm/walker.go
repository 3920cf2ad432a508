package swarm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// silenceLimit is how long the server may say nothing during a log-in. It speaks each second to those who queue.
const silenceLimit = 30 * time.Second

// plan is a player's turns and attacks.
type plan struct {
	input motion.Input
	ticks int
}

// next returns this tick's input, and a line to type if there is one. A wanderer
// turns about every 2 s. A fighter shuffles to and fro by its foe, or if it
// roams, about twice a second turns or, one time in three, stops.
func (p *plan) next(c *Config) (motion.Input, *protocol.Say) {
	p.ticks++
	anywhere := motion.Input{Walk: true, Heading: motion.Heading(rand.N(256))}
	switch {
	case p.ticks == 1, c.Attack == "" && rand.N(2*motion.TicksPerSecond) == 0:
		p.input = anywhere
	case c.Attack == "":
	case !c.Roam && p.ticks%2 == 0:
		p.input.Heading += motion.West
	case c.Roam && rand.N(motion.TicksPerSecond/2) == 0:
		if p.input = anywhere; rand.N(3) == 0 {
			p.input = motion.Input{}
		}
	}
	if c.Attack != "" && p.ticks%(4*motion.TicksPerSecond) == 1 {
		return p.input, &protocol.Say{Text: "/kill " + c.Attack}
	}
	return p.input, nil
}

// walker is a player that counts its frames and does not decode them.
type walker struct {
	conn  *ws.Conn
	plan  plan
	move  protocol.Move
	frame protocol.Frame
	wire  []byte
}

// logIn returns a walker that is in the world, and its token.
func (s *swarm) logIn(ctx context.Context, name string) (*walker, string, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(silenceLimit, func() { cancel(errors.New("no answer in time")) })
	defer silence.Stop()
	conn, err := ws.Dial(ctx, "ws"+strings.TrimPrefix(s.Server.String(), "http")+"/ws")
	if err != nil {
		return nil, "", fmt.Errorf("cannot reach a server at %s: %w", s.Server, cmp.Or(context.Cause(ctx), err))
	}
	token, err := s.handshake(ctx, conn, name, silence)
	if err != nil {
		conn.Abort()
		return nil, "", cmp.Or(context.Cause(ctx), err)
	}
	return &walker{conn: conn}, token, nil
}

func (s *swarm) handshake(ctx context.Context, conn *ws.Conn, name string, silence *time.Timer) (token string, err error) {
	send := []protocol.Message{&protocol.Hello{Version: protocol.Version, Packed: !s.Plain}, &protocol.Login{Name: name, Password: s.Password}}
	for {
		if len(send) > 0 {
			if err := conn.Write(ctx, protocol.Encode(send...)); err != nil {
				return "", err
			}
		}
		frame, err := conn.Read(ctx, nil)
		if err != nil {
			return "", err
		}
		messages, err := protocol.Decode(frame)
		if err != nil {
			return "", err
		}
		silence.Reset(silenceLimit)
		send = nil
		for _, message := range messages {
			switch m := message.(type) {
			case *protocol.Enter:
				return token, nil
			case *protocol.Goodbye:
				return "", errors.New(m.Text)
			case *protocol.Refused:
				if m.Cause != protocol.CauseUnknownName {
					return "", errors.New(m.Text)
				}
				send = append(send, &protocol.Register{Name: name, Password: s.Password, Class: formula.Warrior})
			case *protocol.Welcome:
				if token = m.Token; m.NeedsCharacter {
					send = append(send, &protocol.CreateCharacter{Class: formula.Warrior})
				}
			}
		}
	}
}

// count reads until the connection ends, and returns why it did.
func (s *swarm) count(w *walker) error {
	var frame, last []byte
	for {
		var err error
		if frame, err = w.conn.Read(context.Background(), frame); err != nil {
			messages, _ := protocol.Decode(last)
			for _, m := range messages {
				if goodbye, ok := m.(*protocol.Goodbye); ok {
					return errors.New(goodbye.Text)
				}
			}
			return err
		}
		s.frames.Add(1)
		s.bytes.Add(int64(len(frame)))
		frame, last = last, frame
	}
}

func (w *walker) step(c *Config) {
	input, line := w.plan.next(c)
	w.move = protocol.Move{Seq: w.move.Seq + 1, Input: input}
	w.frame.Reset()
	if w.frame.Add(&w.move); line != nil {
		w.frame.Add(line)
	}
	w.wire = w.frame.AppendTo(w.wire[:0])
	_ = w.conn.Write(context.Background(), w.wire) // count reports a connection that has ended
}
