// Package airtime shares out a chat channel's bytes fairly between its speakers.
// It has no clock of its own.
package airtime

import (
	"maps"
	"math"
	"time"

	"golang.org/x/time/rate"
)

const (
	// lineBytes is what a line costs besides its text. It covers the speaker's
	// name, and bounds the number of short lines.
	lineBytes = 100
	// burst is the most that a channel saves up. Its top third is for anybody, the
	// middle for those whose turn it is, and the last for those who have also paused.
	burst = 24_000
	// pause is how long a speaker must not have tried for, to count as having paused.
	pause = 5 * time.Second
	// forgetAfter is how long somebody who has stopped trying still counts as a speaker.
	forgetAfter = 30 * time.Second
)

// Channel is one audience's budget. While it is calm anybody may speak. Once it
// is busy, each speaker gets an equal share, and those who never pause leave
// room for those who do. The zero Channel is ready.
type Channel struct {
	budget   *rate.Limiter
	speakers map[string]*speaker
	sweptAt  time.Time
}

type speaker struct {
	triedAt, sentAt time.Time
	// cost is that of their last line that was sent.
	cost int
	// refused is set from a refusal until they pause. They then speak only in turn.
	refused bool
}

// Take charges for a line of text, and returns 0 if it may be sent. Otherwise it
// returns the seconds to wait. bytesPerSecond is the channel's rate, or 0 for no limit.
func (c *Channel) Take(name, text string, bytesPerSecond int, now time.Time) (waitSeconds int) {
	if bytesPerSecond <= 0 {
		return 0
	}
	if c.budget == nil {
		c.budget, c.speakers = rate.NewLimiter(rate.Limit(bytesPerSecond), burst), map[string]*speaker{}
	}
	c.budget.SetLimitAt(now, rate.Limit(bytesPerSecond))
	c.sweep(now)
	s := c.speakers[name]
	if s == nil {
		s = &speaker{}
		c.speakers[name] = s
	}
	cost, wait, paused := lineBytes+len(text), c.untilTurn(s, now), now.Sub(s.triedAt) >= pause
	s.triedAt, s.refused = now, s.refused && !paused

	// reserved is what this line must leave for others.
	reserved := 0.0
	if wait > 0 {
		reserved = burst * 2 / 3
	} else if !paused {
		reserved = burst / 3
	}
	if s.refused && wait > 0 || c.budget.TokensAt(now)-float64(cost) < reserved || !c.budget.AllowN(now, cost) {
		s.refused = true
		return int(math.Ceil(max(wait, pause.Seconds())))
	}
	s.sentAt, s.cost = now, cost
	return 0
}

// untilTurn returns the seconds until a speaker's share has paid for their last line.
func (c *Channel) untilTurn(s *speaker, now time.Time) float64 {
	return float64(s.cost*len(c.speakers))/float64(c.budget.Limit()) - now.Sub(s.sentAt).Seconds()
}

// sweep forgets those who have stopped trying and owe nothing.
func (c *Channel) sweep(now time.Time) {
	if now.Sub(c.sweptAt) < time.Second {
		return
	}
	c.sweptAt = now
	maps.DeleteFunc(c.speakers, func(_ string, s *speaker) bool { return now.Sub(s.triedAt) >= forgetAfter && c.untilTurn(s, now) <= 0 })
}
