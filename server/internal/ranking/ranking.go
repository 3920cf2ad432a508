// Package ranking shows the table of the best runs of a trial. It reads the store, so
// every node shows the same, and never a result that a crash could take back.
package ranking

import (
	"context"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/words"
)

// shown is how many rows the table has, besides the asker's own.
const shown = 10

// Tables answers players who ask for a table. Its methods wait for the database.
type Tables struct {
	Store   store.Trials
	Catalog func() *content.Catalog

	// reading lets one read run at a time, so that however many ask, saves still find a connection.
	reading sync.Mutex
}

func (t *Tables) read(ctx context.Context, id content.TrialID, asker *session.Session) (game.TrialTable, error) {
	t.reading.Lock()
	defer t.reading.Unlock()
	return t.Store.TrialTable(ctx, id, asker.Account.ID, shown)
}

// Asks reports whether the arguments of /trial are for Command.
func Asks(args string) bool {
	verb, _ := words.Cut(args)
	return strings.EqualFold(verb, string(game.TrialTop))
}

// Send gives a player the table for their window.
func (t *Tables) Send(ctx context.Context, to *session.Session, id content.TrialID) error {
	def, err := command.TrialNamed(t.Catalog(), string(id))
	if err != nil {
		return err
	}
	table, err := t.read(ctx, def.ID, to)
	if err == nil {
		to.Send(&table)
	}
	return err
}

// Command is /trial top. It sends the table too, for bots.
func (t *Tables) Command(ctx context.Context, from *session.Session, args string) error {
	catalog := t.Catalog()
	_, name := words.Cut(args)
	def, err := command.TrialNamed(catalog, name)
	if err != nil {
		return err
	}
	table, err := t.read(ctx, def.ID, from)
	if err != nil {
		return err
	}
	from.Send(&table)
	if len(table.Rows()) == 0 {
		from.Tell(notice.TrialTableEmpty(def.Name).Line())
		return nil
	}
	lines := []game.Line{notice.TrialTableHead(def.Name).Line()}
	for _, row := range table.Rows() {
		lines = append(lines, word(catalog, row).Line())
	}
	from.Tell(lines...)
	return nil
}

func word(catalog *content.Catalog, row game.TrialRank) *notice.Notice {
	var pets []string
	for _, id := range row.Best.Kinds() {
		if template := catalog.Entities[id]; template != nil {
			pets = append(pets, template.Name)
		} else {
			pets = append(pets, string(id))
		}
	}
	how := notice.TrialWithNoPet(notice.Stopwatch(row.Best.Millis))
	if len(pets) > 0 {
		how = notice.TrialWithPets(notice.Stopwatch(row.Best.Millis), strings.Join(pets, ", "))
	}
	return notice.TrialTableRow(int(row.Rank), row.Name, notice.Waves(row.Best.Waves), how)
}
