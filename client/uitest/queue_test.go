//go:build uitest

package uitest

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// crowdTheDoor keeps a queue standing until the result is called: each of count
// connections mistypes an account's password, and queues again when refused.
func (s *server) crowdTheDoor(name string, count int) (disperse func()) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var crowd sync.WaitGroup
	for i := range count {
		conn, err := ws.Dial(ctx, "ws://"+s.address+"/ws")
		must(s.t, err)
		logIn := &protocol.Login{Name: name, Password: fmt.Sprint("typo", i)}
		must(s.t, conn.Write(ctx, protocol.Encode(&protocol.Hello{Version: protocol.Version}, logIn)))
		crowd.Go(func() {
			defer conn.Abort()
			for frame, err := conn.Read(ctx, nil); err == nil; frame, err = conn.Read(ctx, frame) {
				if messages, _ := protocol.Decode(frame); len(messages) == 1 {
					if _, refused := messages[0].(*protocol.Refused); refused {
						_ = conn.Write(ctx, protocol.Encode(logIn)) // the next read fails too
					}
				}
			}
		})
	}
	return func() {
		cancel()
		crowd.Wait()
	}
}

func TestWaitingInTheQueueLeavingItAndGettingIn(t *testing.T) {
	t.Parallel()
	world := startServer(t, nil)
	world.addAccount("Bea", protocol.RolePlayer)
	p := desktop.sit(t, "queue", world.url(), smallWindow)
	p.fillIn("tab.new", "Ash", password)
	p.click("class.mage")

	disperse := world.crowdTheDoor("Bea", 900)
	defer disperse()
	p.click("submit")
	p.waitForText("Your place in the queue")
	p.waitForText("to go")
	p.shoot("waiting")
	p.click("leaveQueue")

	// The form is as it was left, and the name is free again.
	p.waitForFocus("password")
	p.press("Enter")
	p.waitForText("Your place in the queue")
	disperse()
	p.waitForWorld()
}
