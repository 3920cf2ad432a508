// Package pet owns tamed creatures. The Manager keeps rosters; the Coordinator
// drives the pets that are out.
package pet

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved of a player's pets.
type Record struct {
	Pets []*world.Pet `json:"pets"`
	// Active is the pet that is out whenever it can be, or nil.
	Active *game.PetID `json:"activePetId"`
}

func (r *Record) find(id game.PetID) *world.Pet {
	if i := slices.IndexFunc(r.Pets, func(p *world.Pet) bool { return p.ID == id }); i >= 0 {
		return r.Pets[i]
	}
	return nil
}

func (r *Record) active() *world.Pet {
	if r.Active == nil {
		return nil
	}
	return r.find(*r.Active)
}

type roster struct {
	Record
	// out is the pet in the world and outPet its record, or both are nil.
	out    *world.Entity
	outPet *world.Pet
	// sparringLevel is the level that out fights at while it has a Rival.
	sparringLevel int
	// unstored holds the pets that are too new to come out: a crash could still take them back.
	unstored []*world.Pet
	// relieved is the pet that was out when tick relievedAt began, if it was put away on it.
	relieved   *world.Pet
	relievedAt world.Tick
}

// Manager holds the rosters of the players on a map.
type Manager struct {
	world   *world.World
	commits *commit.Commits
	combat  *combat.Combat
	items   *item.Items
	rosters world.Table[roster]
	verbs   map[string]Verb
	// firstForms is by evolved form.
	firstForms map[content.EntityID]content.PetKind
	// Stabled is set by the feature that owns stables. Their pets' names are taken.
	Stabled func(owner *world.Entity) []*world.Pet
}

// forget takes an owner's pet along when they leave.
func (m *Manager) forget(e *world.Entity) {
	if r := m.rosters.Get(e); r != nil {
		m.putAway(r)
	}
}

// Of returns an owner's record, to be read and not changed.
func (m *Manager) Of(owner *world.Entity) *Record { return &m.rosters.Get(owner).Record }

// Out returns an owner's pet in the world and its record, or nils.
func (m *Manager) Out(owner *world.Entity) (*world.Entity, *world.Pet) {
	r := m.rosters.Get(owner)
	return r.out, r.outPet
}

// Refresh applies a change of content or of the owner's level to the pet that is out.
func (m *Manager) Refresh(owner *world.Entity) {
	r := m.rosters.Get(owner)
	if r == nil || r.out == nil {
		return
	}
	if kind, ok := m.kindOf(r.outPet); ok && m.world.Tuning().Features.Pets {
		m.shape(r.out, r.outPet, kind)
		m.world.Restyle(r.out)
	} else {
		m.putAway(r)
	}
}

// bringOut puts the active pet in the world if it is not there and can be.
func (m *Manager) bringOut(owner *world.Entity, r *roster) {
	if r.out != nil || !m.world.Tuning().Features.Pets {
		return
	}
	p := r.active()
	if p == nil || p.HP == 0 || slices.Contains(r.unstored, p) {
		return
	}
	kind, ok := m.kindOf(p)
	if !ok {
		return
	}
	e := &world.Entity{
		Kind: game.KindPet, Owner: owner, Vitals: &p.Vitals,
		Body: motion.Body{At: motion.Station(m.world.Ground, owner.Body), Facing: owner.Body.Facing},
	}
	m.shape(e, p, kind)
	r.out, r.outPet = m.world.Add(e), p
	m.combat.Join(e)
	owner.Touch()
	m.world.Show(game.Happening{Deed: game.DeedSummon}, owner, e)
}

func (m *Manager) shape(e *world.Entity, p *world.Pet, kind content.PetKind) {
	e.Name, e.Template, e.Class, e.Nature = p.Name, kind.Template, kind.Template.Class, p.Nature
	e.Level, e.ShownLevel = m.FightingLevel(e.Owner, p), p.Level
	scale := 1.0
	if e.Rival != nil {
		e.Level, scale = m.rosters.Get(e.Owner).sparringLevel, m.world.Tuning().Duels.DamageMultiplier
	}
	e.Skills = slices.DeleteFunc(slices.Clone(kind.Template.PetAbilities), func(id content.AbilityID) bool {
		return m.world.Catalog.Abilities[id].Level > e.Level
	})
	quirks := m.world.QuirkEffects(p.Nature)
	e.Owner.Quirked = quirks
	e.Outfit(statsAt(kind, e.Level, quirks))
	e.DamageScale = scale * kind.Template.Strength() * (1 + quirks.Damage) * m.world.Tuning().Pets.DamageMultipliers.At(e.Level)
}

// putAway takes the pet out of the world, and leaves which one is active alone.
func (m *Manager) putAway(r *roster) {
	if r.out == nil {
		return
	}
	if r.relieved == nil || r.relievedAt != m.world.Tick {
		r.relieved, r.relievedAt = r.outPet, m.world.Tick
	}
	m.world.Remove(r.out)
	r.out.Owner.Touch()
	r.out.Owner.Quirked = content.QuirkEffects{}
	r.out, r.outPet = nil, nil
}

// Fall starts the wait of a pet whose health has reached 0, unless that was in a duel.
func (m *Manager) Fall(e *world.Entity) {
	r := m.rosters.Get(e.Owner)
	if r == nil || r.out != e || e.Rival != nil {
		return
	}
	wait := m.world.Tuning().Pets.ResurrectSeconds
	wait -= math.Floor(wait * m.world.QuirkEffects(e.Nature).Revival)
	r.outPet.ReviveAt, r.Active = m.world.Now.Add(wait), nil
	m.putAway(r)
	m.world.Tell(e.Owner, notice.PetFell(e.Name, wait))
}

// Earn gives a kill's XP to the pet that fought for it: the one that was out
// when the tick began, and not in a duel.
func (m *Manager) Earn(owner *world.Entity, xp int) {
	r := m.rosters.Get(owner)
	p := r.outPet
	if r.relieved != nil && r.relievedAt == m.world.Tick {
		p = r.relieved
	}
	if p == nil || p == r.outPet && r.out.Rival != nil {
		return
	}
	before, xp := p.Level, m.world.Calendar.Boosted(xp)
	xp += formula.ShareOf(xp, m.world.QuirkEffects(p.Nature).XP)
	p.Level, p.XP = progress.Advance(m.world.Tuning().LevelXP, p.Level, p.XP, xp)
	if p.Level == before {
		return
	}
	m.world.Tell(owner, notice.PetLevelled(p.Name, p.Level))
	if p == r.outPet && r.out.Alive() {
		m.Refresh(owner)
		m.combat.Restore(r.out)
		m.world.Show(game.Happening{Deed: game.DeedLevel, Amount: int32(p.Level)}, nil, r.out)
	}
}
