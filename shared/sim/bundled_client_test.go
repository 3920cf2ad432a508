package sim_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/terrain"
)

// realm serves bots. Unlike simtest it audits no saves, which would take most
// of the time of their millions of ticks.
type realm struct {
	t       *testing.T
	catalog *content.Catalog
	seed    uint64
	elapsed time.Duration
	// current is the map that the bots are on. Only a lone bot may leave it.
	current content.MapID
	sims    map[content.MapID]*sim.Sim
	bots    []*bot
}

// bot is a client: it knows what its frames tell it, and acts by messages.
type bot struct {
	realm *realm
	id    protocol.ID
	seq   uint16

	tick      uint32
	seen      map[protocol.ID]*sighting
	moved     protocol.Moved
	status    protocol.Status
	target    protocol.Target
	channel   protocol.Channel
	roster    protocol.Roster
	bag       protocol.Bag
	sheet     protocol.Sheet
	quests    protocol.Quests
	guide     protocol.Guide
	readyAt   map[content.AbilityID]time.Duration
	known     []content.AbilityID
	refusal   string
	deaths    int
	witnessed []protocol.Happening // on the last tick
}

type sighting struct {
	protocol.Appear
	at, step terrain.Point
	vitals   protocol.Vitals
	gone     bool
}

func (s *sighting) health() float64 { return float64(s.vitals.HP) / float64(s.vitals.MaxHP) }

func newRealm(t *testing.T, catalog *content.Catalog, seed uint64) *realm {
	return &realm{t: t, catalog: catalog, seed: seed, current: catalog.World.StartMap, sims: map[content.MapID]*sim.Sim{}}
}

func (r *realm) sim() *sim.Sim {
	if r.sims[r.current] == nil {
		r.sims[r.current] = sim.New(r.catalog, r.current, r.seed)
	}
	return r.sims[r.current]
}

func (r *realm) join(name string, class formula.Class, role protocol.Role) *bot {
	c, err := sim.NewCharacter(r.catalog, name, class)
	if err != nil {
		r.t.Fatal(err)
	}
	b := &bot{realm: r, id: r.sim().Join(c, role), readyAt: map[content.AbilityID]time.Duration{}}
	r.bots = append(r.bots, b)
	r.step()
	return b
}

func (r *realm) step() {
	r.elapsed += motion.Tick
	s := r.sim()
	outcome := s.Step(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).Add(r.elapsed))
	if len(outcome.Warnings) > 0 {
		r.t.Fatal(outcome.Warnings)
	}
	for _, save := range outcome.Saves {
		s.Saved(save.Player, save.Character.Revision())
	}
	for _, b := range r.bots {
		b.receive(s)
		if slices.Contains(outcome.Departures, b.id) {
			c := s.Leave(b.id)
			r.current = c.MapIn(r.catalog)
			b.id = r.sim().Join(c, protocol.RolePlayer)
			r.step()
		}
	}
}

func (r *realm) wait(d time.Duration) {
	for range d / motion.Tick {
		r.step()
	}
}

func (b *bot) send(m protocol.Message) { b.realm.sim().Command(b.id, m) }

// do sends messages, and runs until they have been answered.
func (b *bot) do(messages ...protocol.Message) {
	b.refusal = ""
	for _, m := range messages {
		b.send(m)
	}
	b.realm.wait(3 * motion.Tick)
}

// must is do for messages that may not be refused.
func (b *bot) must(messages ...protocol.Message) {
	b.realm.t.Helper()
	if b.do(messages...); b.refusal != "" {
		b.realm.t.Fatalf("%+v was refused: %s", messages[len(messages)-1], b.refusal)
	}
}

func (b *bot) self() *sighting { return b.seen[b.id] }

// find returns what is in view and fits, in a fixed order.
func (b *bot) find(fits func(*sighting) bool) (found []*sighting) {
	for _, id := range slices.Sorted(maps.Keys(b.seen)) {
		if fits(b.seen[id]) {
			found = append(found, b.seen[id])
		}
	}
	return found
}

// useAbility uses the first ability on the action bar that is ready, affordable
// and of some use. It heals only below 60% health.
func (b *bot) useAbility() {
	if b.channel != (protocol.Channel{}) {
		return
	}
	for _, id := range b.known {
		a := b.realm.catalog.Abilities[id]
		idle := a.Has(content.EffectSneak) || a.Effects[0].Type == content.EffectHeal && b.self().health() > 0.6
		if !idle && b.realm.elapsed >= b.readyAt[id] && float64(b.status.Mana) >= float64(a.Cost)*float64(b.status.MaxMana) {
			b.send(&protocol.Cast{Ability: id})
			return
		}
	}
}

func (b *bot) receive(s *sim.Sim) {
	var frame protocol.Frame
	s.View(b.id, &frame)
	messages, err := protocol.Decode(frame.AppendTo(nil))
	if err != nil {
		b.realm.t.Fatal(err)
	}
	b.witnessed = b.witnessed[:0]
	for _, m := range messages {
		b.applyToWorld(m)
		b.applyToSelf(m)
	}
}

func (b *bot) applyToWorld(message protocol.Message) {
	switch m := message.(type) {
	case *protocol.Enter:
		for _, s := range b.seen {
			s.gone = true
		}
		b.seen, b.tick = map[protocol.ID]*sighting{}, 0
	case *protocol.Tick:
		for _, s := range b.seen {
			n := int32(m.N - b.tick)
			s.at = s.at.Add(terrain.Point{X: n * s.step.X, Y: n * s.step.Y, Z: n * s.step.Z})
		}
		b.tick = m.N
	case *protocol.Appear:
		if b.seen[m.ID] == nil {
			b.seen[m.ID] = &sighting{}
		}
		b.seen[m.ID].Appear = *m
	case *protocol.Course:
		b.seen[m.ID].at, b.seen[m.ID].step = m.At, m.Step
	case *protocol.Vitals:
		b.seen[m.ID].vitals = *m
	case *protocol.Vanish:
		b.seen[m.ID].gone = true
		delete(b.seen, m.ID)
	case *protocol.Happening:
		if b.witnessed = append(b.witnessed, *m); m.Deed == protocol.DeedDeath && m.Target == b.id {
			b.deaths++
		}
	}
}

func (b *bot) applyToSelf(message protocol.Message) {
	switch m := message.(type) {
	case *protocol.Moved:
		b.moved = *m
	case *protocol.Status:
		b.status = *m
	case *protocol.Target:
		b.target = *m
	case *protocol.Channel:
		b.channel = *m
	case *protocol.Roster:
		b.roster = *m
	case *protocol.Bag:
		b.bag = *m
	case *protocol.Sheet:
		b.sheet = *m
	case *protocol.Quests:
		b.quests = *m
	case *protocol.Guide:
		b.guide = *m
	case *protocol.Abilities:
		b.known = b.known[:0]
		for _, r := range m.Known {
			b.known = append(b.known, r.Ability)
			b.readyAt[r.Ability] = b.realm.elapsed + time.Duration(r.WaitMillis)*time.Millisecond
		}
	case *protocol.Line:
		if m.Voice == protocol.VoiceRefusal {
			b.refusal = m.Text
		}
	}
}
