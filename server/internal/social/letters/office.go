// Package letters carries letters between players, on any maps and online or not.
//
// A letter on its way is a row in the store, which its sender's commit adds and
// its recipient's removes. An Office moves nothing itself: it tells the sender's
// map who a letter is for, and shows the recipient's map what is waiting.
package letters

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// sweepEvery is how late a letter can be whose wake-up was lost.
const sweepEvery = 10 * time.Second

// Config is what an Office works with.
type Config struct {
	Store   store.Store
	Bus     *bus.Bus
	Catalog func() *content.Catalog
	// Mask is the word filter.
	Mask func(text string) string
	// Fault is told of the result of each look-up that no player has asked for.
	Fault func(error)
}

// Office is the post of one node. It is safe for concurrent use.
type Office struct {
	Config
	wake   chan struct{}
	posted *bus.Topic[store.AccountID]

	mu sync.Mutex
	// visits holds those who are in the world, and due those of them to look up.
	visits    map[store.AccountID]*visit
	due       map[store.AccountID]*visit
	nextSweep time.Time
}

// visit remembers what a session has been handed. A row stays in the store until
// the commit that takes it in is written, and must not be handed over again meanwhile.
type visit struct {
	session *session.Session
	// mu is held for a whole look-up, so that no result is older than the one before.
	mu     sync.Mutex
	handed map[game.LetterID]bool
}

// New returns an Office, which looks for new letters only in Run and Deliver.
func New(config Config) *Office {
	o := &Office{
		Config: config, wake: make(chan struct{}, 1),
		visits: map[store.AccountID]*visit{}, due: map[store.AccountID]*visit{},
	}
	o.posted = bus.NewTopic(config.Bus, "posted", func(_ bus.Node, id store.AccountID) { o.markDue(id) })
	config.Bus.Watch(func(bus.Node, bool) { o.Sweep() }) // a wake-up may be among what was lost
	return o
}

// Sweep has the next delivery look for everybody's letters.
func (o *Office) Sweep() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.nextSweep = time.Time{}
}

// Enter hands a session its letters, ahead of its first command. It waits for the disk.
func (o *Office) Enter(ctx context.Context, s *session.Session) {
	v := &visit{session: s}
	o.mu.Lock()
	o.visits[s.Account.ID] = v
	o.mu.Unlock()
	o.hand(ctx, v, true)
}

// Leave notes that a session has left the world.
func (o *Office) Leave(s *session.Session) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if v := o.visits[s.Account.ID]; v != nil && v.session == s {
		delete(o.visits, s.Account.ID)
	}
}

// Wake says that an account may have a new letter. It only makes delivery sooner, and never waits.
func (o *Office) Wake(id store.AccountID) { o.posted.All(id) }

func (o *Office) markDue(id store.AccountID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if v := o.visits[id]; v != nil {
		o.due[id] = v
		select {
		case o.wake <- struct{}{}:
		default:
		}
	}
}

// Run delivers until ctx ends.
func (o *Office) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-o.wake:
		case <-ticker.C:
		}
		o.Deliver(ctx, time.Now())
	}
}

// Deliver hands over the letters of those who have been woken, and now and then everybody's.
func (o *Office) Deliver(ctx context.Context, now time.Time) {
	if o.sweepDue(now) {
		recipients, err := o.Store.Recipients(ctx)
		o.Fault(err)
		for _, id := range recipients {
			o.markDue(id)
		}
	}
	o.mu.Lock()
	due := slices.Collect(maps.Values(o.due))
	clear(o.due)
	o.mu.Unlock()
	for _, v := range due {
		o.hand(ctx, v, false)
	}
}

func (o *Office) sweepDue(now time.Time) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if now.Before(o.nextSweep) || len(o.visits) == 0 {
		return false
	}
	o.nextSweep = now.Add(sweepEvery)
	return true
}

func (o *Office) hand(ctx context.Context, v *visit, logIn bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	letters, err := o.Store.LettersTo(ctx, v.session.Account.ID)
	if err != nil {
		o.Fault(err)
		return
	}
	delivery, waiting := &game.Delivery{LogIn: logIn}, map[game.LetterID]bool{}
	for _, letter := range letters {
		if waiting[letter.ID] = true; !v.handed[letter.ID] {
			delivery.Documents = append(delivery.Documents, letter.Document)
		}
	}
	v.handed = waiting
	if logIn || len(delivery.Documents) > 0 {
		v.session.Queue(delivery)
	}
}
