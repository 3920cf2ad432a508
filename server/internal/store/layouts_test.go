package store_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func layouts(t *testing.T, db store.Store, id store.AccountID) []protocol.StoredLayout {
	t.Helper()
	all, err := db.Layouts(t.Context(), id)
	must(t, err)
	return all
}

func TestALayoutReplacesOnlyWhatItsClientHasSeen(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ctx := at.open(t), t.Context()
		id := addPlayer(t, db, "ash")
		first, odd, second := protocol.StoredLayout{Name: "Raid", Document: "1"}, protocol.StoredLayout{Name: awkward, Document: awkward}, protocol.StoredLayout{Name: "RAID", Document: "2"}
		must(t, errors.Join(db.SaveLayout(ctx, id, first, "", ""), db.SaveLayout(ctx, id, odd, "", "")))
		wantError(t, db.SaveLayout(ctx, id, second, "", ""), store.ErrExists)
		for range 2 { // an answer can be lost
			must(t, db.SaveLayout(ctx, id, second, "raid", first.Digest()))
		}
		testutil.Equal(t, db.SaveLayout(ctx, id, first, "raid", first.Digest()), error(&store.StaleLayoutError{Newer: second}))
		testutil.Equal(t, layouts(t, db, id), []protocol.StoredLayout{odd, second})
		must(t, errors.Join(db.DeleteLayout(ctx, id, awkward), db.DeleteLayout(ctx, id, "none")))
		testutil.Equal(t, layouts(t, db, id), []protocol.StoredLayout{second})
	})
}

func TestLayoutsThatRaceStayWithinTheLimit(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs := twoProcesses(t, at)
		id := addPlayer(t, dbs[0], "ash")
		save := func(i int) error {
			return dbs[i%2].SaveLayout(t.Context(), id, protocol.StoredLayout{Name: fmt.Sprint(i), Document: fmt.Sprint(i)}, "", "")
		}
		for i := range protocol.MaxLayouts - 1 {
			must(t, save(100+i))
		}
		for range 10 {
			testutil.Equal(t, race(t, 8, store.ErrTooManyLayouts, save), 1)
			all := layouts(t, dbs[0], id)
			testutil.Equal(t, len(all), protocol.MaxLayouts)
			must(t, dbs[0].DeleteLayout(t.Context(), id, all[len(all)-1].Name))
		}
	})
}
