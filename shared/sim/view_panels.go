package sim

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// panels is the lists that a client has been sent. Each is rebuilt every tick
// and compared, so no feature has to remember to flag a change.
type panels struct {
	pets      sentList[protocol.Pet]
	active    sent[protocol.PetID]
	slots     sentList[protocol.Stack]
	letters   sentList[protocol.Letter]
	deadlines sentList[deadline]
	worn      sentList[protocol.Stack]
	standings sentList[content.Standing]
	numbers   sent[numbers]
	// guide is the length of the field guide's lists, which only grow.
	guide  sent[int]
	quests protocol.Quests
	dialog protocol.Dialog
}

// numbers is the part of a Sheet that is not a list.
type numbers struct {
	stats        formula.Stats
	weaponDamage float64
}

// deadline is a cooldown in a form that does not change while it runs.
type deadline struct {
	ability content.AbilityID
	ready   world.Moment
	seconds float64
}

// sentList is the last list of its kind that a client was sent, and the next being built.
type sentList[T comparable] struct {
	last, next []T
	known      bool
}

func (l *sentList[T]) add(value T) { l.next = append(l.next, value) }

// finish makes the built list the last, and reports whether it is news.
func (l *sentList[T]) finish() bool {
	changed := !l.known || !slices.Equal(l.last, l.next)
	l.last, l.next, l.known = l.next, l.last[:0], true
	return changed
}

func (s *Sim) viewPanels(p *player, f *protocol.Frame) {
	e, panels := p.Entity, &p.screen.panels

	var active protocol.PetID
	if _, out := s.pets.Out(e); out != nil {
		active = out.ID
	}
	for _, pet := range s.pets.Of(e).Pets {
		panels.pets.add(s.pets.Describe(e, pet))
	}
	if petsChanged, activeChanged := panels.pets.finish(), panels.active.update(active); petsChanged || activeChanged {
		f.Add(&protocol.Roster{Pets: panels.pets.last, Active: active})
	}

	belongings := s.items.Of(e)
	for _, stack := range belongings.Bag {
		panels.slots.add(s.describeStack(e, stack))
	}
	if panels.slots.finish() {
		f.Add(&protocol.Bag{Slots: panels.slots.last})
	}
	for _, letter := range belongings.Mail {
		panels.letters.add(protocol.Letter{ID: letter.ID, Subject: letter.Subject, Holds: s.describeStack(e, letter.Holds)})
	}
	if panels.letters.finish() {
		f.Add(&protocol.Mail{Letters: panels.letters.last})
	}
	s.viewAbilities(e, &panels.deadlines, f)
	s.viewSheet(e, panels, f)
	if r := s.taming.Of(e); panels.guide.update(len(r.Seen) + len(r.Tamed)) {
		f.Add(&protocol.Guide{Seen: r.Seen, Tamed: r.Tamed})
	}

	if dialog := s.dialog(p); !reflect.DeepEqual(dialog, panels.dialog) {
		panels.dialog = dialog
		f.Add(&panels.dialog)
	}
	// Markers ask every quest's condition, so they are only worked out now and
	// then, and whenever the player is about to hear of something.
	sc := &p.screen
	if !sc.questsKnown || sc.sync != nil || len(sc.lines) > 0 || (s.world.Tick+world.Tick(e.ID))%world.Round == 0 {
		if quests := s.quests.Log(e); !sc.questsKnown || !reflect.DeepEqual(quests, panels.quests) {
			panels.quests, sc.questsKnown = quests, true
			f.Add(&panels.quests)
		}
	}
}

func (s *Sim) viewSheet(e *world.Entity, panels *panels, f *protocol.Frame) {
	for _, slot := range content.Slots() {
		if stack, worn := s.items.Of(e).Equipment[slot]; worn {
			described := s.describeStack(e, stack)
			described.Gear.Slot = slot
			panels.worn.add(described)
		}
	}
	for faction, standing := range e.Standings {
		panels.standings.add(content.Standing{Faction: faction, Standing: standing})
	}
	slices.SortFunc(panels.standings.next, func(a, b content.Standing) int { return cmp.Compare(a.Faction, b.Faction) })
	worn, standings := panels.worn.finish(), panels.standings.finish()
	if panels.numbers.update(numbers{e.Stats, e.WeaponDamage}) || worn || standings {
		f.Add(&protocol.Sheet{
			Worn: panels.worn.last, Stats: e.Stats, WeaponDamage: e.WeaponDamage, CoreFaction: e.Faction, Standings: panels.standings.last,
		})
	}
}

func (s *Sim) describeStack(owner *world.Entity, stack item.Stack) protocol.Stack {
	described := protocol.Stack{Item: stack.Item, Count: int32(stack.Count), Value: s.items.Value(stack)}
	if gear := s.items.GearOf(stack); gear.Slot != "" || gear.ID != "" {
		described.Gear = gear
	}
	if stack.Pet != nil {
		described.Pet = s.pets.Describe(owner, stack.Pet)
	}
	return described
}

func (s *Sim) viewAbilities(e *world.Entity, deadlines *sentList[deadline], f *protocol.Frame) {
	deadlines.add(deadline{ready: s.taming.Of(e).ReadyAt, seconds: s.world.Tuning().Taming.CooldownSeconds})
	for _, a := range s.combat.Known(e) {
		deadlines.add(deadline{ability: a.ID, ready: e.Cooldowns[a.ID], seconds: a.CooldownSeconds})
	}
	if !deadlines.finish() {
		return
	}
	var all []protocol.Readiness
	for _, d := range deadlines.last {
		all = append(all, protocol.Readiness{
			Ability: d.ability, WaitMillis: int32(max(0, d.ready-s.world.Now)), CooldownMillis: int32(d.seconds * 1000),
		})
	}
	f.Add(&protocol.Abilities{Tame: all[0], Known: all[1:]})
}
