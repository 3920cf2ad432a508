package simtest

import (
	"context"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/report"
	"github.com/wildbond/wildbond/server/internal/store"
)

// Reports returns the running realm's desk. To read or close a report takes a real store.
func (g *Game) Reports() *report.Desk { return g.realm.Reports() }

func (m *memory) FormerName(context.Context, string) (store.FormerName, error) {
	return store.FormerName{}, store.ErrNotFound
}

func (m *memory) WordsRevision(context.Context) (int64, error) { return 0, nil }

func (m *memory) AddReport(_ context.Context, r store.Report, _ []store.ReportLine) (store.ReportID, error) {
	m.company.mu.Lock()
	defer m.company.mu.Unlock()
	m.reports = slices.Insert(m.reports, 0, r)
	return store.ReportID(len(m.reports)), nil
}

func (m *memory) Reports(_ context.Context, q store.ReportQuery) ([]store.Report, error) {
	m.company.mu.Lock()
	defer m.company.mu.Unlock()
	theirs := slices.DeleteFunc(slices.Clone(m.reports), func(r store.Report) bool { return r.Reporter.ID != q.Reporter })
	return theirs[:min(len(theirs), q.Limit)], nil
}

func (m *memory) CountOpenReports(context.Context) (int, error) {
	m.company.mu.Lock()
	defer m.company.mu.Unlock()
	return len(m.reports), nil
}

func (m *memory) RemoveReportsClosedBefore(context.Context, time.Time) error { return nil }
