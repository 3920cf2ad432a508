package ws

import (
	"bytes"
	"crypto/tls"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"testing"
	"time"
)

// tapped is a connection whose reader is a goroutine, and whose polls are the test's.
type tapped struct {
	testing.TB
	conn *Conn
	// stream is the client's socket, or the TLS over it.
	stream net.Conn
	socket *net.TCPConn
	// diverted, unless it is nil, gets TLS's records in place of the socket.
	diverted *bytes.Buffer
	reader   io.Reader
	// polled is what polls have taken, which is all but "leave". read gives the rest, and then err is set.
	polled []string
	read   chan string
	err    error
}

type divertible struct {
	*net.TCPConn
	of *tapped
}

func (d divertible) Write(p []byte) (int, error) {
	if d.of.diverted != nil {
		return d.of.diverted.Write(p)
	}
	return d.TCPConn.Write(p)
}

// bothWays runs a test without TLS and with it.
func bothWays(t *testing.T, test func(t *testing.T, secure bool)) {
	t.Run("plain", func(t *testing.T) { test(t, false) })
	t.Run("TLS", func(t *testing.T) { test(t, true) })
}

func newTapped(t testing.TB, secure bool) *tapped {
	c := &tapped{TB: t, read: make(chan string, 100)}
	if secure {
		c.conn, c.stream, c.reader = acceptedOver(t, func(socket *net.TCPConn) net.Conn {
			c.socket = socket
			return divertible{socket, c}
		})
	} else {
		c.conn, c.socket, c.reader = accepted(t)
		c.stream = c.socket
	}
	take := func(frame []byte, _ time.Time) bool {
		if string(frame) == "leave" {
			return false
		}
		c.polled = append(c.polled, string(frame))
		return true
	}
	go func() {
		defer close(c.read)
		var frame []byte
		for frame, c.err = c.conn.ReadRest(nil, take); c.err == nil; frame, c.err = c.conn.ReadRest(frame, take) {
			c.read <- string(frame)
		}
	}()
	return c
}

// poll is dated ahead, so that the socket stays muffled however slow the test is.
func (c *tapped) poll() { c.conn.Poll(time.Now().Add(time.Hour)) }

func (c *tapped) pollUntil(what string, done func() bool) {
	c.Helper()
	for end := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if c.poll(); time.Now().After(end) {
			c.Fatal("gave up waiting for", what)
		}
	}
}

func (c *tapped) muffled() bool {
	c.conn.inlet.tap.mu.Lock()
	defer c.conn.inlet.tap.mu.Unlock()
	return c.conn.inlet.tap.muffled
}

// muffle returns once a poll has taken a frame that the reader was given time for.
// A reader that is slow to start waiting may get the first ones.
func (c *tapped) muffle() *tapped {
	for range 100 {
		c.pollUntil("the socket to be muffled", c.muffled)
		c.send(wireOf("probe"))
		time.Sleep(time.Millisecond)
		if c.pollUntil("the probe", func() bool { return len(c.polled)+len(c.read) > 0 }); len(c.polled) > 0 {
			c.polled = nil
			return c
		}
		<-c.read
	}
	c.Fatal("every frame woke the reader")
	return nil
}

func (c *tapped) send(wire []byte) {
	_, err := c.stream.Write(wire)
	must(c, err)
}

// onWire returns what send would put on the socket, for sendRaw.
func (c *tapped) onWire(wire []byte) []byte {
	if c.stream == c.socket {
		return wire
	}
	c.diverted = new(bytes.Buffer)
	defer func() { c.diverted = nil }()
	c.send(wire)
	return c.diverted.Bytes()
}

func (c *tapped) sendRaw(raw []byte) {
	_, err := c.socket.Write(raw)
	must(c, err)
}

func (c *tapped) wantRead(payloads ...string) {
	c.Helper()
	for _, want := range payloads {
		select {
		case got := <-c.read:
			if got != want {
				c.Fatalf("the reader got %q, want %q", got, want)
			}
		case <-time.After(time.Minute):
			c.Fatalf("the reader never got %q", want)
		}
	}
}

func wireOf(payloads ...string) (wire []byte) {
	for _, payload := range payloads {
		wire = append(wire, fromClient(binaryFrame, payload)...)
	}
	return wire
}

func TestPollsTakeShortFramesUpToOneThatIsLeftForTheReader(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		c := newTapped(t, secure).muffle()
		sent := []string{"one", "", "two", "leave", "three"}
		c.send(wireOf(sent...))
		c.pollUntil("the frames", func() bool { return len(c.polled)+len(c.read) > 0 })
		taken := min(len(c.polled), 3)
		if !slices.Equal(c.polled, sent[:taken]) {
			t.Fatalf("the polls took %q", c.polled)
		}
		c.wantRead(sent[taken:]...)
	})
}

func TestALongFrameOrAFloodWaitsForNoPoll(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		for _, payloads := range [][]string{{strings.Repeat("l", 126)}, slices.Repeat([]string{"move"}, 1000)} {
			c := newTapped(t, secure).muffle()
			c.send(wireOf(payloads...))
			c.wantRead(payloads...)
		}
	})
}

