package app_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// client speaks the bare protocol over a real socket.
type client struct {
	t      *testing.T
	conn   *ws.Conn
	unread []protocol.Message
	syncs  uint32

	// What it has been told so far.
	greeting protocol.Greeting
	welcome  protocol.Welcome
	on       content.MapID
	status   protocol.Status
	roster   protocol.Roster
	lines    []protocol.Line
}

func (s *server) dial() *client {
	s.t.Helper()
	conn, err := ws.Dial(s.t.Context(), "ws://"+s.Address+"/ws")
	must(s.t, err)
	s.t.Cleanup(conn.Abort)
	return &client{t: s.t, conn: conn}
}

// greeted returns a client that has said Hello and then sent messages.
func (s *server) greeted(messages ...protocol.Message) *client {
	s.t.Helper()
	c := s.dial()
	c.send(&protocol.Hello{Version: protocol.Version})
	c.greeting = *await[*protocol.Greeting](c)
	if len(messages) > 0 {
		c.send(messages...)
	}
	return c
}

func registration(name string) *protocol.Register {
	return &protocol.Register{Name: name, Password: "pw", Class: formula.Warrior}
}

func login(name string) *protocol.Login { return &protocol.Login{Name: name, Password: "pw"} }

// join returns a client that has logged in with m and is in the world.
func (s *server) join(m protocol.Message) *client {
	s.t.Helper()
	return s.greeted(m).entered()
}

func (s *server) joinAsAdmin(name string) *client {
	s.t.Helper()
	m := registration(name)
	m.AdminCode = s.AdminCode
	return s.join(m)
}

func (c *client) entered() *client {
	c.t.Helper()
	await[*protocol.Enter](c)
	c.sync()
	return c
}

func (c *client) send(messages ...protocol.Message) {
	c.t.Helper()
	must(c.t, c.conn.Write(c.t.Context(), protocol.Encode(messages...)))
}

// say types a line and waits for its effects.
func (c *client) say(text string) {
	c.t.Helper()
	c.send(&protocol.Say{Text: text})
	c.sync()
}

func (c *client) sync() {
	c.t.Helper()
	c.syncs++
	c.send(&protocol.Sync{N: c.syncs})
	for await[*protocol.Synced](c).N < c.syncs {
		continue
	}
}

func (c *client) heard(text string) bool {
	return slices.ContainsFunc(c.lines, func(l protocol.Line) bool { return strings.Contains(l.String(), text) })
}

func (c *client) hear(text string) {
	c.t.Helper()
	for !c.heard(text) {
		await[*protocol.Line](c)
	}
}

func (c *client) wantRefused(cause protocol.Cause, parts ...string) {
	c.t.Helper()
	got := await[*protocol.Refused](c)
	testutil.Equal(c.t, got.Cause, cause, got.Text)
	wantText(c.t, got.Text, parts...)
}

// wantGoodbye also checks that the connection then ends.
func (c *client) wantGoodbye(cause protocol.Cause, parts ...string) {
	c.t.Helper()
	got := await[*protocol.Goodbye](c)
	testutil.Equal(c.t, got.Cause, cause, got.Text)
	wantText(c.t, got.Text, parts...)
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	if _, err := c.conn.Read(ctx, nil); err == nil || ctx.Err() != nil {
		c.t.Errorf("the connection went on after its Goodbye (%v)", err)
	}
}

// await reads up to the next message of type M. Being refused or dismissed on
// the way fails the test.
func await[M protocol.Message](c *client) M {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	for {
		m, err := c.next(ctx)
		wanted, ok := m.(M)
		if ok {
			return wanted
		}
		switch m.(type) {
		case nil, *protocol.Refused, *protocol.Goodbye:
			c.t.Fatalf("waiting for %T, got %+v, %v; lines so far: %v", wanted, m, err, c.lines)
		}
	}
}

func (c *client) next(ctx context.Context) (protocol.Message, error) {
	for len(c.unread) == 0 {
		frame, err := c.conn.Read(ctx, nil)
		if err == nil {
			c.unread, err = protocol.Decode(frame)
		}
		if err != nil {
			return nil, err
		}
	}
	m := c.unread[0]
	c.unread = c.unread[1:]
	switch m := m.(type) {
	case *protocol.Welcome:
		c.welcome = *m
	case *protocol.Enter:
		c.on = m.Map
	case *protocol.Status:
		c.status = *m
	case *protocol.Roster:
		c.roster = *m
	case *protocol.Line:
		c.lines = append(c.lines, *m)
	}
	return m, nil
}
