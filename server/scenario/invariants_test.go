package scenario_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// crowded has short waits and tight limits, so that random play meets them all.
var crowded = files{
	"world.yaml": `{player: {bagSlots: 3, mailLetters: 2, healthMultipliers: [1]}, pets: {rosterCap: 3, resurrectSeconds: 2},
	  taming: {channelSeconds: 0.4, cooldownSeconds: 0.6, range: 10}, trade: {lockSeconds: 0.1}, duels: {countdownSeconds: 0}, mail: {postage: 1},
	  stable: {capacity: 2}, breeding: {rareFertility: 3, eggs: 2, hatchBlocks: 3}}`,
	"entities/hound/hound.yaml": "{class: warrior, useAbilities: yes, aggression: all, tameable: yes, reactions: [" +
		"{event: say, commands: [follow, wait 1, take fish, load item clover, give clover]}, {event: health, commands: [flee, yell Help]}," +
		"{event: receive, commands: [goto camp]}, {event: death, commands: [load mob rat]}, {event: tamed, commands: [wait 1, mark tamer]}]}",
	"quirks/nosy.yaml":     "{name: Nosy, hatchSpeed: 50%, finds: {items: [clover], blocks: 10}}",
	"items/tonic.yaml":     "{name: Tonic, type: consumable, cooldownSeconds: 2, cooldownGroup: drinks, effects: [{type: healOverTime, amount: 2, seconds: 4}, {type: area, amount: 9, radius: 3}]}",
	"items/parcel.yaml":    "{name: Parcel, type: consumable, cooldownGroup: drinks, commands: [reward gold 4, wait 1, reward item honey]}",
	"items/biscuit.yaml":   "{name: Biscuit, type: consumable, on: pet, effects: [{type: shield, amount: 5, seconds: 2}]}",
	"abilities/quake.yaml": "{name: Quake, class: warrior, cooldownSeconds: 3, effects: [{type: area, radius: 3}, {type: stun, seconds: 0.5}, {type: overTime, seconds: 4}]}",
	"loaders/plain.yaml":   "{respawnSeconds: 1, rules: [{mob: goat, room: plain, count: 3}, {mob: fox, room: plain, count: 3}]}",
}

var randomLines = []string{
	"/tame", "/tame", "/tame goat", "/tame fox", "/kill", "/stop", "/cast quake", "/loot", "/purge",
	"/load mob goat", "/load mob fox", "/load mob fox", "/load mob wolf", "/load mob hound", "/load mob rat",
	"/load item honey 2", "/load item ember_charm", "/use ember_charm", "/use ember_charm", "/drop ember_charm", "/drop honey", "/mail take all",
	"/pet dismiss", "/pet stance gentle", "/pet stance assist", "/set hp 0", "/set hp 0 pet", "/set hp 0 target", "/set hp 5 target", "/set level 4",
	"/goto 40 22", "/goto 41 16", "/goto 10 15", "/goto 13 49", "/goto 69 50", "/goto 103 47", "/goto plain",
	"/load mob m", "/set gold 300", "/buy fish 2", "/buy cap", "/sell fish", "/buyback fish", "/sell ember_charm", "/craft axe", "/upgrade weapon", "/equip axe",
	"/unequip weapon", "/learn aid", "/unlearn all", "/quest accept", "/quest complete", "/quest abandon fishing", "/give fish hound", "/talk elder", "/answer 1", "hello",
	"/load mob groom", "/pet store Ember Fox", "/pet fetch Ember Fox", "/pet store Pet 1", "/pet breed Ember Fox Ember Fox 2",
	"/use tonic", "/use parcel", "/bar 1 tonic", "/bar 12 quake", "/bar clear 1", "/bar reset",
}

