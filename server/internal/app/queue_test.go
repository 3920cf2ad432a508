package app_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// turnstile holds up new accounts, and so the queue behind them.
type turnstile struct {
	store.Store
	// arrived is sent each name whose password has been hashed. A name that starts with Held then waits for pass.
	arrived chan string
	pass    chan struct{}
}

func (s *turnstile) CreateAccount(ctx context.Context, a store.NewAccount) (store.AccountID, error) {
	s.arrived <- a.Name
	if strings.HasPrefix(a.Name, "Held") {
		<-s.pass
	}
	return s.Store.CreateAccount(ctx, a)
}

func (c *client) awaitPlace(place uint32) {
	c.t.Helper()
	for {
		if got := await[*protocol.Queued](c); got.Seconds == 0 {
			c.t.Fatalf("%+v has no guess at the wait", got)
		} else if got.Place == place {
			return
		}
	}
}

// fillTurns has registrations take every turn, and returns the first that has to queue.
func (s *server) fillTurns(gate *turnstile) *client {
	for name := "Held"; ; name += "x" {
		c := s.greeted(registration(name))
		queued := make(chan bool, 1)
		go func() {
			m, _ := c.next(s.t.Context())
			_, waits := m.(*protocol.Queued)
			queued <- waits
		}()
		select {
		case <-gate.arrived:
		case waits := <-queued:
			if !waits {
				s.t.Fatalf("%s neither had a turn nor queued", name)
			}
			return c
		}
	}
}

func TestLogInsWaitTheirTurnAndAreToldTheirPlace(t *testing.T) {
	gate := &turnstile{arrived: make(chan string, 32), pass: make(chan struct{})}
	s := start(t, func(c *app.Config) {
		c.Limits.Queue, c.Limits.ReportEvery, c.Limits.AttemptTime = 5, 10*time.Millisecond, patience
		c.WrapStore = func(db store.Store) store.Store { gate.Store = db; return gate }
	})
	openGate := sync.OnceFunc(func() { close(gate.pass) })
	t.Cleanup(openGate)
	ash := s.join(registration("Ash"))
	logOut(s.join(registration("Ivy")))
	<-gate.arrived
	<-gate.arrived

	quitter := s.fillTurns(gate)
	bea := s.greeted(registration("Bea"))
	bea.awaitPlace(2)
	ivy := s.greeted(login("Ivy"))
	ivy.awaitPlace(3)

	// What needs no hashing is answered at once.
	c := s.greeted(registration("BEA"))
	c.wantRefused(protocol.CauseNameTaken, "ahead of you")
	c.send(registration("Ash"))
	c.wantRefused(protocol.CauseNameTaken)
	c.send(login("Nobody"))
	c.wantRefused(protocol.CauseUnknownName)
	bea.send(&protocol.Ping{N: 7}, &protocol.Say{Text: "made it"})
	await[*protocol.Pong](bea)

	cal := s.greeted(registration("Cal"))
	cal.awaitPlace(4)
	talker := s.greeted(registration("Talker"))
	talker.awaitPlace(5)

	// A full queue turns away a password, but not a token.
	c.send(registration("Late"))
	c.wantRefused(protocol.CauseBusy, "queue to log in is full", "5 are waiting")
	s.join(&protocol.Resume{Token: ash.welcome.Token})

	for range 3 {
		talker.send(&protocol.Say{Text: strings.Repeat("x", protocol.MaxClientFrame/3)})
	}
	talker.wantGoodbye(protocol.CauseFlood, "waiting to log in")
	quitter.conn.Abort()
	bea.awaitPlace(1)
	ivy.awaitPlace(2)

	// A ban during the wait counts.
	_, err := s.database().Exec(`UPDATE accounts SET banned = 1 WHERE name = 'Ivy'`)
	must(t, err)

	// With one turn free, the queue goes through it singly.
	gate.pass <- struct{}{}
	bea.entered().hear("made it")
	ivy.wantRefused(protocol.CauseKicked, "banned")
	cal.entered()
	if first, second := <-gate.arrived, <-gate.arrived; first != "Bea" || second != "Cal" || len(gate.arrived) > 0 {
		t.Errorf("hashed for %s, %s and %d more; want Bea, Cal, and none for those who left", first, second, len(gate.arrived))
	}
}
