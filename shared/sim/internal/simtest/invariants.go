package simtest

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// audit compares each tick with the one before.
type audit struct {
	before Saved
	// read is the save that before came from, past its revision.
	read []byte
	// sent is the commands of this tick, and refusals how many were refused.
	sent     []protocol.Message
	refusals int
	// entrusted is set when this tick asked for a save, as every deal with a mob does.
	entrusted bool
	// lagged is set when this tick's frame may hold refusals of earlier ticks.
	lagged bool
}

// rollBack starts again from the stored save after a crash, which must hold
// every pet that the player has been shown.
func (a *audit) rollBack(p *Player) {
	*a = audit{before: p.parse(p.stored)}
	shown := slices.Clone(p.Roster.Pets)
	for _, s := range p.Bag.Slots {
		shown = append(shown, s.Pet)
	}
	for _, letter := range p.Mail.Letters {
		shown = append(shown, letter.Holds.Pet)
	}
	for _, pet := range shown {
		if pet.ID != "" && !slices.Contains(a.before.PetIDs(), pet.ID) && !slices.Contains(p.released, pet.ID) {
			p.g.t.Fatalf("a crash lost %s, which %s had been shown", pet.Name, p.Name)
		}
	}
}

// asked reports whether a command of this tick was one of these messages or
// started with one of these words.
func (a *audit) asked(message protocol.Message, prefixes ...string) bool {
	return slices.ContainsFunc(a.sent, func(m protocol.Message) bool {
		say, typed := m.(*protocol.Say)
		return reflect.TypeOf(m) == reflect.TypeOf(message) ||
			typed && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(plainly(say.Text), prefix) })
	})
}

// plainly undoes the letter case and spacing that commands allow.
func plainly(line string) string { return strings.Join(strings.Fields(strings.ToLower(line)), " ") }

func (g *Game) checkInvariants() {
	g.t.Helper()
	owners := map[protocol.PetID]string{}
	for _, p := range g.players {
		now := p.reread()
		for _, id := range now.PetIDs() {
			if owner, twice := owners[id]; twice {
				g.t.Fatalf("pet %s is with %s and again with %s", id, owner, p.Name)
			}
			owners[id] = p.Name
		}
		p.checkPets(now)
		p.checkItems(now)
		p.checkRefusals(now)
		p.audit.before, p.audit.sent, p.audit.entrusted = now, nil, false
		if p.Online() && !p.Lagging {
			p.checkWorld(now)
		}
	}
}

// reread returns the player's save as it is now, and holds that loading it
// changes nothing. Most ticks leave it as it was, and then there is nothing to parse.
func (p *Player) reread() Saved {
	doc := p.Document()
	_, state, _ := bytes.Cut(doc, []byte(`"name"`))
	if p.audit.read != nil && bytes.Equal(state, p.audit.read) {
		return p.audit.before
	}
	if c, err := sim.ParseCharacter(doc); err != nil || !bytes.Equal(c.JSON(), doc) {
		p.g.t.Fatalf("saving and loading changes %s: %v\n%s", p.Name, err, doc)
	}
	p.audit.read = state
	return p.parse(doc)
}

// checkPets holds that a pet comes only by a tame or a builder, and goes only by release.
func (p *Player) checkPets(now Saved) {
	a := &p.audit
	was, is := a.before.PetIDs(), now.PetIDs()
	for _, id := range was {
		if slices.Contains(is, id) {
			continue
		}
		if p.released = append(p.released, id); !a.asked(&protocol.PetOrder{}, "/pet release") {
			p.g.t.Fatalf("%s lost pet %s", p.Name, id)
		}
	}
	gained := slices.DeleteFunc(is, func(id protocol.PetID) bool { return slices.Contains(was, id) })
	tamed := now.TamingXP > a.before.TamingXP
	if !a.asked(nil, "/load item") && (len(gained) > 1 || len(gained) == 1 && !tamed) {
		p.g.t.Fatalf("%s gained pets %v out of nothing", p.Name, gained)
	}
}