// dealing has, with market, all that the errands need.
var dealing = files{
	"entities/elder/elder.yaml": "reactions: [{event: say, match: gift, commands: [load item clover, give clover]}, {event: say, match: toll, commands: take fish}," +
		" {event: say, match: swap, commands: [charge 2, reward gold 3, wait 1, take fish, reward item clover, reward xp 5, mark swapped, heal 10%]}," +
		" {event: say, match: prize, commands: [reward item sword 2, reward pet ember, hurt 1, sound coins]}," +
		" {event: say, match: cub, commands: reward pet ember}," +
		" {event: say, match: away, commands: [start quest post, teleport plain]}, {event: receive, commands: say Thanks.}]\ndialogue: haggle",
	"dialogues/haggle.yaml": "pages: [{id: a, text: A, choices: [{text: Pet, once: pet, next: a, commands: reward pet goat}," +
		" {text: Swap, next: a, commands: [wait 1, reward item honey, take fish, charge 1]}, {text: Bye}]}]",
	"room_reactions/camp.yaml":  "{room: camp, reactions: [{event: enter, commands: [charge 1, teleport cave_mouth]}, {event: periodic, everySeconds: 1, commands: hurt 20%}]}",
	"entities/rat/rat.yaml":     "gold: {min: 3}",
	"quests/post.yaml":          "{name: Post, giver: m, repeatable: yes, gives: [{item: letter}], objectives: [{type: collect, item: letter}], rewards: {gold: 5, items: [{item: fish}]}}",
	"wild_spawns/fox.yaml":      "{requiredItem: fish, captureChance: 0.8}",
	"things/bush.yaml":          "{name: Bush, type: bush, regrowSeconds: 2, loot: [{item: clover}], gold: {min: 1, max: 4}, places: [{room: plain, at: {x: 41, y: 23}}]}",
	"things/chest.yaml":         "{name: Chest, type: chest, loot: [{item: fish}], commands: [wait 1, reward item honey], places: [{room: plain, at: {x: 39, y: 23}}]}",
	"entities/hound/hound.yaml": "evolves: [{into: wolf, item: honey}]",
	"milestones/one.yaml":       "{name: One, count: 1, gold: 2, items: [{item: fish}]}",
	"things/prints.yaml":        "{name: Prints, type: trail}",
	"loaders/haunts.yaml":       "{respawnSeconds: 1, rules: [{mob: goat, haunts: [plain, camp], trail: prints, staySeconds: 10}]}",
}

// errands are lines that work in this order. Single lines at random would seldom get as far as a sale.
var errands = [][]string{
	{"/load mob m", "/set gold 300", "/buy fish 3", "/sell fish 2", "/buyback fish"},
	{"/load mob m", "/set gold 900", "/craft axe", "/upgrade axe", "/upgrade axe", "/sell axe"},
	{"/load mob m", "/set gold 300", "/buy cap", "/learn aid", "/unlearn all"},
	{"/load mob m", "/quest accept post", "/drop letter", "/enquire", "/quest complete post"},
	{"/load mob elder", "/load item fish 3", "toll", "/give fish to elder", "/load item sword 2", "gift"},
	{"/load mob elder", "/set gold 9", "/load item fish 2", "swap", "swap", "prize", "prize", "away"},
	{"/load mob elder", "cub", "cub", "cub", "cub"},
	{"/load mob rat", "/set hp 0 target", "/loot", "/goto 40 22", "/interact bush", "/interact chest"},
	{"/load mob elder", "/set gold 9", "/load item fish 2", "/talk", "/answer 1", "/answer 1", "/answer 2", "/answer 1"},
	{"/load item parcel 2", "/load item tonic 2", "/bar 11 tonic", "/use parcel", "/use parcel", "/set hp 50", "/use tonic"},
	{"/load item hound_charm", "/use hound_charm", "/pet spawn hound", "/load item biscuit 2", "/use biscuit", "/use biscuit", "/load item honey", "/pet evolve hound", "/guide claim"},
	{"/set gold 300", "/load item ember_charm", "/mail item Wren ember_charm", "/mail gold Moss 7", "/mail send Ash Hello", "/mail take all"},
	{"/load item fish 2", "/load item honey 2", "/load item sword", "/load mob fox", "/tame"},
}

