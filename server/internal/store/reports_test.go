package store_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
)

func TestOfRacingWritersOfAReportOrTheWordListOneWins(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ctx, now := at.open(t), t.Context(), time.Unix(1_800_000_000, 0)
		p, gone := addPeople(t, db, 2), store.Person{ID: 99}
		_, err := db.AddReport(ctx, store.Report{At: now, Reporter: p[0], Reported: gone}, nil)
		wantError(t, err, store.ErrNotFound)
		r := store.Report{At: now, Reporter: p[0], Reported: p[1], Reason: awkward}
		kept := []store.ReportLine{{At: now, Channel: store.ChannelSay, Speaker: p[1], Words: awkward}, {At: now, Speaker: p[0], Addressee: p[1]}}
		r.ID, err = db.AddReport(ctx, r, append([]store.ReportLine{{Speaker: gone}, {Speaker: p[0], Addressee: gone}}, kept...))
		must(t, err)
		lines, err := db.ReportLines(ctx, r.ID)
		must(t, err)
		testutil.Equal(t, lines, kept)

		r.Closed, r.Closer, r.Note = now, p[0], awkward
		testutil.Equal(t, race(t, 4, store.ErrChanged, func(int) error { return db.ReviseReport(ctx, r) }), 1)
		r.Revision++
		closed, err := db.Reports(ctx, store.ReportQuery{Page: store.Page{Limit: 5}, State: store.ReportClosed, Reported: p[1].ID})
		must(t, err)
		testutil.Equal(t, closed, []store.Report{r})

		for revision := range int64(2) {
			testutil.Equal(t, race(t, 4, store.ErrChanged, func(int) error { return db.SetWordList(ctx, store.WordList{Revision: revision, Text: "rat"}) }), 1)
		}
		list, err := db.WordList(ctx)
		must(t, err)
		testutil.Equal(t, list, store.WordList{Revision: 2, Text: "rat"})
	})
}
