package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// ErrChanged refuses to write over a revision that the writer has not read.
var ErrChanged = errors.New("it has been changed meanwhile")

// Reports is the part of a Store that holds players' complaints. It keeps no names: those that it returns are today's.
type Reports interface {
	// AddReport stores a report as open. It leaves out a line that names an account which
	// has gone, and returns ErrNotFound if that is the reporter or the reported.
	AddReport(ctx context.Context, report Report, lines []ReportLine) (ReportID, error)
	// Report can return ErrNotFound.
	Report(ctx context.Context, id ReportID) (Report, error)
	// ReportLines lists the oldest first.
	ReportLines(ctx context.Context, id ReportID) ([]ReportLine, error)
	// Reports lists the newest first.
	Reports(ctx context.Context, query ReportQuery) ([]Report, error)
	CountOpenReports(ctx context.Context) (int, error)
	// ReviseReport writes Closed, Closer and Note. It returns ErrChanged unless the stored report still has that Revision.
	ReviseReport(ctx context.Context, report Report) error
	RemoveReportsClosedBefore(ctx context.Context, t time.Time) error
}

// ReportID numbers a report.
type ReportID int64

// Report is one player's complaint about another.
type Report struct {
	ID                 ReportID
	At                 time.Time
	Reporter, Reported Person
	Reason             string
	Revision           int64
	// Closed is zero while it is open. Closer is zero then too, or if that account has gone.
	Closed time.Time
	Closer Person
	Note   string
}

// Open reports whether it waits for an admin.
func (r Report) Open() bool { return r.Closed.IsZero() }

// Channel says how a line was spoken.
type Channel string

// The channels. They are stored, so they never change.
const (
	ChannelSay     Channel = "say"
	ChannelEmote   Channel = "emote"
	ChannelWorld   Channel = "world"
	ChannelParty   Channel = "party"
	ChannelWhisper Channel = "whisper"
)

// ReportLine is a line of chat that a reporter saw. Addressee is set for their own whispers.
type ReportLine struct {
	At                 time.Time
	Channel            Channel
	Speaker, Addressee Person
	Words              string
}

// ReportState is whether a report has been dealt with.
type ReportState string

// The states.
const (
	ReportOpen   ReportState = "open"
	ReportClosed ReportState = "closed"
)

// ReportQuery chooses reports. A zero field chooses all.
type ReportQuery struct {
	Page
	State              ReportState
	Reporter, Reported AccountID
}

func (s *database) AddReport(ctx context.Context, r Report, lines []ReportLine) (id ReportID, err error) {
	err = s.transact(ctx, func(tx *Tx) error {
		if err := tx.QueryRow(`
			INSERT INTO reports (at, reporter, reported, reason)
			SELECT $1, a.id, b.id, $4 FROM accounts a, accounts b WHERE a.id = $2 AND b.id = $3 RETURNING id`,
			r.At.Unix(), r.Reporter.ID, r.Reported.ID, verbatim(r.Reason)).Scan(&id); err != nil {
			return found(err)
		}
		for i, l := range lines {
			if _, err := tx.Exec(`
				INSERT INTO report_lines (report, place, at, channel, speaker, addressee, words)
				SELECT $1, $2, $3, $4, a.id, b.id, $7 FROM accounts a LEFT JOIN accounts b ON b.id = $6 WHERE a.id = $5 AND COALESCE(b.id, 0) = $6`,
				id, i, l.At.Unix(), l.Channel, l.Speaker.ID, l.Addressee.ID, verbatim(l.Words)); err != nil {
				return err
			}
		}
		return nil
	})
	return id, err
}

func (s *database) Report(ctx context.Context, id ReportID) (Report, error) {
	reports, err := s.reportsWhere(ctx, `r.id = $1`, id)
	if err != nil {
		return Report{}, err
	} else if len(reports) == 0 {
		return Report{}, ErrNotFound
	}
	return reports[0], nil
}

func (s *database) Reports(ctx context.Context, q ReportQuery) ([]Report, error) {
	where, args := "TRUE", []any{q.Limit}
	switch q.State {
	case ReportOpen:
		where = "r.closed = 0"
	case ReportClosed:
		where = "r.closed <> 0"
	}
	narrow := func(condition string, id int64) {
		if id != 0 {
			args = append(args, id)
			where += fmt.Sprintf(" AND %s $%d", condition, len(args))
		}
	}
	narrow("r.id <", q.Before)
	narrow("r.reporter =", int64(q.Reporter))
	narrow("r.reported =", int64(q.Reported))
	return s.reportsWhere(ctx, where+` ORDER BY r.id DESC LIMIT $1`, args...)
}

func (s *database) reportsWhere(ctx context.Context, where string, args ...any) (reports []Report, err error) {
	type row struct {
		Report
		at, closed int64
	}
	rows, err := list(ctx, s, func(r *row) []any {
		return []any{
			&r.ID, &r.at, &r.Reporter.ID, &r.Reporter.Name, &r.Reported.ID, &r.Reported.Name, &r.Reason,
			&r.Revision, &r.closed, &r.Closer.ID, &r.Closer.Name, &r.Note,
		}
	}, `SELECT r.id, r.at, a.id, a.name, b.id, b.name, r.reason, r.revision, r.closed, COALESCE(c.id, 0), COALESCE(c.name, ''), r.note
		FROM reports r JOIN accounts a ON a.id = r.reporter JOIN accounts b ON b.id = r.reported LEFT JOIN accounts c ON c.id = r.closer
		WHERE `+where, args...)
	for _, r := range rows {
		if r.At = time.Unix(r.at, 0); r.closed != 0 {
			r.Closed = time.Unix(r.closed, 0)
		}
		reports = append(reports, r.Report)
	}
	return reports, err
}

func (s *database) ReportLines(ctx context.Context, id ReportID) (lines []ReportLine, err error) {
	type row struct {
		ReportLine
		at int64
	}
	rows, err := list(ctx, s, func(r *row) []any {
		return []any{&r.at, &r.Channel, &r.Speaker.ID, &r.Speaker.Name, &r.Addressee.ID, &r.Addressee.Name, &r.Words}
	}, `SELECT l.at, l.channel, a.id, a.name, COALESCE(b.id, 0), COALESCE(b.name, ''), l.words
		FROM report_lines l JOIN accounts a ON a.id = l.speaker LEFT JOIN accounts b ON b.id = l.addressee
		WHERE l.report = $1 ORDER BY l.place`, id)
	for _, r := range rows {
		r.At = time.Unix(r.at, 0)
		lines = append(lines, r.ReportLine)
	}
	return lines, err
}

func (s *database) CountOpenReports(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT count(*) FROM reports WHERE closed = 0`)
}

func (s *database) ReviseReport(ctx context.Context, r Report) error {
	var closed int64
	if !r.Open() {
		closed = r.Closed.Unix()
	}
	return s.change(ctx, ErrChanged, `
		UPDATE reports SET revision = revision + 1, closed = $3, closer = (SELECT id FROM accounts WHERE id = $4), note = $5
		WHERE id = $1 AND revision = $2`, r.ID, r.Revision, closed, r.Closer.ID, verbatim(r.Note))
}

func (s *database) RemoveReportsClosedBefore(ctx context.Context, t time.Time) error {
	return s.change(ctx, nil, `DELETE FROM reports WHERE closed <> 0 AND closed < $1`, t.Unix())
}
