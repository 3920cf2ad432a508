// Package evolution lets a pet take a later form, when its owner chooses.
package evolution

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/trade"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Evolved says that a player's pet has taken a later form.
type Evolved struct {
	world.Past
	Player     *world.Entity
	Pet        game.PetID
	From, Into content.EntityID
}

// Evolutions holds what the players on a map have been told of their pets.
type Evolutions struct {
	world      *world.World
	commits    *commit.Commits
	items      *item.Items
	combat     *combat.Combat
	pets       *pet.Pets
	conditions *condition.Conditions
	trades     *trade.Trades
	records    world.Table[Record]
}

// waysOf returns none for a pet that is dormant, or while pets are switched off.
func (e *Evolutions) waysOf(p *world.Pet) []content.Evolution {
	if kind, ok := e.world.Catalog.PetKind(p.PetKindID); ok && e.world.Tuning().Features.Pets {
		return kind.Template.Evolves
	}
	return nil
}

func (e *Evolutions) formOf(way content.Evolution) content.PetKind {
	return e.world.Catalog.FormOf(e.world.Catalog.Entities[way.Into])
}

// progress leaves MaxHP out.
func (e *Evolutions) progress(player *world.Entity, p *world.Pet, way content.Evolution) game.Evolution {
	return game.Evolution{
		Pet: p.ID, Into: way.Into, HasLevel: p.Level >= way.Level, HasItem: way.Item == "" || e.items.Count(player, way.Item) > 0,
		HasCondition: e.conditions.Meets(way.Condition, player),
	}
}

// Needs lists the requirements of a way that met does not have.
func (e *Evolutions) Needs(way content.Evolution, met game.Evolution) *notice.Notice {
	var needs []*notice.Notice
	if !met.HasLevel && way.Level > 1 {
		needs = append(needs, notice.NeedsLevel(way.Level))
	}
	if !met.HasItem && way.Item != "" {
		needs = append(needs, notice.Named(e.items.Name(way.Item)))
	}
	if !met.HasCondition && way.Condition.Test != nil {
		needs = append(needs, notice.NeedsCondition(way.Explained()))
	}
	if needs == nil {
		return notice.NeedsNothing
	}
	return notice.Joined(needs)
}

func (e *Evolutions) intend(player *world.Entity, m *game.Evolve) error {
	p, err := e.pets.Identified(player, m.Pet)
	if err != nil {
		return err
	}
	return e.evolve(player, p, string(m.Into))
}

// command takes NAME, or NAME into FORM. A name may have an "into" of its own.
func (e *Evolutions) command(player *world.Entity, typed string) error {
	p, err := e.pets.Typed(player, typed)
	if err == nil {
		return e.evolve(player, p, "")
	}
	parts := words.Split(typed)
	for i := len(parts) - 2; i > 0; i-- {
		if !strings.EqualFold(parts[i], "into") {
			continue
		}
		if p, err = e.pets.Named(player, strings.Join(parts[:i], " ")); err == nil {
			return e.evolve(player, p, strings.Join(parts[i+1:], " "))
		}
	}
	return err
}

// choose finds a way by the id or the name of its form. With no form it takes the only way.
func (e *Evolutions) choose(p *world.Pet, kind content.PetKind, form string) (none content.Evolution, _ error) {
	meant := func(k content.PetKind) bool { return form == string(k.Template.ID) || strings.EqualFold(form, k.Name) }
	ways := kind.Template.Evolves
	if i := slices.IndexFunc(ways, func(way content.Evolution) bool { return meant(e.formOf(way)) }); i >= 0 {
		return ways[i], nil
	}
	var names []*notice.Notice
	for _, way := range ways {
		names = append(names, notice.Named(e.formOf(way).Name))
	}
	switch {
	case meant(kind):
		return none, notice.EvolvedAlready(p.Name, kind.Name)
	case len(ways) == 0:
		return none, notice.NoEvolution(p.Name)
	case form != "":
		return none, notice.NoSuchForm(p.Name, notice.Joined(names))
	case len(ways) > 1:
		return none, notice.ChooseForm(p.Name, notice.Joined(names))
	}
	return ways[0], nil
}

// checkMoment refuses while a change of form would be unfair to somebody: it heals, and it alters an offer.
func (e *Evolutions) checkMoment(player *world.Entity, p *world.Pet) error {
	switch out, outPet := e.pets.Out(player); {
	case !player.Alive():
		return notice.YouAreFallen
	case p.HP == 0:
		return notice.ResurrectFirst(p.Name)
	case outPet == p && out.Rival != nil:
		return notice.EvolveInADuel(p.Name)
	case e.combat.Embattled(player) || outPet == p && e.combat.Fighting(out):
		return notice.EvolveInAFight
	case e.trades.Offered(player, game.GoodsID{Pet: p.ID}) > 0:
		return notice.EvolveOnOffer(p.Name)
	}
	return nil
}

func (e *Evolutions) evolve(player *world.Entity, p *world.Pet, form string) error {
	w := e.world
	kind, awake := w.Catalog.PetKind(p.PetKindID)
	if !w.Tuning().Features.Pets {
		return notice.PetsOff
	}
	if !awake {
		return notice.Dormant(p.Name)
	}
	way, err := e.choose(p, kind, form)
	if err != nil {
		return err
	}
	grown := e.formOf(way)
	if met := e.progress(player, p, way); !met.Ready() {
		return notice.EvolutionNeeds(p.Name, grown.Name, e.Needs(way, met))
	}
	if err := e.checkMoment(player, p); err != nil {
		return err
	}

	e.commits.Together(player)
	if way.Item != "" {
		_ = e.items.Take(player, way.Item, 1) // progress has counted it
		w.Tell(player, notice.EvolvedWith(p.Name, e.items.Goods(item.Stack{Item: way.Item, Count: 1})))
	}
	e.pets.Transform(player, p, grown)
	e.commits.Note(player, game.EventEvolved, p)
	w.Tell(player, notice.Evolved(p.Name, grown.Name))
	if out, outPet := e.pets.Out(player); outPet == p {
		w.ShowStored(game.Happening{Deed: game.DeedEvolved}, player, out)
	}
	w.Emit(Evolved{Player: player, Pet: p.ID, From: kind.Template.ID, Into: way.Into})
	return nil
}
