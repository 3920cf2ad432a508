// Package guide owns the field guide's collection: the species and colours that a
// player has owned, and the rewards for them. What they have only seen is taming's.
package guide

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/evolution"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved. Its lists only grow, and keep what has left the content.
type Record struct {
	Plain      []content.EntityID    `json:"ownedPlain,omitempty"`
	Shimmering []content.EntityID    `json:"ownedShimmering,omitempty"`
	Evolved    []content.EntityID    `json:"evolvedInto,omitempty"`
	Claimed    []content.MilestoneID `json:"milestonesClaimed,omitempty"`
}

// Feature is the field guide.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{})

// Guide holds the collections of the players on a map.
type Guide struct {
	world      *world.World
	commits    *commit.Commits
	items      *item.Items
	pets       *pet.Pets
	taming     *taming.Taming
	evolutions *evolution.Evolutions
	books      world.Table[book]

	// species has one page for each form, with no homes, and milestones those that can be reached.
	species    []content.GuidePage
	milestones []milestone
	// pages is nil until a command needs it.
	pages []content.GuidePage
}

// book is one player's field guide.
type book struct {
	Record
	// shown is replaced whenever the record or the content changes.
	shown *game.Collection
}

func start(h *feature.Host) *Guide {
	g := &Guide{
		world: h.World, commits: h.Commits, items: feature.Get[item.Items](h), pets: feature.Get[pet.Pets](h),
		taming: feature.Get[taming.Taming](h), evolutions: feature.Get[evolution.Evolutions](h),
	}
	g.readContent()
	h.World.Track(&g.books)
	feature.Keep(h, g.join, func(player *world.Entity) *Record { return &g.books.Get(player).Record })
	world.On(h.World, func(world.Reloaded) {
		g.readContent()
		for player, b := range g.books.All() {
			g.credit(player, b)
			g.update(player, b)
		}
	})
	world.On(h.World, func(e evolution.Evolved) {
		if b := g.books.Get(e.Player); b != nil && gain(&b.Evolved, e.Into) {
			g.watch(e.Player, b)
			g.update(e.Player, b)
		}
	})
	g.informQuests(feature.Get[quest.Quests](h))
	h.Step(feature.Watch, g.step)
	h.Panel(g.panel)
	feature.Intent(h, func(player *world.Entity, m *game.ClaimMilestone) error { return g.claim(player, m.Milestone) })
	h.Command("/guide", g.command)
	return g
}

// informQuests counts evolutions and species towards quests, which come before both features.
func (g *Guide) informQuests(quests *quest.Quests) {
	world.On(g.world, func(e evolution.Evolved) { quests.Note(e.Player, content.ObjectiveEvolve, "") })
	quests.Credit(content.ObjectiveEvolve, func(player *world.Entity, _ content.Objective) int { return len(g.books.Get(player).Evolved) })
	quests.Credit(content.ObjectiveOwn, func(player *world.Entity, _ content.Objective) int {
		return count(g.species, g.books.Get(player), content.GoalOwned)
	})
}

func (g *Guide) readContent() {
	g.species, g.pages = nil, nil
	for _, page := range g.world.Catalog.PagesWithoutHomes() {
		if !g.lists(page.Form) {
			g.species = append(g.species, page)
		}
	}
	g.milestones = g.reachable()
}

func (g *Guide) lists(form content.EntityID) bool {
	return slices.ContainsFunc(g.species, func(page content.GuidePage) bool { return page.Form == form })
}

// join credits a save from before the collection with what it has tamed, and any save with what it holds.
func (g *Guide) join(player *world.Entity, r *Record) {
	b := g.books.Set(player, &book{Record: *r})
	b.shown = g.collection(b)
	if len(b.Plain)+len(b.Shimmering) == 0 {
		for _, mob := range g.taming.Of(player).Tamed {
			if rule := g.world.Catalog.RuleFor(mob); rule != nil {
				mob = g.world.Catalog.Species[rule.Species].Entity
			}
			gain(&b.Plain, mob)
		}
	}
	g.credit(player, b)
	g.update(player, b)
}

// step looks only at those with a commit under way, since no pet arrives without one.
// The guide's entry is then stored with the pet, however it came.
func (g *Guide) step() {
	for player, b := range g.books.All() {
		if g.commits.Outbox(player).Waiting() {
			g.watch(player, b)
		}
	}
}

// watch credits a player's pets, and tells of each that is new.
func (g *Guide) watch(player *world.Entity, b *book) {
	news := g.credit(player, b)
	if news == nil {
		return
	}
	for _, p := range news {
		switch kind, _ := g.world.Catalog.PetKind(p.PetKindID); {
		case !g.lists(kind.Template.ID):
		case p.Shimmering:
			g.world.Tell(player, notice.GuideGainsShimmering(kind.Name))
		case !b.shown.Owns(kind.Template.ID):
			g.world.Tell(player, notice.GuideGains(kind.Name, count(g.species, b, content.GoalOwned), len(g.species)))
		}
	}
	g.update(player, b)
}

// credit notes every pet that a player has, wherever it is, and returns those whose form or colour is new.
func (g *Guide) credit(player *world.Entity, b *book) (news []*world.Pet) {
	pets, belongings := slices.Concat(g.pets.Of(player).Pets, g.pets.Stabled(player)), g.items.Of(player)
	for _, stack := range belongings.Bag {
		pets = append(pets, stack.Pet)
	}
	for _, letter := range belongings.Mail {
		pets = append(pets, letter.Holds.Pet)
	}
	for _, p := range pets {
		if p == nil {
			continue
		}
		colour := &b.Plain
		if p.Shimmering {
			colour = &b.Shimmering
		}
		if kind, ok := g.world.Catalog.PetKind(p.PetKindID); ok && gain(colour, kind.Template.ID) {
			news = append(news, p)
		}
	}
	return news
}

// gain reports whether the form is new to the list.
func gain(list *[]content.EntityID, form content.EntityID) bool {
	if slices.Contains(*list, form) {
		return false
	}
	*list = append(*list, form)
	return true
}

func (g *Guide) collection(b *book) *game.Collection {
	c := &game.Collection{Plain: b.Plain, Shimmering: b.Shimmering, Evolved: b.Evolved}
	for _, m := range g.milestones {
		c.Milestones = append(c.Milestones, m.progress(b))
	}
	return c
}

// update has a book shown afresh, and tells of each milestone that has just been reached.
func (g *Guide) update(player *world.Entity, b *book) {
	before := b.shown.Milestones
	b.shown = g.collection(b)
	for i, now := range b.shown.Milestones {
		if now.Waits() && !slices.ContainsFunc(before, func(was game.MilestoneProgress) bool { return was.ID == now.ID && was.Waits() }) {
			g.world.Tell(player, notice.MilestoneReached(g.milestones[i].Name))
		}
	}
	player.Touch()
}

func (g *Guide) panel(player *world.Entity) feature.Panel {
	var sent feature.Sent[*game.Collection]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if shown := g.books.Get(player).shown; sent.Update(shown) {
			screen.Frame.Add(shown)
		}
	}}
}
