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

// panelInterval is the longest wait, in ticks, for a change that comes with no
// command and no line, such as a pet's health returning.
const panelInterval = 10

// panels is the lists that a client has been sent. Each is rebuilt and
// compared, so no feature has to remember to flag a change.
type panels struct {
	// due is when they are next rebuilt, unless the content or the pet changes first.
	due     world.Tick
	catalog *content.Catalog
	out     *world.Entity

	pets      sentList[protocol.Pet]
	active    sent[protocol.PetID]
	slots     sentList[protocol.Stack]
	letters   sentList[protocol.Letter]
	deadlines sentList[deadline]
	worn      sentList[protocol.Stack]
	standings sentList[content.Standing]
	numbers   sent[numbers]
	// guide is the length of the field guide's lists, which only grow.
	guide       sent[int]
	questsDue   world.Tick
	questsKnown bool
	quests      protocol.Quests
	dialog      protocol.Dialog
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

	pet, out := s.pets.Out(e)
	if s.world.Tick < panels.due && len(p.screen.lines) == 0 && panels.catalog == s.world.Catalog && panels.out == pet && p.counter == nil {
		return
	}
	panels.catalog, panels.out = s.world.Catalog, pet
	panels.due = s.world.Tick + panelInterval - (s.world.Tick+world.Tick(e.ID))%panelInterval

	var active protocol.PetID
	if out != nil {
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

	if p.counter != nil || panels.dialog.Mob != 0 {
		s.viewDialog(p, f)
	}
	// Markers ask every quest's condition, so they are only worked out once a
	// round, and whenever the player is about to hear of something.
	if sc := &p.screen; s.world.Tick >= panels.questsDue || sc.sync != nil || slices.ContainsFunc(sc.lines, func(l protocol.Line) bool { return tellsOfBelongings(l.Voice) }) {
		panels.questsDue = s.world.Tick + world.Round
		if now := s.quests.Log(e); !sameQuests(&panels.quests, &now) || !panels.questsKnown {
			panels.quests, panels.questsKnown = now, true
			f.Add(&panels.quests)
		}
	}
}

func (s *Sim) viewDialog(p *player, f *protocol.Frame) {
	if now, last := s.dialog(p), &p.screen.panels.dialog; !reflect.DeepEqual(now, *last) {
		*last = now
		f.Add(last)
	}
}

func sameQuests(a, b *protocol.Quests) bool {
	return slices.Equal(a.Markers, b.Markers) && slices.Equal(a.Done, b.Done) && slices.EqualFunc(a.Active, b.Active, func(x, y protocol.QuestProgress) bool {
		return x.Quest == y.Quest && x.Ready == y.Ready && x.Order == y.Order && x.Lost == y.Lost && slices.Equal(x.Counts, y.Counts)
	})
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
