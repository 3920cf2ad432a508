package audit_test

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

type notebook struct {
	store.Audit
	deeds []store.Deed
}

func (n *notebook) AddDeed(_ context.Context, deed store.Deed) error {
	n.deeds = append(n.deeds, deed)
	return nil
}

func TestAFloodIsCountedAndHidesNobodyElse(t *testing.T) {
	book := &notebook{}
	q := audit.NewQueue(audit.Log{Store: book, Log: slog.Default()})
	for range 1000 {
		q.Add(store.Deed{Actor: store.Person{ID: 1, Name: "Flo"}})
	}
	q.Add(store.Deed{Actor: store.Person{ID: 2, Name: "Ada"}})
	q.Flush(t.Context())
	testutil.Equal(t, len(book.deeds), 258)
	testutil.Equal(t, book.deeds[256].Actor.Name, "Ada")
	testutil.Contains(t, book.deeds[257].Actor.Name+book.deeds[257].Detail, "Flo744 more")
}

func TestOnlyOldDeedsAreForgotten(t *testing.T) {
	db, err := datadir.Dir(t.TempDir()).CreateStore(t.Context())
	testutil.Must(t, err)
	defer db.Close()
	now := time.Now()
	testutil.Must(t, db.AddDeed(t.Context(), store.Deed{At: now.Add(-time.Hour), Detail: "old"}))
	testutil.Must(t, db.AddDeed(t.Context(), store.Deed{At: now, Detail: "new"}))
	testutil.Must(t, db.ForgetDeeds(t.Context(), now))
	deeds, err := db.Deeds(t.Context(), store.DeedQuery{Page: store.Page{Limit: 9}})
	testutil.Must(t, err)
	testutil.Equal(t, len(deeds) == 1 && deeds[0].Detail == "new", true)
}
