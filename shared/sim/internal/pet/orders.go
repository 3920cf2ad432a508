package pet

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// ErrPetsOff refuses what needs the pets feature.
const ErrPetsOff = world.Refusal("Pets are switched off on this server.")

const errNoneOut = world.Refusal("You have no pet out.")

// Named returns an owner's pet by its name in any letter case.
func (m *Manager) Named(owner *world.Entity, name string) (*world.Pet, error) {
	if p := m.Of(owner).named(name); p != nil {
		return p, nil
	}
	return nil, world.Refuse("You have no pet named %q.", shorten(name, 2*maxName))
}

// Identified returns an owner's pet by its id.
func (m *Manager) Identified(owner *world.Entity, id protocol.PetID) (*world.Pet, error) {
	if p := m.Of(owner).find(id); p != nil {
		return p, nil
	}
	return nil, world.Refusal("That pet is not in your roster.")
}

// CheckRoom refuses when an owner's roster is full.
func (m *Manager) CheckRoom(owner *world.Entity) error {
	if limit := m.world.Tuning().Pets.RosterCap; len(m.Of(owner).Pets) >= limit {
		return world.Refuse("Your roster is full: it holds %d pets. Release one first.", limit)
	}
	return nil
}

// Adopt puts a pet that is nowhere else into a roster that has room. The first
// pet of a roster is summoned.
func (m *Manager) Adopt(owner *world.Entity, p *world.Pet) {
	r := m.rosters.Get(owner)
	p.Name = r.uniqueName(p.Name)
	if r.Pets = append(r.Pets, p); len(r.Pets) == 1 {
		r.Active = new(p.ID)
	}
	m.world.Emit(world.Entrusted{Player: owner})
}

// Unpack moves the pet that a bag slot holds into the roster.
func (m *Manager) Unpack(owner *world.Entity, ref protocol.SlotRef) error {
	stack, err := m.items.Part(owner, ref, 1)
	if err != nil {
		return err
	}
	if err := m.CheckRoom(owner); err != nil {
		return err
	}
	p := stack.Pet
	if p == nil {
		if p = m.CreateFor(owner, m.world.Catalog.Items[stack.Item]); p == nil {
			return world.Refuse("%s holds no pet.", m.items.Name(stack.Item))
		}
	}
	m.items.TakeFrom(owner, int(ref.Slot), 1)
	m.Adopt(owner, p)
	m.world.Tell(owner, protocol.VoiceReward, "%s joins your roster.", p.Name)
	return nil
}

// CreateFor makes the level 1 pet of a pet item that was not filled by a tame.
// It returns nil for any other item.
func (m *Manager) CreateFor(owner *world.Entity, def *content.Item) *world.Pet {
	if def == nil || def.Type != content.ItemPet {
		return nil
	}
	kind, ok := RareKind(m.world.Catalog, def.PetDefinition)
	if !ok {
		return nil
	}
	return m.Create(owner, kind, 1)
}

// Summon makes p the active pet, dismissing the one that is out.
func (m *Manager) Summon(owner *world.Entity, p *world.Pet) error {
	if !m.world.Tuning().Features.Pets {
		return ErrPetsOff
	}
	switch m.Describe(owner, p).Status {
	case protocol.PetActive:
		return world.Refuse("%s is already out.", p.Name)
	case protocol.PetDead:
		return world.Refuse("%s has fallen. Resurrect it first.", p.Name)
	case protocol.PetDormant:
		return dormant(p)
	}
	r := m.rosters.Get(owner)
	m.putAway(r)
	r.Active = new(p.ID)
	m.world.Tell(owner, protocol.VoiceSystem, "You summon %s.", p.Name)
	m.bringOut(owner, r)
	return nil
}

func dormant(p *world.Pet) error {
	return world.Refuse("%s is dormant until its kind returns to this world.", p.Name)
}

// Dismiss sends the active pet to rest, exactly as it is.
func (m *Manager) Dismiss(owner *world.Entity) error {
	r := m.rosters.Get(owner)
	p := r.active()
	if p == nil {
		return errNoneOut
	}
	m.putAway(r)
	r.Active = nil
	m.world.Tell(owner, protocol.VoiceSystem, "You dismiss %s.", p.Name)
	return nil
}

// Resurrect brings a fallen pet back, resting.
func (m *Manager) Resurrect(owner *world.Entity, p *world.Pet) error {
	switch info := m.Describe(owner, p); {
	case info.Status == protocol.PetDormant:
		return dormant(p)
	case info.Status != protocol.PetDead:
		return world.Refuse("%s has not fallen.", p.Name)
	case info.ReviveIn > 0:
		return world.Refuse("%s can be resurrected in %d s.", p.Name, info.ReviveIn)
	default:
		share := float64(m.world.Tuning().Pets.ResurrectHealth)
		p.HP, p.ReviveAt = max(1, int(math.Ceil(float64(info.MaxHP)*share))), 0
		m.world.Tell(owner, protocol.VoiceReward, "%s is back on its feet, and resting.", p.Name)
		return nil
	}
}

// Rename gives a pet a name that no other in the roster has.
func (m *Manager) Rename(owner *world.Entity, p *world.Pet, name string) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	if other := m.Of(owner).named(name); other != nil && other != p {
		return world.Refuse("You already have a pet named %s.", other.Name)
	}
	m.world.Tell(owner, protocol.VoiceSystem, "%s is now called %s.", p.Name, name)
	p.Name = name
	m.Refresh(owner)
	return nil
}

// Release frees pets of an owner's roster for good.
func (m *Manager) Release(owner *world.Entity, pets ...*world.Pet) {
	r := m.rosters.Get(owner)
	m.world.Emit(world.Entrusted{Player: owner})
	if slices.Contains(pets, r.active()) {
		m.putAway(r)
		r.Active = nil
	}
	r.Pets = slices.DeleteFunc(r.Pets, func(p *world.Pet) bool {
		if !slices.Contains(pets, p) {
			return false
		}
		m.world.Tell(owner, protocol.VoiceSystem, "You release %s into the wild.", p.Name)
		return true
	})
}

// SetStance says when a pet fights. With no pet it means the active one.
func (m *Manager) SetStance(owner *world.Entity, p *world.Pet, stance protocol.Stance) error {
	if !slices.Contains(protocol.Stances(), stance) {
		return world.Refusal("The stances are assist, defend, passive and gentle.")
	}
	if p == nil {
		p = m.Of(owner).active()
	}
	if p == nil {
		return errNoneOut
	}
	p.Stance = stance
	m.world.Tell(owner, protocol.VoiceSystem, "%s's stance is now %s.", p.Name, stance)
	return nil
}