func TestTheReaderTakesOverWhenPollsStop(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		c := newTapped(t, secure)
		for c.conn.Poll(time.Now()); !c.muffled(); c.conn.Poll(time.Now()) {
			time.Sleep(time.Millisecond)
		}
		c.send(wireOf("held"))
		c.wantRead("held")
		c.send(wireOf("prompt"))
		c.wantRead("prompt")
	})
}

func TestAFrameThatAPollFindsInPartIsReadWhole(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		for cut := 1; ; cut++ {
			c := newTapped(t, secure).muffle()
			raw := c.onWire(wireOf("in two"))
			c.sendRaw(raw[:cut])
			c.pollUntil("the reader to take over", func() bool { return !c.muffled() })
			c.sendRaw(raw[cut:])
			if c.wantRead("in two"); cut == len(raw)-1 {
				return
			}
		}
	})
}

func TestAMuffledConnectionThatIsCutGivesItsWholeFramesAndThenEnds(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		for cut := 0; ; cut++ {
			c := newTapped(t, secure).muffle()
			last := c.onWire(wireOf("last"))
			raw := c.onWire(wireOf("cut off"))
			c.sendRaw(slices.Concat(last, raw[:cut]))
			must(t, c.socket.CloseWrite())
			c.wantRead("last")
			if frame, open := <-c.read; open || !errors.Is(c.err, io.EOF) {
				t.Fatalf("cut at byte %d: read %q, then %v", cut, frame, c.err)
			}
			if c.poll(); cut == len(raw)-1 {
				return
			}
		}
	})
}

func TestFramesInRecordsAndPacketsOfAnySizeKeepTheirOrder(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		c, dice := newTapped(t, secure).muffle(), rand.New(rand.NewPCG(1, 2))
		for round := range 200 {
			var sent []string
			for i := range 1 + dice.IntN(12) {
				sent = append(sent, strings.Repeat(string(rune('a'+i)), 1+dice.IntN(1+round)))
			}
			var raw []byte
			for record := range slices.Chunk(wireOf(sent...), 1+dice.IntN(300)) {
				raw = append(raw, c.onWire(record)...)
			}
			for packet := range slices.Chunk(raw, 1+dice.IntN(400)) {
				c.sendRaw(packet)
				c.poll()
			}
			c.pollUntil("the frames", func() bool { return len(c.polled)+len(c.read) >= len(sent) })
			// Each frame went to the polls or to the reader, and both got theirs in order.
			for _, want := range sent {
				if len(c.polled) > 0 && c.polled[0] == want {
					c.polled = c.polled[1:]
				} else {
					c.wantRead(want)
				}
			}
		}
	})
}

func TestAbortEndsTheReadOfAMuffledConnection(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		c := newTapped(t, secure).muffle()
		c.conn.Abort()
		c.poll()
		if frame, open := <-c.read; open {
			t.Errorf("read %q", frame)
		}
	})
}

func TestAPongWaitsForNoPoll(t *testing.T) {
	bothWays(t, func(t *testing.T, secure bool) {
		const pong = 0x8a
		c := newTapped(t, secure).muffle()
		answered := make(chan error)
		go func() { answered <- c.conn.Ping(t.Context()) }()
		ping := make([]byte, 3)
		_, err := io.ReadFull(c.reader, ping)
		must(t, err)
		c.poll()
		c.send(slices.Concat(fromClient(pong, string(ping[2:])), wireOf("behind")))
		must(t, <-answered)
		c.wantRead("behind")
	})
}

func TestAPollThatFindsTheEndOfTLSOrAForgedRecordEndsTheRead(t *testing.T) {
	for name, end := range map[string]func(c *tapped){
		"its end": func(c *tapped) { must(t, c.stream.(*tls.Conn).CloseWrite()) },
		"a forged record": func(c *tapped) {
			raw := c.onWire(wireOf("forged"))
			raw[len(raw)-1]++
			c.sendRaw(raw)
		},
	} {
		c := newTapped(t, true).muffle()
		end(c)
		c.pollUntil("the reader to take over", func() bool { return !c.muffled() })
		if frame, open := <-c.read; open || len(c.polled) > 0 {
			t.Errorf("after %s, read %q and polled %q", name, frame, c.polled)
		}
	}
}

// BenchmarkPoll times a frame of a Move's size to a poll, and to a reader that it wakes.
func BenchmarkPoll(b *testing.B) {
	wire := wireOf("9 bytes..")
	b.Run("polled", func(b *testing.B) {
		c := newTapped(b, false).muffle()
		for b.Loop() {
			c.send(wire)
			for c.polled = c.polled[:0]; len(c.polled) == 0; {
				c.poll()
			}
		}
	})
	b.Run("woken", func(b *testing.B) {
		c := newTapped(b, false)
		for b.Loop() {
			c.send(wire)
			<-c.read
		}
	})
}
