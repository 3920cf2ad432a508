package builder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// use is a definition that names the mob. It has no Link if its file has gone.
type use struct{ Name, Link, How string }

// Loaders lists the loaders that keep copies of the mob alive.
func (e *editor) Loaders() (uses []use) {
	catalog := e.visit.view.Catalog
	for _, id := range slices.Sorted(maps.Keys(catalog.Loaders)) {
		for _, rule := range catalog.Loaders[id].Rules {
			if string(rule.Mob) != e.ID {
				continue
			}
			where := "roaming the path " + string(rule.Path)
			if room, _ := catalog.Room(rule.Room); room != nil {
				where = "in " + room.Title
			} else if haunts := rule.HauntRooms(); len(haunts) > 0 {
				where = fmt.Sprintf("moving among %d haunts", len(haunts))
			} else if rule.Zone != "" {
				where = "roaming the zone " + string(rule.Zone)
			}
			uses = append(uses, use{string(id), e.visit.linkTo(e.visit.kind("loaders"), string(id)), fmt.Sprint(rule.Count, " ", where)})
		}
	}
	return uses
}

// Quests lists the quests in which the mob has a part.
func (e *editor) Quests() (uses []use) {
	catalog, mob := e.visit.view.Catalog, content.EntityID(e.ID)
	for _, id := range slices.Sorted(maps.Keys(catalog.Quests)) {
		quest := catalog.Quests[id]
		add := func(how string) {
			uses = append(uses, use{quest.Name, e.visit.linkTo(e.visit.kind("quests"), string(id)), how})
		}
		if quest.Giver == mob {
			add("gives it")
		}
		if quest.HandInTo == mob {
			add("rewards it")
		}
		for _, objective := range quest.Objectives {
			if objective.Mob == mob {
				add(objective.Text)
			}
		}
	}
	return uses
}

// Rule returns the mob's wild spawn rule, or nil.
func (e *editor) Rule() *use {
	catalog := e.visit.view.Catalog
	rule := catalog.RuleFor(content.EntityID(e.ID))
	if rule == nil {
		return nil
	}
	return &use{string(rule.ID), e.visit.linkTo(e.visit.kind(ruleKind), string(rule.ID)), catalog.Species[rule.Species].Name}
}

// Maps lists the maps, the one where players start first.
func (e *editor) Maps() []*content.Map {
	catalog := e.visit.view.Catalog
	all := slices.SortedFunc(maps.Values(catalog.Maps), func(a, b *content.Map) int { return cmp.Compare(a.ID, b.ID) })
	start := slices.Index(all, catalog.Maps[catalog.World.StartMap])
	return append(all[start:], all[:start]...)
}

// Portraits tells the page how each mob looks, to preview a borrowed picture.
func (e *editor) Portraits() (string, error) {
	links := map[content.EntityID]string{}
	for id := range e.visit.view.Catalog.Entities {
		links[id] = e.visit.portrait(e.Kind, string(id)).Link()
	}
	text, err := json.Marshal(links)
	return string(text), err
}

// newLoader puts the mob in the room that is selected on the map.
func (e *editor) newLoader() ([]workshop.Change, error) {
	room, _ := e.visit.view.Catalog.Room(content.RoomID(e.Posted.Get("_room")))
	if room == nil {
		return nil, errors.New("select a room for the loader, on the map or in the list")
	}
	rule := url.Values{"rules[]": {"", "0"}, "rules[0].mob": {e.ID}, "rules[0].count": {e.Posted.Get("_count")}}
	if e.Posted.Has("_roam") && room.Zone != "" {
		rule.Set("rules[0].zone", string(room.Zone))
	} else {
		rule.Set("rules[0].room", string(room.ID))
	}
	_, changes, err := e.visit.create("loaders", e.ID+" "+string(room.ID), rule)
	return changes, err
}

// loadCopy puts a mob next to the builder, unless it would not be the one that was just saved.
func (v *visit) loadCopy(id content.EntityID) outcome {
	switch manual := v.Workshop.Manual(); {
	case !manual && v.Workshop.Working().Blocking != nil:
		return heldBack
	case v.Realm.Catalog().Entities[id] == nil && manual:
		return unpublished
	case v.Realm.Catalog().Entities[id] == nil:
		return heldBack
	case !v.Realm.LoadCopy(v.Who, id):
		return offline
	}
	return loaded
}

// create makes a new definition, with an id from name, as if its form had been posted.
func (v *visit) create(kind, name string, fields url.Values) (*definition, []workshop.Change, error) {
	d := v.fresh(v.kind(kind), name)
	in := d.form()
	in.Read(fields)
	changes, err := d.write(in, false)
	return d, changes, err
}

func (v *visit) suggestStats() {
	level, err := strconv.Atoi(v.query("level"))
	class := formula.Class(v.query("class"))
	if err != nil || level < 1 || level > formula.MaxLevel || class != formula.Classless && !slices.Contains(formula.PlayerClasses(), class) {
		http.Error(v.w, fmt.Sprintf("Stats need a class, and a level from 1 to %d.", formula.MaxLevel), http.StatusBadRequest)
		return
	}
	stats, _ := json.Marshal(formula.MobStats(level, class, v.query("elite") == "true")) // numbers always can be
	v.send("application/json", stats)
}
