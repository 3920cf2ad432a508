package pet

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Pets is both halves of the feature.
type Pets struct {
	*Manager
	*Coordinator
}

// Feature is keeping pets, and what they do.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{
	New:  func(*content.Catalog, formula.Class) Record { return Record{Pets: []*world.Pet{}} },
	Owns: func(r *Record) feature.Holdings { return feature.Holdings{Pets: r.Pets} },
})

func start(h *feature.Host) *Pets {
	m := &Manager{world: h.World, commits: h.Commits, combat: feature.Get[combat.Combat](h), items: feature.Get[item.Items](h)}
	c := &Coordinator{world: h.World, combat: m.combat, manager: m}
	m.items.Pets, m.verbs = m, m.ownVerbs()
	h.World.Track(&m.rosters, &c.minds)
	m.traceLines()
	// The active pet comes out on the next tick.
	feature.Keep(h, func(owner *world.Entity, r *Record) { m.rosters.Set(owner, &roster{Record: *r}) }, m.Of)
	world.On(h.World, func(e world.Removed) { m.forget(e.Entity) })
	world.On(h.World, func(e progress.Levelled) { m.Refresh(e.Player) })
	world.On(h.World, func(world.Reloaded) {
		m.traceLines()
		for owner := range m.rosters.All() {
			m.Refresh(owner)
		}
	})
	world.On(h.World, func(death combat.Died) {
		m.Fall(death.Victim)
		for _, credit := range death.Credits {
			m.Earn(credit.Player, credit.XP)
		}
	})
	h.Step(feature.Think, c.step)
	feature.Get[selection.Selection](h).Detail(m.tellMatchup)
	h.Panel(m.panel)
	feature.Intent(h, m.order)
	h.Command("/pet", m.command)
	return &Pets{m, c}
}

func (m *Manager) panel(owner *world.Entity) feature.Panel {
	var pets feature.SentList[game.Pet]
	var active feature.Sent[game.PetID]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		var out game.PetID
		if _, p := m.Out(owner); p != nil {
			out = p.ID
		}
		for _, p := range m.Of(owner).Pets {
			pets.Add(m.Describe(owner, p))
		}
		if petsChanged, activeChanged := pets.Finish(), active.Update(out); petsChanged || activeChanged {
			screen.Frame.Add(&game.Roster{Pets: pets.Last, Active: out})
		}
	}}
}

func (m *Manager) order(player *world.Entity, order *game.PetOrder) error {
	var pets []*world.Pet
	for _, id := range order.Pets {
		found, err := m.Identified(player, id)
		if err != nil {
			return err
		}
		pets = append(pets, found)
	}
	switch verb := order.Verb; {
	case verb == game.PetDismiss:
		return m.Dismiss(player)
	case verb == game.PetSetStance && len(pets) == 0:
		return m.SetStance(player, nil, order.Stance)
	case verb == game.PetRelease && len(pets) > 0:
		m.Release(player, pets...)
		return nil
	case len(pets) != 1:
		return notice.ChooseOnePet
	case verb == game.PetSetStance:
		return m.SetStance(player, pets[0], order.Stance)
	case verb == game.PetSummon:
		return m.Summon(player, pets[0])
	case verb == game.PetResurrect:
		return m.Resurrect(player, pets[0])
	case verb == game.PetRename:
		return m.Rename(player, pets[0], order.Name)
	default:
		return notice.UnknownOrder
	}
}
