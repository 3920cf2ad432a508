// Package history reads what has happened to pets, returns those that were lost, and plans
// imports. It needs only the store, so it works beside a running server and on any node.
package history

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim"
)

// batch is how many lines one statement reads or removes, so that saves never wait long behind it.
const batch = 500

// All returns every line that a query chooses, newest first.
func All(ctx context.Context, db store.History, query store.HistoryQuery) (all []store.HistoryLine, _ error) {
	for query.Page = (store.Page{Limit: batch}); ; query.Before = all[len(all)-1].ID {
		lines, err := db.PetHistory(ctx, query)
		if all = append(all, lines...); err != nil || len(lines) < batch {
			return all, err
		}
	}
}

// Counterpart returns "to" or "from" for a line of a trade or a letter, and otherwise "".
func Counterpart(line store.HistoryLine) string {
	switch {
	case line.Event != game.EventTraded && line.Event != game.EventMailed && line.Event != game.EventReceived:
		return ""
	case line.Gone:
		return "to"
	default:
		return "from"
	}
}

// Label names the pet of a note where the content is not at hand.
func Label(note game.PetNote) string {
	p, _ := sim.ReadPet(note.Document) // a damaged one still has the note's id
	return fmt.Sprintf("%s, a level %d %s (%s)", p.Name, p.Level, p.Kind.Species, note.Pet)
}

// Keep removes the lines that are older than some days, now and then hourly, until ctx ends. With 0 it removes none.
func Keep(ctx context.Context, db store.History, days int, log *slog.Logger) {
	if days == 0 {
		return
	}
	prune := func() {
		if err := Prune(ctx, db, time.Now().AddDate(0, 0, -days)); err != nil && ctx.Err() == nil {
			log.Warn("old pet history could not be removed", "error", err)
		}
	}
	prune()
	periodic.Run(ctx, time.Hour, prune)
}

// Prune removes the lines from before a time. It rests after each batch for as long as that took.
func Prune(ctx context.Context, db store.History, before time.Time) error {
	for {
		began := time.Now()
		if n, err := db.PruneHistory(ctx, before, batch); err != nil || n < batch {
			return err
		}
		select {
		case <-time.After(time.Since(began)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
