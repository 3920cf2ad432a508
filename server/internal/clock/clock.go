// Package clock keeps the setting of the game's clock, which every node reads from the store.
package clock

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/words"
)

const (
	// firstMorning is what a new world's clock shows, so that its first hour is mostly daylight.
	firstMorning = 8 * content.HourMillis
	// readEvery makes up for a wake-up that was lost.
	readEvery = 10 * time.Second
)

// Config is what a Clock runs on.
type Config struct {
	Store store.Clock
	Bus   *bus.Bus
	Now   func() time.Time
	// Wake asks for Tend to be called soon.
	Wake func()
}

// Clock is safe for concurrent use.
type Clock struct {
	Config
	setting atomic.Pointer[content.ClockSetting]
	changes *bus.Topic[struct{}]
	changed atomic.Bool

	// mu keeps a read from undoing a later write, and guards readAt.
	mu     sync.Mutex
	readAt time.Time
}

// New returns a clock that shows a first morning until Tend has read the store.
func New(config Config) *Clock {
	c := &Clock{Config: config}
	c.setting.Store(&content.ClockSetting{At: config.Now().UnixMilli(), Shows: firstMorning})
	c.changes = bus.NewTopic(config.Bus, "clock", func(bus.Node, struct{}) {
		c.changed.Store(true)
		config.Wake()
	})
	return c
}

// Setting returns the latest that is known.
func (c *Clock) Setting() content.ClockSetting { return *c.setting.Load() }

// Tend reads the store, if the setting may have changed. It starts a new world's clock.
func (c *Clock) Tend(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.changed.Swap(false) && c.Now().Sub(c.readAt).Abs() < readEvery {
		return nil
	}
	setting, err := c.Store.Clock(ctx, c.Setting())
	if err != nil {
		c.changed.Store(true)
		return err
	}
	c.setting.Store(&setting)
	c.readAt = c.Now()
	return nil
}

// Sets reports whether the arguments of /set are for the clock.
func Sets(args string) bool {
	what, _ := words.Cut(args)
	return strings.EqualFold(what, "time")
}

// Command carries out /set time.
func (c *Clock) Command(ctx context.Context, from *session.Session, args string) error {
	_, typed := words.Cut(args)
	minutes, ok := words.TimeOfDay(typed)
	if typed == "" {
		return command.ErrUsage
	} else if !ok {
		return notice.NotATime(typed)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	setting := content.ClockSetting{At: c.Now().UnixMilli(), Shows: content.TimeOfDay(minutes).Millis()}
	if err := c.Store.SetClock(ctx, setting); err != nil {
		return err
	}
	c.setting.Store(&setting)
	c.changes.Others(struct{}{})
	from.Tell(notice.TimeSet(minutes/60, minutes%60).Line())
	return nil
}
