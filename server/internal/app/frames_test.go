package app_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestABadFrameEndsOnlyItsSendersConnection(t *testing.T) {
	t.Parallel()
	s := start(t)
	bystander := s.join(registration("Bea"))
	ash := s.join(registration("Ash"))
	for _, c := range []struct {
		frame []byte
		want  string
	}{
		{[]byte{0xdd, 0xff, 0xff, 0xff, 0xff}, "claims more than the frame holds"},
		{append(bytes.Repeat([]byte{0x91}, 20), 0), "nested"},
		{[]byte{0x91, 0x92, 10, 0xc3}, "Say.Text"},
		{make([]byte, 4*protocol.MaxClientFrame), "longer than"},
	} {
		must(t, ash.conn.Write(t.Context(), c.frame))
		ash.wantGoodbye(protocol.CauseBadFrame, c.want)
		ash = s.join(&protocol.Resume{Token: ash.welcome.Token})
	}
	bystander.sync()

	rude := s.dial()
	rude.send(login("Ash"))
	rude.wantGoodbye(protocol.CauseBadFrame, "Hello")
}

func TestMessagesOutOfPlaceArePassedOver(t *testing.T) {
	t.Parallel()
	ash := start(t).join(registration("Ash"))
	must(t, ash.conn.Write(t.Context(), []byte{0x91, 0x92, 63, 1})) // a kind from a later version
	ash.send(&protocol.Hello{}, registration("Bea"), &protocol.Status{Gold: 999}, &protocol.Ping{N: 7})
	testutil.Equal(t, await[*protocol.Pong](ash).N, 7)
	if ash.sync(); ash.status.Gold == 999 {
		t.Error("the server believed a client's Status")
	}
}

func TestABurstPassesAndAFloodDoesNot(t *testing.T) {
	s := start(t)
	ash := s.join(registration("Ash"))
	ash.send(slices.Repeat([]protocol.Message{&protocol.Move{}}, 80)...)
	ash.sync()
	ash.send(slices.Repeat([]protocol.Message{&protocol.Move{}}, 1000)...)
	ash.wantGoodbye(protocol.CauseFlood, "60 messages a second")

	empty := s.greeted()
	for range 1000 {
		if empty.conn.Write(t.Context(), protocol.Encode()) != nil {
			break
		}
	}
	empty.wantGoodbye(protocol.CauseFlood)
}

func TestChatOverTheLimitIsRefusedAndDropped(t *testing.T) {
	ash := start(t).join(registration("Ash"))
	var lines []protocol.Message
	for i := range 15 {
		lines = append(lines, &protocol.Say{Text: fmt.Sprintf("line %d.", i+1)})
	}
	ash.send(lines...)
	ash.sync()
	if !ash.heard("line 10.") || ash.heard("line 15.") || !ash.heard("5 lines a second") {
		t.Errorf("heard %v", ash.lines)
	}
}

func TestAnIdleConnectionIsPinged(t *testing.T) {
	s := start(t, func(c *app.Config) { c.Limits.PingEvery = 10 * time.Millisecond })
	response, socket := s.upgrade("")
	if response != 101 {
		t.Fatalf("status %d", response)
	}
	const pingFrame = 0x89
	if first, err := socket.ReadByte(); first != pingFrame {
		t.Errorf("the first byte was %#x, %v; want a ping", first, err)
	}
}
