package simtest

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Saved is the part of a save that only a named rule may change.
type Saved struct {
	Gold        int64
	TamingXP    int
	TameReadyAt int64
	Bag         []SavedStack
	Equipment   map[content.Slot]SavedStack
	Skills      []content.AbilityID
	Quests      []struct{ ID content.QuestID }
	QuestsDone  []content.QuestID
	Mail        []struct{ Holds SavedStack }
	Pets        []SavedPet
	Active      protocol.PetID `json:"activePetId"`
}

// SavedStack is a slot or a letter in a save.
type SavedStack struct {
	Item  content.ItemID
	Count int
	Pet   *struct{ ID protocol.PetID }
	Gear  *struct{ ID protocol.GearID }
}

// SavedPet is a roster's pet in a save.
type SavedPet struct {
	ID     protocol.PetID
	Name   string
	Stance protocol.Stance
}

func (s Saved) stacks() []SavedStack {
	stacks := slices.AppendSeq(slices.Clone(s.Bag), maps.Values(s.Equipment))
	for _, letter := range s.Mail {
		stacks = append(stacks, letter.Holds)
	}
	return stacks
}

// PetIDs lists the pets of roster, bag and mail.
func (s Saved) PetIDs() []protocol.PetID {
	var ids []protocol.PetID
	for _, pet := range s.Pets {
		ids = append(ids, pet.ID)
	}
	for _, stack := range s.stacks() {
		if stack.Pet != nil {
			ids = append(ids, stack.Pet.ID)
		}
	}
	return ids
}

// Document returns what the player's save would be now.
func (p *Player) Document() []byte {
	if !p.Online() {
		return p.stored
	}
	return p.sim().Save(p.ID).JSON()
}

// Saved returns the belongings in Document.
func (p *Player) Saved() Saved { return p.parse(p.Document()) }

func (p *Player) parse(doc []byte) (s Saved) {
	if err := json.Unmarshal(doc, &s); err != nil {
		p.g.t.Fatalf("reading %s's save: %v", p.Name, err)
	}
	return s
}

// audit compares each tick with the one before.
type audit struct {
	before Saved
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
			typed && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(say.Text, prefix) })
	})
}

func (g *Game) checkInvariants() {
	g.t.Helper()
	owners := map[protocol.PetID]string{}
	for _, p := range g.players {
		doc := p.Document()
		now := p.parse(doc)
		for _, id := range now.PetIDs() {
			if owner, twice := owners[id]; twice {
				g.t.Fatalf("pet %s is with %s and again with %s", id, owner, p.Name)
			}
			owners[id] = p.Name
		}
		if c, err := sim.ParseCharacter(doc); err != nil || !bytes.Equal(c.JSON(), doc) {
			g.t.Fatalf("saving and loading changes %s: %v\n%s", p.Name, err, doc)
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

// checkRefusals holds that refused commands change nothing.
func (p *Player) checkRefusals(now Saved) {
	a := &p.audit
	before := a.before
	if now.Active == "" {
		before.Active = "" // the pet may have fallen on this tick
	}
	tamed := now.TamingXP != before.TamingXP && p.Channel == protocol.Channel{}
	if len(a.sent) > 0 && a.refusals == len(a.sent) && !a.lagged && !tamed && !reflect.DeepEqual(before, now) {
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
		if !ground.Fits(c.At) {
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

func (s Saved) stance() protocol.Stance {
	for _, pet := range s.Pets {
		if pet.ID == s.Active {
			return pet.Stance
		}
	}
	return ""
}
