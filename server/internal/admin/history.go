package admin

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/history"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim"
)

// recentLines is how much of their pet history a player's page shows.
const recentLines = 5

// historyPage is about a Player or about a Pet.
type historyPage struct {
	Player store.Person
	Pet    game.PetID
	Name   string
	Days   int
	Event  game.PetEvent
	Events []game.PetEvent
	Table  historyTable
	Pager  pager
}

type historyTable struct {
	WithOwners bool
	Lines      []shownLine
}

type shownLine struct {
	store.HistoryLine
	Shown       shownPet
	Counterpart string
	Returnable  bool
}

func (v *visit) showHistory() (err error) {
	page := historyPage{Pet: game.PetID(v.field("pet")), Days: v.HistoryDays, Event: game.PetEvent(v.field("event")), Events: game.PetEvents()}
	if page.Event != "" && !slices.Contains(page.Events, page.Event) {
		return refuse(http.StatusBadRequest, "The history has no event %q.", page.Event)
	}
	if page.Pet == "" {
		a, err := v.player()
		if err != nil {
			return err
		}
		page.Player, page.Name = a.Person(), a.Name
	}
	query := store.HistoryQuery{Account: page.Player.ID, Pet: page.Pet, Event: page.Event}
	if query.Page, err = v.page(); err != nil {
		return err
	}
	if page.Table, err = v.historyOf(query); err != nil {
		return err
	}
	page.Table.Lines, page.Pager = paged(v, page.Table.Lines, func(l shownLine) string { return strconv.FormatInt(l.ID, 10) })
	if len(page.Table.Lines) > 0 {
		page.Name = cmp.Or(page.Name, page.Table.Lines[0].Shown.Name)
	}
	return v.render(http.StatusOK, "history", "Pet History", page)
}

func (v *visit) historyOf(query store.HistoryQuery) (historyTable, error) {
	lines, err := v.Store.PetHistory(v.ctx, query)
	table, catalog := historyTable{WithOwners: query.Account == 0}, v.Realm.Catalog()
	var described belongings
	for i, line := range lines {
		p, ok := sim.ReadPet(line.Document)
		described.addPets(catalog, "", p)
		table.Lines = append(table.Lines, shownLine{line, described.Pets[i], history.Counterpart(line), ok && history.Returnable(line)})
	}
	return table, err
}

func (v *visit) restorePet() error {
	a, err := v.player()
	if err != nil {
		return err
	}
	seen, err := strconv.ParseInt(v.field("line"), 10, 64)
	if err != nil {
		return refuse(http.StatusBadRequest, "%q is not a line of the history.", v.field("line"))
	}
	line, err := history.Restore(v.ctx, v.Store, a.Person(), game.PetID(v.field("pet")), seen)
	if err != nil {
		return err
	}
	v.Realm.LetterPosted(a.ID)
	v.record(audit.RestorePet, a, history.Label(line.PetNote))
	p, _ := sim.ReadPet(line.Document) // it has just been read
	return v.done(fmt.Sprintf("history?id=%d", a.ID), fmt.Sprintf("%s has been sent back to %s by letter.", p.Name, a.Name))
}
