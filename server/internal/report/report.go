// Package report takes players' complaints, with the chat that they have seen, and lets admins close them.
package report

import (
	"context"
	"errors"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

// The limits on one player's reports. They go by the store, so logging in again or elsewhere resets none.
const (
	maxInAnHour = 5
	maxOpen     = 20
	// again is the wait before another report about the same player.
	again = 5 * time.Minute
)

// Config is what a Desk works with.
type Config struct {
	Store    store.Store
	Sessions *session.Registry
	Online   *social.Presence
	Bus      *bus.Bus
	Audit    audit.Log
	Now      func() time.Time
}

// Desk is safe for concurrent use, but Tend is for one goroutine.
type Desk struct {
	Config
	filings *bus.Topic[filing]
	guests  *bus.Call[store.AccountID, guestLines]
	sweptAt time.Time
}

// filing tells each node's admins of a new report.
type filing struct {
	Reported store.AccountID
	Line     protocol.Line
}

// New returns a desk. Call it before the bus starts.
func New(config Config) *Desk {
	d := &Desk{Config: config}
	d.guests = bus.NewCall(config.Bus, "overheard", d.guestLines)
	d.filings = bus.NewTopic(config.Bus, "reports", func(_ bus.Node, f filing) {
		for _, s := range d.Online.Here() {
			if s.Account.Role == protocol.RoleAdmin && s.Account.ID != f.Reported {
				s.Tell(f.Line)
			}
		}
	})
	return d
}

// Command is /report. It waits for the database, and must not run twice at once for one player.
func (d *Desk) Command(ctx context.Context, from *session.Session, args string) error {
	name, reason := words.Cut(args)
	if reason == "" {
		return command.ErrUsage
	}
	reported, err := d.person(ctx, name)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return notice.NobodyToReport(name)
	case err != nil:
		return err
	case reported.ID == from.Account.ID:
		return notice.ReportSelf
	}
	r := store.Report{At: d.Now(), Reporter: from.Account.Person(), Reported: reported, Reason: reason}
	if err := d.checkLimits(ctx, r); err != nil {
		return err
	}
	lines, err := d.evidence(ctx, from, r)
	if err != nil {
		return err
	}
	id, err := d.Store.AddReport(ctx, r, lines)
	if errors.Is(err, store.ErrNotFound) {
		return notice.NobodyToReport(name)
	} else if err != nil {
		return err
	}
	from.Tell(notice.ReportSent(reported.Name).Line())
	d.filings.All(filing{reported.ID, notice.ReportFiled(int(id), r.Reporter.Name, reported.Name, reason).Line()})
	return nil
}

// person finds an account by a name that it has or had. It can return store.ErrNotFound.
func (d *Desk) person(ctx context.Context, name string) (store.Person, error) {
	found, err := d.Store.Account(ctx, account.Key(name))
	if !errors.Is(err, store.ErrNotFound) {
		return found.Person(), err
	}
	former, err := d.Store.FormerName(ctx, account.Key(name))
	return former.Now, err
}

func (d *Desk) checkLimits(ctx context.Context, r store.Report) error {
	latest, err := d.Store.Reports(ctx, store.ReportQuery{Page: store.Page{Limit: maxInAnHour}, Reporter: r.Reporter.ID})
	if err != nil {
		return err
	}
	// minutesLeft rounds up.
	minutesLeft := func(since store.Report, wait time.Duration) int {
		return int((since.At.Add(wait).Sub(r.At) + time.Minute - 1) / time.Minute)
	}
	if len(latest) == maxInAnHour {
		if left := minutesLeft(latest[maxInAnHour-1], time.Hour); left > 0 {
			return notice.ReportsTooOften(maxInAnHour, left)
		}
	}
	for _, earlier := range latest {
		if left := minutesLeft(earlier, again); left > 0 && earlier.Reported.ID == r.Reported.ID {
			return notice.ReportedAlready(r.Reported.Name, left)
		}
	}
	open, err := d.Store.Reports(ctx, store.ReportQuery{Page: store.Page{Limit: maxOpen}, Reporter: r.Reporter.ID, State: store.ReportOpen})
	if len(open) == maxOpen {
		return notice.TooManyReportsOpen(maxOpen)
	}
	return err
}
