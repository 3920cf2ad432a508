package ws

import (
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"
)

// tapped is a connection whose reader is a goroutine, and whose polls are the test's.
type tapped struct {
	testing.TB
	conn   *Conn
	socket *net.TCPConn
	reader io.Reader
	// polled is what polls have taken, which is all but "leave". read gives the rest, and then err is set.
	polled []string
	read   chan string
	err    error
}

func newTapped(t testing.TB) *tapped {
	c := &tapped{TB: t, read: make(chan string, 100)}
	c.conn, c.socket, c.reader = accepted(t)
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
	_, err := c.socket.Write(wire)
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
	c := newTapped(t).muffle()
	sent := []string{"one", "", "two", "leave", "three"}
	c.send(wireOf(sent...))
	c.pollUntil("the frames", func() bool { return len(c.polled)+len(c.read) > 0 })
	taken := min(len(c.polled), 3)
	if !slices.Equal(c.polled, sent[:taken]) {
		t.Fatalf("the polls took %q", c.polled)
	}
	c.wantRead(sent[taken:]...)
}

func TestALongFrameOrAFloodWaitsForNoPoll(t *testing.T) {
	for _, payloads := range [][]string{{strings.Repeat("l", 126)}, slices.Repeat([]string{"move"}, 1000)} {
		c := newTapped(t).muffle()
		c.send(wireOf(payloads...))
		c.wantRead(payloads...)
	}
}

func TestTheReaderTakesOverWhenPollsStop(t *testing.T) {
	c := newTapped(t)
	for c.conn.Poll(time.Now()); !c.muffled(); c.conn.Poll(time.Now()) {
		time.Sleep(time.Millisecond)
	}
	c.send(wireOf("held"))
	c.wantRead("held")
	c.send(wireOf("prompt"))
	c.wantRead("prompt")
}

func TestAFrameThatAPollFindsInPartIsReadWhole(t *testing.T) {
	wire := wireOf("in two")
	for cut := 1; cut < len(wire); cut++ {
		c := newTapped(t).muffle()
		c.send(wire[:cut])
		c.pollUntil("the reader to take over", func() bool { return !c.muffled() })
		c.send(wire[cut:])
		c.wantRead("in two")
	}
}

func TestAMuffledConnectionThatIsCutGivesItsWholeFramesAndThenEnds(t *testing.T) {
	wire := wireOf("last", "cut off")
	for cut := len(wireOf("last")); cut < len(wire); cut++ {
		c := newTapped(t).muffle()
		c.send(wire[:cut])
		must(t, c.socket.CloseWrite())
		c.wantRead("last")
		if frame, open := <-c.read; open || !errors.Is(c.err, io.EOF) {
			t.Fatalf("cut at byte %d: read %q", cut, frame)
		}
		c.poll()
	}
}

func TestAbortEndsTheReadOfAMuffledConnection(t *testing.T) {
	c := newTapped(t).muffle()
	c.conn.Abort()
	c.poll()
	if frame, open := <-c.read; open {
		t.Errorf("read %q", frame)
	}
}

func TestAPongWaitsForNoPoll(t *testing.T) {
	const pong = 0x8a
	c := newTapped(t).muffle()
	answered := make(chan error)
	go func() { answered <- c.conn.Ping(t.Context()) }()
	ping := make([]byte, 3)
	_, err := io.ReadFull(c.reader, ping)
	must(t, err)
	c.poll()
	c.send(slices.Concat(fromClient(pong, string(ping[2:])), wireOf("behind")))
	must(t, <-answered)
	c.wantRead("behind")
}

// BenchmarkPoll times a frame of a Move's size to a poll, and to a reader that it wakes.
func BenchmarkPoll(b *testing.B) {
	wire := wireOf("9 bytes..")
	b.Run("polled", func(b *testing.B) {
		c := newTapped(b).muffle()
		for b.Loop() {
			c.send(wire)
			for c.polled = c.polled[:0]; len(c.polled) == 0; {
				c.poll()
			}
		}
	})
	b.Run("woken", func(b *testing.B) {
		c := newTapped(b)
		for b.Loop() {
			c.send(wire)
			<-c.read
		}
	})
}