// monkey plays at random. simtest checks the invariants after every tick.
type monkey struct {
	*rand.Rand
	g        *simtest.Game
	players  []*simtest.Player
	catalogs []*content.Catalog
}

func pick[T any](r *rand.Rand, list []T) T { return list[r.IntN(len(list))] }

func (m monkey) act() {
	p := pick(m.Rand, m.players)
	switch n := m.IntN(100); {
	case p.Leaving(): // a log-in would wait for the disk
	case !p.Online():
		p.LogIn()
	case n < 12:
		for slot := range m.IntN(len(p.Bag) + 1) {
			p.Queue(&protocol.DropItem{From: p.Slot(slot)})
		}
		for _, line := range pick(m.Rand, errands) {
			p.Queue(say(line))
			m.g.Wait(time.Duration(m.IntN(2)) * motion.Tick)
		}
	case n < 15:
		m.trade(p, pick(m.Rand, m.players))
	case n < 19:
		m.visitKeeper(p)
	case n < 50:
		p.Queue(say(pick(m.Rand, randomLines)))
	case n < 62 && len(p.Roster.Pets) > 0:
		verb := pick(m.Rand, []protocol.PetVerb{protocol.PetSummon, protocol.PetSummon, protocol.PetResurrect, protocol.PetRename, protocol.PetRelease})
		p.Queue(&protocol.PetOrder{Verb: verb, Pets: []protocol.PetID{pick(m.Rand, p.Roster.Pets).ID}, Name: fmt.Sprint("Pet ", m.IntN(3))})
	case n < 68 && len(p.Bag) > 0:
		ref := p.Slot(m.IntN(len(p.Bag)))
		p.Queue(pick(m.Rand, []protocol.Message{&protocol.UseItem{From: ref}, &protocol.MoveItem{From: ref, To: uint16(m.IntN(4))}}))
	case n < 72:
		id := protocol.ID(m.IntN(40))
		p.Queue(pick(m.Rand, []protocol.Message{&protocol.Tame{Target: id}, &protocol.Attack{Target: id}, &protocol.Loot{Target: id},
			&game.Answer{Turn: p.Dialog.Page.Turn, Choice: int32(id % 4)}}))
	case n < 84:
		input := motion.Input{Walk: true, Heading: motion.Heading(m.IntN(256)), Climb: int8(m.IntN(170) - 127)}
		for range m.IntN(20) {
			p.Steer(input)
		}
	case n < 87:
		p.LogOut()
	case n < 90:
		p.Lagging = m.IntN(3) == 0
	case n < 94:
		m.g.StallStore(m.IntN(3) == 0)
	case n < 97:
		m.g.Swap(pick(m.Rand, m.catalogs))
	case n < 98:
		m.g.Restart()
	case n < 99:
		m.g.Crash()
	}
	m.g.Wait(time.Duration(m.IntN(6)) * motion.Tick)
}

// trade has two players meet, offer what they happen to have, accept, and duel if they can.
func (m monkey) trade(a, b *simtest.Player) {
	for _, lines := range [][2]string{
		{"/goto 44 24", "/goto 45 24"}, {"/trade " + b.Name, "/trade " + a.Name}, {"/trade gold 5", "/trade add ember_charm"},
		{"/trade add fish", "/trade pet Ember Fox"}, {pick(m.Rand, randomLines), pick(m.Rand, randomLines)}, {"/trade accept", "/trade accept"},
		{"/duel " + b.Name, "/duel " + a.Name},
	} {
		for i, p := range [...]*simtest.Player{a, b} {
			if p.Online() {
				p.Queue(say(lines[i]))
			}
		}
		m.g.Wait(2 * motion.Tick)
	}
}

