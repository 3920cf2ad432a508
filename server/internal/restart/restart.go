// Package restart counts down to a planned stop, on every node.
package restart

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// TendEvery keeps the nodes within a moment of each other.
	TendEvery  = 100 * time.Millisecond
	maxMinutes = 24 * 60
	// shortest lets the news reach every player and node first.
	shortest = 2 * time.Second
	// lastCall is the least wait that is passed on to a node that appears. With less, it may have restarted already.
	lastCall = 5 * time.Second
)

// marks are the times left at which everybody is reminded, the longest first.
var marks = []time.Duration{
	6 * time.Hour, 2 * time.Hour, time.Hour, 30 * time.Minute, 15 * time.Minute, 10 * time.Minute, 5 * time.Minute, 2 * time.Minute, time.Minute,
	30 * time.Second, 10 * time.Second, 5 * time.Second,
}

// Config is what a Countdown works with. None of its functions may block.
type Config struct {
	Bus *bus.Bus
	Now func() time.Time
	// Tell shows a line to everybody on this node.
	Tell  func(protocol.Line)
	Audit func(store.Deed)
	// Stop is called once, when the time has come.
	Stop func()
}

// order is an admin's latest word. It carries a wait instead of a time, since nodes' clocks may differ.
type order struct {
	// Stamp is higher for a later order.
	Stamp   int64
	Planned bool
	Left    time.Duration
	// Once tells a second click from a second wish.
	Once string
}

// Countdown is safe for concurrent use.
type Countdown struct {
	config Config
	orders *bus.Topic[order]

	mu     sync.Mutex
	latest order
	at     time.Time
	// told is the time that was left when everybody was last told.
	told time.Duration
	due  bool
}

// New returns one with nothing planned. Call it before the bus starts.
func New(config Config) *Countdown {
	c := &Countdown{config: config}
	c.orders = bus.NewTopic(config.Bus, "restart", func(_ bus.Node, o order) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.follow(o)
	})
	config.Bus.Watch(func(peer bus.Node, heard bool) {
		c.mu.Lock()
		defer c.mu.Unlock()
		o := c.latest
		if o.Left = c.left(); heard && o.Stamp != 0 && (!o.Planned || o.Left >= lastCall) {
			c.orders.To(peer, o)
		}
	})
	return c
}

// left needs mu.
func (c *Countdown) left() time.Duration { return c.at.Sub(c.config.Now()) }

// follow needs mu.
func (c *Countdown) follow(o order) {
	if o.Stamp <= c.latest.Stamp || c.due {
		return
	}
	if o.Planned {
		c.remind(o.Left)
	} else if c.latest.Planned {
		c.config.Tell(notice.RestartCancelled.Line())
	}
	c.latest, c.at = o, c.config.Now().Add(o.Left)
}

// remind needs mu.
func (c *Countdown) remind(left time.Duration) {
	c.told = left
	c.config.Tell(notice.RestartIn(Words(left)).Line())
}

// give needs mu.
func (c *Countdown) give(by store.Person, o order, detail string) {
	o.Stamp = max(c.config.Now().UnixNano(), c.latest.Stamp+1)
	c.follow(o)
	c.orders.Others(o)
	c.config.Audit(store.Deed{Actor: by, Action: audit.Restart, Detail: detail})
}

// Plan replaces any planned restart with one in a typed number of minutes. A repeat with the same once, unless that is empty, does nothing.
func (c *Countdown) Plan(by store.Person, typed, once string) error {
	minutes, err := strconv.ParseFloat(typed, 64)
	if err != nil || !(minutes >= 0 && minutes <= maxMinutes) {
		return notice.NotNumber(notice.WordRestartMinutes, maxMinutes, typed)
	}
	left := max(time.Duration(minutes*float64(time.Minute)).Round(time.Second), shortest)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.due {
		return notice.RestartBegun
	}
	if once == "" || once != c.latest.Once || left != c.latest.Left {
		c.give(by, order{Planned: true, Left: left, Once: once}, "in "+Words(left))
	}
	return nil
}

// Cancel calls the planned restart off.
func (c *Countdown) Cancel(by store.Person) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.due:
		return notice.RestartBegun
	case !c.latest.Planned:
		return notice.NoRestart
	}
	c.give(by, order{}, "cancelled")
	return nil
}

// Command is /restart.
func (c *Countdown) Command(from *session.Session, args string) error {
	switch {
	case args == "":
		c.Warn(from)
		return command.ErrUsage
	case strings.EqualFold(args, "cancel"):
		return c.Cancel(from.Account.Person())
	default:
		return c.Plan(from.Account.Person(), args, "")
	}
}

// Left returns the wait for a planned restart.
func (c *Countdown) Left() (left time.Duration, planned bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.left(), c.latest.Planned
}

// Warn tells one player of a restart, if one is planned.
func (c *Countdown) Warn(s *session.Session) {
	if left, planned := c.Left(); planned {
		s.Tell(notice.RestartIn(Words(left)).Line())
	}
}

// Due reports whether the server is stopping for a restart.
func (c *Countdown) Due() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.due
}

// Tend reminds everybody as a mark passes, and stops the server at the end.
func (c *Countdown) Tend() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.latest.Planned || c.due {
		return
	}
	left := c.left()
	if c.due = left <= 0; c.due {
		c.config.Stop()
	} else if slices.ContainsFunc(marks, func(mark time.Duration) bool { return left <= mark && mark < c.told }) {
		c.remind(left)
	}
}

// Words returns a wait in its two largest units, such as "1 minute 30 seconds".
func Words(wait time.Duration) string {
	seconds := max(int(wait.Round(time.Second).Seconds()), 1)
	if seconds < 10*60 {
		return strings.TrimSpace(count(seconds/60, "minute") + " " + count(seconds%60, "second"))
	}
	minutes := (seconds + 30) / 60
	return strings.TrimSpace(count(minutes/60, "hour") + " " + count(minutes%60, "minute"))
}

func count(n int, unit string) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "1 " + unit
	default:
		return fmt.Sprintf("%d %ss", n, unit)
	}
}