// checkItems holds that items and gold come and go only by a named rule.
func (p *Player) checkItems(now Saved) {
	a := &p.audit
	if a.entrusted && now.TamingXP == a.before.TamingXP && p.g.trades() {
		return
	}
	if now.Gold != a.before.Gold && !a.asked(&protocol.Loot{}, "/loot", "/set gold") {
		p.g.t.Fatalf("%s's gold went from %d to %d", p.Name, a.before.Gold, now.Gold)
	}
	change := map[content.ItemID]int{}
	for sign, s := range map[int]Saved{-1: a.before, 1: now} {
		for _, stack := range s.stacks() {
			if stack.Pet == nil {
				change[stack.Item] += sign * stack.Count
			}
		}
	}
	spent := 0
	for id, n := range change {
		if n > 0 && !a.asked(&protocol.Loot{}, "/loot", "/load item") {
			p.g.t.Fatalf("%s gained %d %s out of nothing", p.Name, n, id)
		}
		spent -= min(n, 0)
	}
	payment := 0
	if now.TameReadyAt != a.before.TameReadyAt {
		payment = 2 // a bait and a booster
	}
	if spent > payment && !a.asked(&protocol.DropItem{}, "/drop", "/give", "/quest abandon") && !a.asked(&protocol.Give{}) && !a.asked(&protocol.QuestOrder{}) {
		p.g.t.Fatalf("%s lost items for nothing: %v", p.Name, change)
	}
}

// trades reports whether the content has anybody to deal with.
func (g *Game) trades() bool {
	for _, e := range g.catalog.Entities {
		if len(e.Merchant.Inventory)+len(e.Teacher.Skills)+len(e.Reactions) > 0 || e.Crafter.Enabled || e.Upgrader.Enabled {
			return true
		}
	}
	return len(g.catalog.Quests) > 0
}

// reacts reports whether the content has a mob with reactions.
func (g *Game) reacts() bool {
	for _, e := range g.catalog.Entities {
		if len(e.Reactions) > 0 {
			return true
		}
	}
	return false
}

// checkRefusals holds that refused commands change nothing.
func (p *Player) checkRefusals(now Saved) {
	a := &p.audit
	before := a.before
	if now.Active == "" {
		before.Active = "" // the pet may have fallen on this tick
	}
	tamed := now.TamingXP != before.TamingXP && p.Channel == protocol.Channel{}
	scripted := a.entrusted && p.g.reacts() // a mob's command may have moved items on this tick
	if len(a.sent) > 0 && a.refusals == len(a.sent) && !a.lagged && !tamed && !scripted && !reflect.DeepEqual(before, now) {
		p.g.t.Fatalf("a refused command changed %s from\n%+v to\n%+v", p.Name, before, now)
	}
	a.lagged = p.Lagging
}

// checkWorld holds what must be true of all that a player sees.
func (p *Player) checkWorld(now Saved) {
	g := p.g
	if g.catalog.Maps[p.Map] == nil {
		return // the player leaves it on this tick
	}
	ground := g.catalog.Maps[p.Map].Grid()
	held, out := map[protocol.ID]bool{}, map[protocol.ID]bool{}
	for _, id := range slices.Sorted(maps.Keys(p.Creatures)) {
		c := p.Creatures[id]
		// A creature whose tame is not yet stored is only a picture, which a new map does not move.
		pictured := c.Vitals.Tamer == p.ID && p.unwritten != nil
		if !ground.Fits(c.At) && !pictured {
			g.t.Fatalf("%s is inside an obstacle at %v", c.Name, c.At)
		}
		if c.Kind == protocol.KindPet {
			if out[c.Owner] || !slices.ContainsFunc(g.players, func(o *Player) bool { return o.Map == p.Map && o.ID == c.Owner }) {
				g.t.Fatalf("%s is out beside another pet, or with its owner offline", c.Name)
			}
			out[c.Owner] = true
		}
		if foe := p.Creatures[c.Vitals.Foe]; foe != nil && (foe.Kind == protocol.KindPet || c.Kind != protocol.KindMob && foe.Kind != protocol.KindMob) {
			g.t.Fatalf("%s is fighting %s", c.Name, foe.Name)
		}
		if tamer := c.Vitals.Tamer; tamer == p.ID && !g.stalled && p.unwritten == nil {
			if held[tamer] || p.Channel.Ends < p.Tick {
				g.t.Fatalf("%s is held by %s, whose attempt is %+v", c.Name, p.Name, p.Channel)
			}
			held[tamer] = true
		} else if tamer != 0 && !slices.ContainsFunc(g.players, func(o *Player) bool { return o.Map == p.Map && o.ID == tamer }) {
			g.t.Fatalf("%s is held by nobody", c.Name)
		}
	}
	if pet := p.Pet(); pet != nil && !slices.Contains(now.Pets, SavedPet{now.Active, pet.Name, now.stance()}) {
		g.t.Fatalf("%s is out, but is not %s's active pet", pet.Name, p.Name)
	}
	if id := p.Target.ID; id != 0 && p.Creatures[id] == nil {
		g.t.Fatalf("%s's target %d is not in view", p.Name, id)
	}
}
