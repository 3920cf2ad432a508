package report

import (
	"context"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// KeptDays is how long a closed report stays.
	KeptDays = 90
	// MaxNote is in characters.
	MaxNote    = 500
	sweepEvery = time.Hour
)

// Greet tells an admin who is entering the world how many reports wait.
func (d *Desk) Greet(ctx context.Context, s *session.Session) error {
	if s.Account.Role != protocol.RoleAdmin {
		return nil
	}
	open, err := d.Store.CountOpenReports(ctx)
	if open > 0 {
		s.Tell(notice.ReportsWaiting(open).Line())
	}
	return err
}

// Close marks an open report as dealt with. It returns store.ErrChanged unless that is still as the admin saw it.
func (d *Desk) Close(ctx context.Context, admin store.Person, r store.Report, note string) error {
	if length := utf8.RuneCountInString(note); length > MaxNote {
		return refusal.New(protocol.CauseInvalid, "A note has at most %d characters, and this one has %d.", MaxNote, length)
	} else if !r.Open() {
		return store.ErrChanged
	}
	r.Closed, r.Closer, r.Note = d.Now(), admin, note
	if err := d.revise(ctx, admin, r, "closed"); err != nil {
		return err
	}
	d.Online.TellNamed(r.Reporter.Name, notice.ReportClosed(r.Reported.Name))
	return nil
}

// Reopen undoes Close, and keeps the note.
func (d *Desk) Reopen(ctx context.Context, admin store.Person, r store.Report) error {
	if r.Open() {
		return store.ErrChanged
	}
	r.Closed, r.Closer = time.Time{}, store.Person{}
	return d.revise(ctx, admin, r, "reopened")
}

// revise leaves the note out of the audit log, which outlasts the report.
func (d *Desk) revise(ctx context.Context, admin store.Person, r store.Report, deed string) error {
	if err := d.Store.ReviseReport(ctx, r); err != nil {
		return err
	}
	d.Audit.Record(ctx, store.Deed{Actor: admin, Action: audit.Report, Target: r.Reported, Detail: fmt.Sprintf("%s report %d", deed, r.ID)})
	return nil
}

// Tend removes the reports that have been closed for long enough.
func (d *Desk) Tend(ctx context.Context) error {
	now := d.Now()
	if now.Sub(d.sweptAt).Abs() < sweepEvery {
		return nil
	}
	d.sweptAt = now
	return d.Store.RemoveReportsClosedBefore(ctx, now.AddDate(0, 0, -KeptDays))
}
