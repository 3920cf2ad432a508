package store_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func reaching(n int64, c store.Claim, waves int32, millis int64) store.Commit {
	commit := revision(n, c)
	commit[0].Bests = []game.TrialBest{{Trial: "six", Waves: waves, Millis: millis, Pets: "goat fox"}, {Trial: "other", Waves: 99}}
	return commit
}

// wantTable takes the best two, and then the asker's own row.
func wantTable(t *testing.T, db store.Store, own store.Claim, want string) {
	t.Helper()
	table, err := db.TrialTable(t.Context(), "six", own.Account, 2)
	must(t, err)
	var rows []string
	for _, row := range append(table.Top, table.Own) {
		rows = append(rows, fmt.Sprintf("%d %s %d", row.Rank, row.Name, row.Best.Waves))
	}
	testutil.Equal(t, strings.Join(rows, ", "), want)
}

func TestTheTableOfTheBestFollowsStoredSaves(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, bea, cal := three(t, at)
		wantTable(t, db, ash, "0  0")
		wantOutcomes(t, db, []store.Commit{reaching(2, ash, 3, 900), reaching(3, ash, 5, 900), reaching(2, bea, 5, 800), reaching(2, cal, 4, 100)},
			store.Stored, store.Stored, store.Stored, store.Stored)
		wantTable(t, db, cal, "1 bea 5, 2 ash 5, 3 cal 4")

		wantOutcomes(t, db, []store.Commit{reaching(4, ash, 5, 800)}, store.Stored)
		wantTable(t, db, bea, "1 ash 5, 1 bea 5, 1 bea 5")

		claim(t, db, cal.Account)
		wantOutcomes(t, db, []store.Commit{reaching(3, cal, 9, 100)}, store.Superseded)
		must(t, db.Ban(t.Context(), ash.Account, ""))
		wantTable(t, db, cal, "1 bea 5, 2 cal 4, 2 cal 4")

		must(t, db.SetRole(t.Context(), bea.Account, protocol.RoleBuilder))
		wantTable(t, db, cal, "1 cal 4, 1 cal 4")
		wantTable(t, db, bea, "1 cal 4, 1 bea 5")
	})
}

// BenchmarkTrialTable asks as the last of 100,000 players, whose rank takes the most counting.
func BenchmarkTrialTable(b *testing.B) {
	path := newPath(b)
	db := open(b, path)
	execute(b, path, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
		INSERT INTO accounts (name, name_key, password_hash, role, created) SELECT i, i, '', 'player', 0 FROM n;
		INSERT INTO trial_bests SELECT id, 'six', 1 + (id + 28) / 30 % 30, id, 'goat' FROM accounts`)
	for b.Loop() {
		if table, err := db.TrialTable(b.Context(), "six", 1, 10); err != nil || table.Own.Rank < 90_000 {
			b.Fatal(table.Own, err)
		}
	}
}
