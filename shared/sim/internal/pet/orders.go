package pet

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Named returns an owner's pet by its name in any letter case.
func (m *Manager) Named(owner *world.Entity, name string) (*world.Pet, error) {
	if p := named(m.Of(owner).Pets, name); p != nil {
		return p, nil
	}
	if p := named(m.Stabled(owner), name); p != nil {
		return nil, notice.InStable(p.Name)
	}
	return nil, notice.NoPetNamed(shorten(name, 2*maxName))
}

// Identified returns an owner's pet by its id.
func (m *Manager) Identified(owner *world.Entity, id game.PetID) (*world.Pet, error) {
	if p := m.Of(owner).find(id); p != nil {
		return p, nil
	}
	return nil, notice.NotInRoster
}

// CheckSpace refuses when an owner's roster is full.
func (m *Manager) CheckSpace(owner *world.Entity) error {
	if limit := m.world.Tuning().Pets.RosterCap; len(m.Of(owner).Pets) >= limit {
		return notice.RosterFull(notice.Count(limit))
	}
	return nil
}

// Adopt puts a pet that is nowhere else into a roster that has room. The first
// pet of a roster is summoned, unless it has fallen.
func (m *Manager) Adopt(owner *world.Entity, p *world.Pet) {
	r := m.rosters.Get(owner)
	p.Name = m.UniqueName(owner, p.Name)
	r.Pets = append(r.Pets, p)
	if len(r.Pets) == 1 && p.HP > 0 {
		r.Active = new(p.ID)
	}
	r.unstored = append(r.unstored, p)
	m.commits.Together(owner).Then(func() { r.unstored = r.unstored[1:] })
}

// Unpack moves the pet that a bag slot holds into the roster.
func (m *Manager) Unpack(owner *world.Entity, ref game.SlotRef) error {
	stack, err := m.items.Part(owner, ref, 1)
	if err != nil {
		return err
	}
	if err := m.CheckSpace(owner); err != nil {
		return err
	}
	p := stack.Pet
	if p == nil {
		if p = m.CreateFor(owner, m.world.Catalog.Items[stack.Item]); p == nil {
			return notice.HoldsNoPet(m.items.Name(stack.Item))
		}
	}
	m.items.TakeFrom(owner, int(ref.Slot), 1)
	m.world.Tell(owner, notice.Unpacked(m.items.Goods(stack), stack.Pet == nil))
	m.Adopt(owner, p)
	if stack.Pet == nil {
		m.commits.Note(owner, game.EventUnpacked, p)
	}
	m.world.Tell(owner, notice.PetJoined(p.Name))
	return nil
}

// CreateFor makes the level 1 pet of a pet item that was not filled by a tame.
// It returns nil for any other item.
func (m *Manager) CreateFor(owner *world.Entity, def *content.Item) *world.Pet {
	if def == nil || def.Type != content.ItemPet {
		return nil
	}
	kind, ok := m.world.Catalog.PetKind(def.PetDefinition.PetKind())
	if !ok {
		return nil
	}
	return m.Create(owner, kind, 1, m.world.RollNature(m.world.Dice.Natures))
}

// Summon makes p the active pet, dismissing the one that is out.
func (m *Manager) Summon(owner *world.Entity, p *world.Pet) error {
	if !m.world.Tuning().Features.Pets {
		return notice.PetsOff
	}
	switch m.Describe(owner, p).Status {
	case game.PetActive:
		return notice.AlreadyOut(p.Name)
	case game.PetDead:
		return notice.ResurrectFirst(p.Name)
	case game.PetDormant:
		return dormant(p)
	}
	r := m.rosters.Get(owner)
	m.putAway(r)
	r.Active = new(p.ID)
	m.world.Tell(owner, notice.Summoned(p.Name))
	m.bringOut(owner, r)
	return nil
}

func dormant(p *world.Pet) error {
	return notice.Dormant(p.Name)
}

// Dismiss sends the active pet to rest, exactly as it is.
func (m *Manager) Dismiss(owner *world.Entity) error {
	r := m.rosters.Get(owner)
	p := r.active()
	if p == nil {
		return notice.NoPetOut
	}
	m.putAway(r)
	r.Active = nil
	m.world.Tell(owner, notice.Dismissed(p.Name))
	return nil
}

// Resurrect brings a fallen pet back, resting.
func (m *Manager) Resurrect(owner *world.Entity, p *world.Pet) error {
	switch info := m.Describe(owner, p); {
	case info.Status == game.PetDormant:
		return dormant(p)
	case info.Status != game.PetDead:
		return notice.NotFallen(p.Name)
	case info.ReviveIn > 0:
		return notice.ResurrectLater(p.Name, int(info.ReviveIn))
	default:
		share := float64(m.world.Tuning().Pets.ResurrectHealth)
		p.HP, p.ReviveAt = max(1, int(math.Ceil(float64(info.MaxHP)*share))), 0
		m.world.Tell(owner, notice.Resurrected(p.Name))
		return nil
	}
}

// Rename gives a pet a name that no other in the roster or the stable has.
func (m *Manager) Rename(owner *world.Entity, p *world.Pet, name string) error {
	if err := m.world.CheckMute(owner); err != nil {
		return err
	}
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	if forbids := m.world.ForbidsName; forbids != nil && forbids(name) {
		return notice.PetNameFiltered
	}
	if other := named(m.kept(owner), name); other != nil && other != p {
		return notice.PetNameTaken(other.Name)
	}
	m.world.Tell(owner, notice.Renamed(p.Name, name))
	p.Name = name
	m.Refresh(owner)
	return nil
}

// Release frees pets of an owner's roster for good.
func (m *Manager) Release(owner *world.Entity, pets ...*world.Pet) {
	for _, p := range m.Of(owner).Pets {
		if slices.Contains(pets, p) {
			m.commits.NoteGone(owner, game.EventReleased, p)
			m.world.Tell(owner, notice.Released(p.Name))
		}
	}
	m.Surrender(owner, pets...)
}

// SetStance says when a pet fights. With no pet it means the active one.
func (m *Manager) SetStance(owner *world.Entity, p *world.Pet, stance game.Stance) error {
	if !slices.Contains(game.Stances(), stance) {
		return notice.UnknownStance
	}
	if p == nil {
		p = m.Of(owner).active()
	}
	if p == nil {
		return notice.NoPetOut
	}
	p.Stance = stance
	m.world.Tell(owner, notice.StanceSet(p.Name, string(stance)))
	return nil
}