// visitKeeper has a player store, fetch, release and breed whatever they have, and carry the eggs about.
func (m monkey) visitKeeper(p *simtest.Player) {
	p.Queue(say("/load mob groom"))
	m.g.Wait(2 * motion.Tick)
	for range 4 {
		pets := slices.Concat(p.Roster.Pets, p.Stable.Pets)
		if len(pets) == 0 || !p.Online() {
			return
		}
		first, second := pick(m.Rand, pets), pick(m.Rand, pets)
		verb := pick(m.Rand, []game.StableVerb{game.StableStore, game.StableStore, game.StableFetch, game.StableFetch, game.StableRelease})
		p.Queue(&game.Breed{Mob: p.Target.ID, First: first.ID, Second: second.ID, Fertility: first.Fertility})
		p.Queue(&game.StableOrder{Mob: p.Target.ID, Verb: verb, Pet: second.ID})
		m.g.Wait(time.Duration(m.IntN(2)) * motion.Tick)
	}
}

func playAtRandom(t *testing.T, seed uint64, catalogs []*content.Catalog, saves store.Store) monkey {
	g := simtest.Start(t, simtest.Options{Catalog: catalogs[0], Seeds: simtest.Seeds(seed), Store: saves})
	m := monkey{rand.New(rand.NewPCG(seed, 0)), g, []*simtest.Player{g.Join("Ash"), g.Join("Wren"), g.Join("Moss")}, catalogs}
	for range 300 {
		m.act()
	}
	return m
}

func randomCatalogs(t *testing.T) []*content.Catalog {
	usual, trading := simtest.Catalog(t, crowded), simtest.Catalog(t, crowded, armoury, market, dealing)
	return []*content.Catalog{
		trading, trading, usual, simtest.Catalog(t, crowded, noEmbers), simtest.Catalog(t, crowded, files{"world.yaml": "features: {pets: no}"}),
		simtest.Catalog(t, crowded, simtest.Flooded, files{"loaders/plain.yaml": "rules: [{mob: goat, room: plain}]"}),
	}
}

func TestInvariantsHoldUnderRandomCommandsDisconnectsRestartsAndReloads(t *testing.T) {
	catalogs := randomCatalogs(t)
	var runs [24][]*simtest.Player
	t.Cleanup(func() {
		if slices.ContainsFunc(runs[:], func(players []*simtest.Player) bool { return players == nil }) {
			return // a seed has failed, or -run has left it out
		}
		for _, id := range simtest.Rules() {
			met := slices.ContainsFunc(slices.Concat(runs[:]...), func(p *simtest.Player) bool { return p.Reported(id) > 0 })
			want(t, "random play met the rule "+string(id), met, true)
		}
	})
	for seed := range uint64(len(runs)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
			testutil.Must(t, err)
			defer db.Close()
			m := playAtRandom(t, seed, catalogs, db)
			runs[seed] = slices.Clone(m.players)

			// Every mob state ends: once nobody can be reached, all fights and holds are over.
			m.g.StallStore(false)
			m.g.Wait(3 * time.Second)
			players := slices.DeleteFunc(m.players, func(p *simtest.Player) bool { return !p.Online() })
			for range 600 {
				for _, p := range players {
					p.Lagging = false
					p.Steer(motion.Input{Climb: 127})
				}
				m.g.Step()
			}
			for _, p := range players {
				for _, c := range p.Creatures {
					if foe := p.Creatures[c.Foe]; c.Tamer != 0 || c.Kind == protocol.KindMob && foe != nil && foe.Kind != protocol.KindMob {
						t.Errorf("%s is still held or chasing: %+v", c.Name, c)
					}
				}
			}
		})
	}
}

func TestASeedAndTheInputsReproduceARun(t *testing.T) {
	catalogs := randomCatalogs(t)
	first, second := playAtRandom(t, 7, catalogs, nil), playAtRandom(t, 7, catalogs, nil)
	for i, p := range first.players {
		if twin := second.players[i]; !bytes.Equal(p.Document(), twin.Document()) || p.Bytes != twin.Bytes {
			t.Errorf("two runs differ:\n%s\n%s", p.Document(), twin.Document())
		}
	}
}
