package sim

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

const errUnknownOrder = world.Refusal("This server does not know that order.")

type command struct {
	player  *player
	message protocol.Message
}

// Guard calls run, which carries out a player's command, and reports whether it
// returned. If not, the player is half changed: they are taken off the map
// unsaved, and their id must not be used again.
type Guard func(player protocol.ID, m protocol.Message, run func()) (ok bool)

// SetGuard lets a server recover from panics in commands.
func (s *Sim) SetGuard(guard Guard) { s.guard = guard }

// Command queues a player's intent, or a Sync, for the next Step. Nothing in it
// is trusted. Other kinds of message, and unknown players, are ignored.
func (s *Sim) Command(id protocol.ID, m protocol.Message) {
	p := s.player(id)
	if p == nil {
		return
	}
	if move, ok := m.(*protocol.Move); ok {
		p.inputs.Push(*move)
	} else {
		s.commands = append(s.commands, command{p, m})
	}
}

// runCommands settles after each one, so that the next sees all that it did.
func (s *Sim) runCommands() {
	for _, c := range s.commands {
		if !c.player.Present() {
			continue
		}
		if s.guard == nil {
			s.carryOut(c)
		} else if !s.guard(c.player.ID, c.message, func() { s.carryOut(c) }) {
			s.world.Remove(c.player.Entity)
			s.settle()
		}
	}
	clear(s.commands)
	s.commands = s.commands[:0]
}

func (s *Sim) carryOut(c command) {
	c.player.screen.panels.due = 0
	if err := s.run(c.player, c.message); err != nil {
		s.world.Tell(c.player.Entity, protocol.VoiceRefusal, "%s", err)
	}
	s.settle()
}

// run returns a refusal only if it has changed nothing.
func (s *Sim) run(p *player, message protocol.Message) error {
	switch m := message.(type) {
	case *protocol.Sync:
		p.screen.sync = &m.N
	case *protocol.Say:
		return s.chat(p, m.Text)
	case *protocol.Select:
		p.target = s.visible(p, m.Target)
	case *protocol.Attack:
		if m.Target == 0 {
			s.combat.Stop(p.Entity)
			return nil
		}
		return s.attack(p, s.visible(p, m.Target))
	case *protocol.Tame:
		if m.Target == 0 {
			return s.tame(p, s.selected(p))
		}
		return s.tame(p, s.visible(p, m.Target))
	case *protocol.Cast:
		return s.cast(p, func(a *content.Ability) bool { return a.ID == m.Ability })
	case *protocol.Loot:
		if m.Target != 0 && s.visible(p, m.Target) == nil {
			return world.Refusal("That loot is no longer there.")
		}
		return s.items.Loot(p.Entity, s.visible(p, m.Target))
	case *protocol.UseItem:
		return s.use(p, m.From)
	case *protocol.MoveItem:
		return s.items.Move(p.Entity, m.From, int(m.To))
	case *protocol.DropItem:
		return s.items.Drop(p.Entity, m.From)
	case *protocol.TakeMail:
		return s.items.TakeMail(p.Entity, m.Letter)
	case *protocol.EditedLayout:
		s.quests.Note(p.Entity, content.ObjectiveEditLayout, "")
	case *protocol.PetOrder:
		return s.orderPets(p, m)
	default:
		return s.deal(p, message)
	}
	return nil
}

// visible returns an entity if it is in the player's view, or nil.
func (s *Sim) visible(p *player, id protocol.ID) *world.Entity {
	e := s.world.Entity(id)
	if e == nil || e.Invisible() && !p.role.Builds() || e.Owner != p.Entity && !world.Within(p.Body.At, e.Body.At, protocol.ViewDistance) {
		return nil
	}
	return e
}

// selected returns the player's target, dropping one that is gone or out of view.
func (s *Sim) selected(p *player) *world.Entity {
	p.target = s.visible(p, world.IDOf(p.target))
	return p.target
}

func (s *Sim) attack(p *player, target *world.Entity) error {
	if err := s.combat.Attack(p.Entity, target); err != nil {
		return err
	}
	p.target = target
	p.attackOrders++
	return nil
}

func (s *Sim) tame(p *player, target *world.Entity) error {
	if p.destination != nil {
		return world.Refusal("You are on your way to another place.")
	}
	if err := s.taming.Begin(p.Entity, target); err != nil {
		return err
	}
	p.target = target
	return nil
}

func (s *Sim) cast(p *player, matches func(*content.Ability) bool) error {
	known := s.combat.Known(p.Entity)
	i := slices.IndexFunc(known, matches)
	switch {
	case i < 0:
		return world.Refusal("You don't know that ability.")
	case s.taming.Busy(p.Entity):
		return world.Refusal("You cannot use an ability while taming.")
	default:
		return s.combat.Use(p.Entity, known[i], s.selected(p))
	}
}

func (s *Sim) use(p *player, ref protocol.SlotRef) error {
	stack, err := s.items.Find(p.Entity, ref)
	if err != nil {
		return err
	}
	switch def := s.world.Catalog.Items[stack.Item]; {
	case ref.Worn != "":
		return s.items.Unequip(p.Entity, ref)
	case def != nil && def.WornAt() != "" && stack.Pet == nil:
		return s.items.Equip(p.Entity, ref)
	case stack.Pet != nil || def != nil && def.Type == content.ItemPet:
		return s.pets.Unpack(p.Entity, ref)
	case def != nil && def.Type == content.ItemTaming:
		return world.Refuse("%s is used by itself when you tame.", def.Name)
	default:
		return world.Refuse("%s cannot be used.", s.items.Name(stack.Item))
	}
}

func (s *Sim) orderPets(p *player, order *protocol.PetOrder) error {
	var pets []*world.Pet
	for _, id := range order.Pets {
		found, err := s.pets.Identified(p.Entity, id)
		if err != nil {
			return err
		}
		pets = append(pets, found)
	}
	switch verb := order.Verb; {
	case verb == protocol.PetDismiss:
		return s.pets.Dismiss(p.Entity)
	case verb == protocol.PetSetStance && len(pets) == 0:
		return s.pets.SetStance(p.Entity, nil, order.Stance)
	case verb == protocol.PetRelease && len(pets) > 0:
		s.pets.Release(p.Entity, pets...)
		return nil
	case len(pets) != 1:
		return world.Refusal("Choose one pet.")
	case verb == protocol.PetSetStance:
		return s.pets.SetStance(p.Entity, pets[0], order.Stance)
	case verb == protocol.PetSummon:
		return s.pets.Summon(p.Entity, pets[0])
	case verb == protocol.PetResurrect:
		return s.pets.Resurrect(p.Entity, pets[0])
	case verb == protocol.PetRename:
		return s.rename(p, pets[0], order.Name)
	default:
		return errUnknownOrder
	}
}
