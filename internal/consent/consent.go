// Package consent holds who has asked whom to do something together, and keeps
// asking from becoming a way to pester. It has no clock of its own.
package consent

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

const (
	// Life is how long a request stands.
	Life = time.Minute
	// After a burst of requests, a player may make one every pace.
	burst, pace = 6, 10 * time.Second
	// snub is how long one who was refused must wait to ask the same again.
	snub = 30 * time.Second
)

// Request is one player's invitation to another. The names are spelled as their owners spell them.
type Request struct {
	Activity game.Activity
	From, To string
	// Unseen is set when To ignores From. It cannot be answered, and runs out like any other, so From cannot tell.
	Unseen bool
}

// Invitation returns the message that shows a new request.
func (r Request) Invitation() *game.Invitation {
	return &game.Invitation{Activity: r.Activity, From: r.From, Seconds: int(Life / time.Second)}
}

// Withdrawal returns the message that takes it away again.
func (r Request) Withdrawal() *game.Invitation {
	return &game.Invitation{Activity: r.Activity, From: r.From}
}

type entry struct {
	Request
	ends time.Time
}

// Book is the open requests. The zero Book is ready. It serves one goroutine at a time.
type Book struct {
	// open and declined are oldest first.
	open, declined []entry
	// restedAt holds when each asker has a whole burst again.
	restedAt map[string]time.Time
}

// Ask opens a request, or returns a refusal.
func (b *Book) Ask(r Request, now time.Time) error {
	same := func(e entry) bool {
		return e.Activity == r.Activity && e.From == r.From && e.To == r.To && e.ends.After(now)
	}
	if slices.ContainsFunc(b.open, same) {
		return notice.AskedAlready(r.To)
	}
	if i := slices.IndexFunc(b.declined, same); i >= 0 {
		return notice.DeclinedLately(r.To, seconds(b.declined[i].ends.Sub(now)))
	}
	if wait := b.owed(r.From, now) - (burst-1)*pace; wait > 0 {
		return notice.AskingTooOften(seconds(wait))
	}
	b.Open(r, now)
	return nil
}

// Open is Ask for a request that another Book has allowed.
func (b *Book) Open(r Request, now time.Time) {
	if b.restedAt == nil {
		b.restedAt = map[string]time.Time{}
	}
	b.restedAt[r.From], b.open = now.Add(b.owed(r.From, now)+pace), append(b.open, entry{r, now.Add(Life)})
}

func (b *Book) owed(asker string, now time.Time) time.Duration {
	return max(0, b.restedAt[asker].Sub(now))
}

func seconds(d time.Duration) int { return int(math.Ceil(d.Seconds())) }

// Find returns the request that a player can answer: from one who is named in
// any case, or with no name the newest.
func (b *Book) Find(activity game.Activity, from, to string, now time.Time) (Request, bool) {
	for _, e := range slices.Backward(b.open) {
		if e.Activity == activity && e.To == to && (from == "" || strings.EqualFold(e.From, from)) && !e.Unseen && e.ends.After(now) {
			return e.Request, true
		}
	}
	return Request{}, false
}

// Decline closes a request, and keeps it from being made again for a while.
func (b *Book) Decline(r Request, now time.Time) {
	b.Close(func(open Request) bool { return open == r })
	b.declined = append(b.declined, entry{r, now.Add(snub)})
}

// Close closes the requests that match, and returns them.
func (b *Book) Close(match func(Request) bool) []Request {
	return b.remove(func(e entry) bool { return match(e.Request) })
}

// Expire closes the requests that have run out, and returns them. Call it now and then: it also bounds the Book's memory.
func (b *Book) Expire(now time.Time) []Request {
	over := func(e entry) bool { return !e.ends.After(now) }
	b.declined = slices.DeleteFunc(b.declined, over)
	maps.DeleteFunc(b.restedAt, func(_ string, rested time.Time) bool { return !rested.After(now) })
	return b.remove(over)
}

func (b *Book) remove(match func(entry) bool) (removed []Request) {
	b.open = slices.DeleteFunc(b.open, func(e entry) bool {
		if !match(e) {
			return false
		}
		removed = append(removed, e.Request)
		return true
	})
	return removed
}
