package simtest

import (
	"bytes"
	"crypto/sha256"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// audit compares each of a player's ticks with the one before.
type audit struct {
	before Saved
	// read is the save that before came from, past its revision.
	read []byte
	// resting is set while the player has no session, and so has the save that was read.
	resting bool
	// sent counts the commands for this tick, and notices is what the rules have reported in it.
	sent    int
	notices []*notice.Notice
	// unstoredTame is set from a tame until the tick after its commit is written.
	unstoredTame bool
	// released is the pets that a crash may have saved the release of.
	released []protocol.PetID
}

// note takes a notice on the tick that the rules report it.
func (p *Player) note(n *notice.Notice) {
	if p.Notices = append(p.Notices, n); !p.g.options.Unchecked {
		p.audit.notices = append(p.audit.notices, n)
		p.audit.unstoredTame = p.audit.unstoredTame || rules[n.ID()].pets > 0
	}
}

// rollBack starts again from the stored save after a crash, which must hold
// every pet that the player has been shown.
func (p *Player) rollBack() {
	p.audit = audit{before: p.parse(p.stored()), released: p.audit.released}
	shown := slices.Concat(p.Roster.Pets, p.Stable.Pets)
	for _, egg := range p.Stable.Eggs {
		shown = append(shown, protocol.Pet{ID: egg.Pet, Name: "an egg"})
	}
	for _, s := range p.Bag {
		shown = append(shown, s.Pet)
	}
	for _, letter := range p.Mail {
		shown = append(shown, letter.Holds.Pet)
	}
	for _, pet := range shown {
		if pet.ID != "" && !slices.Contains(p.audit.before.PetIDs(), pet.ID) && !slices.Contains(p.audit.released, pet.ID) {
			p.g.t.Fatalf("a crash lost %s, which %s had been shown", pet.Name, p.Name)
		}
	}
}

func (g *Game) checkInvariants() {
	playing, eventful := g.realm.Playing(), false
	before, after := make([]Saved, len(g.players)), make([]Saved, len(g.players))
	var notices []*notice.Notice
	for i, p := range g.players {
		a := &p.audit
		now, changed := p.reread(playing)
		before[i], after[i], notices = a.before, now, append(notices, a.notices...)
		if changed || len(a.notices) > 0 {
			eventful = true
			g.checkTotals(p.Name, before[i:i+1], after[i:i+1], a.notices)
			p.checkCauses(now)
			p.checkUses(now)
			p.checkStable(now)
			a.released = append(a.released, without(a.before.PetIDs(), now.PetIDs())...)
		}
		if p.present && p.Online() && !p.Lagging {
			p.checkWorld(now)
		}
		if a.before, a.notices, a.unstoredTame = now, nil, a.unstoredTame && g.unwritten(); p.present {
			a.sent = 0 // between two maps, commands wait
		}
	}
	if eventful {
		g.checkTotals("everybody", before, after, notices)
		checkUnique(g.t, "pet", petIDs(after))
		checkUnique(g.t, "piece of gear", gearIDs(after))
	}
}

// readSaves holds the saves that have been checked, by hash. Many games go through the same ones.
var readSaves sync.Map

// reread returns the player's save as it is now, and holds that loading it
// changes nothing. Most ticks leave it as it was, and then there is nothing to parse.
func (p *Player) reread(playing map[store.AccountID]sim.Character) (now Saved, changed bool) {
	a := &p.audit
	_, inSession := playing[p.account.ID]
	if a.resting && !inSession {
		return a.before, false
	}
	a.resting = !inSession
	doc := p.document(playing)
	_, state, _ := bytes.Cut(doc, []byte(`"name"`))
	if a.read != nil && bytes.Equal(state, a.read) {
		return a.before, false
	}
	a.read = state
	key := sha256.Sum256(state)
	if known, ok := readSaves.Load(key); ok {
		return known.(Saved), true
	}
	if c, err := sim.ParseCharacter(doc); err != nil || !bytes.Equal(c.JSON(), doc) {
		p.g.t.Fatalf("saving and loading changes %s: %v\n%s", p.Name, err, doc)
	}
	now = p.parse(doc)
	readSaves.Store(key, now)
	return now, true
}

// checkTotals holds that items, gold and pets change by exactly what the named rules have reported.
func (g *Game) checkTotals(whose string, before, after []Saved, notices []*notice.Notice) {
	if saved, reported := savedChange(before, after), reportedChange(g.Catalog(), notices, before, after); !saved.equal(reported) {
		g.t.Fatalf("the belongings of %s changed by %+v, but the rules reported %+v in %q", whose, saved, reported, notices)
	}
}

func checkUnique[ID ~string](t testing.TB, what string, ids []ID) {
	slices.Sort(ids)
	for i := 1; i < len(ids); i++ {
		if ids[i] == ids[i-1] {
			t.Fatalf("the %s %s is in two places", what, ids[i])
		}
	}
}

// checkCauses holds that a player's own deeds need a command, and that refused commands change nothing.
func (p *Player) checkCauses(now Saved) {
	a, refusals, unbidden := &p.audit, 0, false
	for _, n := range a.notices {
		r, named := rules[n.ID()]
		if unbidden = unbidden || r.unbidden; named && !r.unbidden && a.sent == 0 {
			p.g.t.Fatalf("%s asked for nothing, and yet: %s %q", p.Name, n.ID(), n)
		}
		if n.Voice() == protocol.VoiceRefusal {
			refusals++
		}
	}
	before := a.before
	if now.Active == "" {
		before.Active = "" // the pet may have fallen on this tick
	}
	if slices.ContainsFunc(a.notices, func(n *notice.Notice) bool { return n.ID() == "barGained" }) {
		before.ActionBar = now.ActionBar // a level may have come on this tick
	}
	if a.sent > 0 && refusals == a.sent && !unbidden && !reflect.DeepEqual(before, now) {
		p.g.t.Fatalf("a refused command changed %s from\n%+v to\n%+v", p.Name, before, now)
	}
}

// checkUses holds that an item is used only when its cooldown is over, that each use starts
// one, that nothing else ends one early, and that nothing is on the action bar twice.
func (p *Player) checkUses(now Saved) {
	g, used := p.g, map[string]bool{}
	for _, n := range p.audit.notices {
		if n.ID() != "consumed" && n.ID() != "fedToPet" {
			continue
		}
		item := g.Catalog().Items[notice.Arg[notice.Goods](n).Item]
		if item == nil {
			continue // a reload has come since
		}
		key := item.CooldownKey()
		if was, is := p.audit.before.ItemCooldowns[key], now.ItemCooldowns[key]; used[key] || is.Began < was.ReadyAt || is.ReadyAt <= is.Began {
			g.t.Fatalf("%s used %s, and its cooldown went from %+v to %+v", p.Name, item.Name, was, is)
		}
		used[key] = true
	}
	for key, was := range p.audit.before.ItemCooldowns {
		if was.ReadyAt > g.now.UnixMilli() && now.ItemCooldowns[key] != was {
			g.t.Fatalf("%s's cooldown of %s ended early", p.Name, key)
		}
	}
	for i, s := range now.ActionBar.Slots {
		if !s.Empty() && slices.Contains(now.ActionBar.Slots[:i], s) {
			g.t.Fatalf("%s has %+v on the action bar twice", p.Name, s)
		}
	}
}

// checkStable holds that no two pets of roster and stable share a name, that a stable grows only
// within its limit, that each egg spends two parents' fertility, and that none of that comes back.
func (p *Player) checkStable(now Saved) {
	g, before := p.g, p.audit.before
	var names []string
	spent, laid, stayed := 0, 0, 0
	for _, pet := range slices.Concat(now.Pets, now.Stable) {
		names = append(names, strings.ToLower(pet.Name))
		for _, was := range slices.Concat(before.Pets, before.Stable) {
			if was.ID == pet.ID && pet.Bred < was.Bred {
				g.t.Fatalf("%s's %s has regained fertility", p.Name, pet.Name)
			} else if was.ID == pet.ID {
				spent, stayed = spent+pet.Bred-was.Bred, stayed+1
			}
		}
	}
	checkUnique(g.t, "name", names)
	for _, n := range p.audit.notices {
		if n.ID() == "eggLaid" {
			laid++
		}
	}
	// A parent may have come or gone on this tick.
	if stayed == len(names) && stayed == len(before.Pets)+len(before.Stable) && spent != 2*laid {
		g.t.Fatalf("%s's pets spent %d fertility on %d eggs", p.Name, spent, laid)
	}
	if n := len(now.Stable); n > len(before.Stable) && n > g.Catalog().World.Stable.Capacity {
		g.t.Fatalf("%s's stable has grown to %d", p.Name, n)
	}
}

// checkWorld holds what must be true of all that a player sees.
func (p *Player) checkWorld(now Saved) {
	g := p.g
	area := g.Catalog().Maps[p.Map.ID]
	if area == nil {
		return // the player leaves it on this tick
	}
	// One who is lagging may not have heard of their id on this map.
	is := func(o *Player, id protocol.ID) bool {
		return o.present && (o.Lagging || o.Map.ID == area.ID && o.ID == id)
	}
	ground, holding, out := area.Grid(), false, map[protocol.ID]bool{}
	for i := range p.Entities {
		c := p.Creatures[p.Entities[i].ID]
		// A creature whose tame is not yet stored is only a picture, which a new map does not move.
		pictured := c.Tamer == p.ID && p.audit.unstoredTame
		if !ground.Fits(c.At) && !pictured {
			g.t.Fatalf("%s is inside an obstacle at %v", c.Name, c.At)
		}
		if c.Kind == protocol.KindPet {
			if out[c.Owner] || !is(g.named(c.OwnerName), c.Owner) {
				g.t.Fatalf("%s is out beside another pet, or with its owner offline", c.Name)
			}
			out[c.Owner] = true
		}
		if foe := p.Creatures[c.Foe]; foe != nil && !mayFight(c.Kind, foe.Kind) {
			g.t.Fatalf("%s is fighting %s", c.Name, foe.Name)
		}
		if c.Tamer == p.ID && !pictured {
			if holding || p.Channel.Left == 0 {
				g.t.Fatalf("%s is held by %s, whose attempt is %+v", c.Name, p.Name, p.Channel)
			}
			holding = true
		} else if c.Tamer != 0 && !slices.ContainsFunc(g.players, func(o *Player) bool { return is(o, c.Tamer) }) {
			g.t.Fatalf("%s is held by nobody", c.Name)
		}
	}
	if pet := p.Pet(); pet != nil && !slices.ContainsFunc(now.Pets, func(s SavedPet) bool { return s.ID == now.Active && s.Name == pet.Name }) {
		g.t.Fatalf("%s is out, but is not %s's active pet", pet.Name, p.Name)
	}
	if id := p.Target.ID; id != 0 && p.Creatures[id] == nil {
		g.t.Fatalf("%s's target %d is not in view", p.Name, id)
	}
}

// mayFight holds that only a pet, in a duel, turns on a pet, and only a mob on a player.
func mayFight(attacker, foe protocol.EntityKind) bool {
	if foe == protocol.KindPet {
		return attacker == protocol.KindPet
	}
	return attacker == protocol.KindMob || foe == protocol.KindMob
}
