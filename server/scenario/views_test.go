package scenario_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Mobs are purged and loaded all the while, so their slots change hands behind the backs of slow readers.
func TestEverythingInViewIsExactlyWhereTheClientHasIt(t *testing.T) {
	g := simtest.Start(t, simtest.Options{Catalog: pasture(t, 128, 200), Seeds: simtest.Seeds(1), Unchecked: true})
	dice := rand.New(rand.NewPCG(1, 1))
	anywhere := func() protocol.Message { return say(fmt.Sprint("/goto ", dice.IntN(128), dice.IntN(128))) }
	players, inputs := make([]*simtest.Player, 12), make([]motion.Input, 12)
	for i := range players {
		players[i] = g.Register(fmt.Sprint("Bot", i), formula.Warrior, protocol.RoleBuilder)
		players[i].Plain = i%2 == 1
		players[i].LogIn()
		players[i].WithPet("hound", "Bolt")
		players[i].Do(anywhere())
	}
	for tick := range 600 {
		pick(dice, players).Queue([]protocol.Message{say("/load mob goat"), say("/purge"), anywhere()}[dice.IntN(9)/4])
		for i, p := range players {
			inputs[i], p.Lagging = wander(dice, inputs[i]), dice.IntN(1+i) > 2 // the later players read ever more slowly
			p.Steer(inputs[i])
			p.Locate()
		}
		g.Step()
		places := g.Places("field")
		for _, p := range players {
			if p.Lagging {
				continue
			}
			shown, truth := map[protocol.ID]terrain.Point{}, maps.Clone(places)
			for id, c := range p.Creatures {
				shown[id] = c.At
			}
			maps.DeleteFunc(truth, func(id protocol.ID, at terrain.Point) bool {
				way := at.Sub(places[p.ID])
				return max(way.X, -way.X, way.Y, -way.Y) > protocol.ViewDistance*terrain.Block && id != p.Pet().ID
			})
			if !maps.Equal(shown, truth) {
				t.Fatalf("on tick %d %s has\n%v\nand the truth is\n%v", tick, p.Name, shown, truth)
			}
		}
	}
}

// choosy has conditions that come and go, for a quest's marker and a teacher's window.
var choosy = files{
	"quests/luck.yaml":  "{name: Luck, giver: m, repeatable: true, condition: gold > 850, objectives: [{type: talk, mob: m}], rewards: {gold: 3}}",
	"entities/m/m.yaml": "teacher: {skills: [{ability: aid, cost: 20}, {ability: hide, cost: 30, condition: gold > 850}]}",
}

// browsingLines open windows, walk away from them, and choose targets that come and go. None leaves the map.
var browsingLines = []string{
	"/load mob m", "/enquire mob", "/enquire mob", "/buy", "/buy cap", "/buy fish", "/sell cap", "/craft cap", "/learn hide", "/unlearn all", "/set gold 900",
	"/quest accept luck", "/quest accept fishing", "/quest complete", "/target goat", "/target mob", "/purge", "/load mob goat", "/load mob rat",
	"/kill", "/loot", "/tame", "/goto 40 22", "/goto 40 22", "/goto 48 22", "/goto 110 22",
}

// browse plays for just less than the time that a server waits for a slow reader.
// What the players send does not depend on what they see.
func browse(t *testing.T, seed uint64, lagging bool) (*simtest.Game, []*simtest.Player) {
	g, dice := simtest.NewOn(t, simtest.Catalog(t, crowded, armoury, market, choosy, files{"world.yaml": "player: {bagSlots: 24}"}), seed), rand.New(rand.NewPCG(seed, 0))
	var players []*simtest.Player
	for _, name := range []string{"Ash", "Wren", "Moss"} {
		p := g.Register(name, formula.Warrior, protocol.RoleBuilder)
		p.Connect()
		p.Lagging, players = lagging, append(players, p)
		p.Queue(say("/goto 40 22"), say("/load mob m"), say("/set gold 900"))
	}
	for range 290 {
		pick(dice, players).Queue(say(pick(dice, browsingLines)))
		g.Step()
	}
	return g, players
}

func TestARunWithEveryViewSkippedEndsAsOneWithNoneSkipped(t *testing.T) {
	// sight is all that a player is shown, and their whole save.
	sight := func(p *simtest.Player) []any {
		entities := slices.Clone(p.Entities)
		for i := range entities {
			entities[i].Velocity = gmath.Vec{} // a client works it out from two frames
		}
		return []any{string(p.Document()), entities, p.Status, p.Target, p.Channel, p.Dialog, p.Quests, p.Bag, p.Mail, p.Roster, p.Sheet, p.Guide, p.Collection, p.Evolutions}
	}
	reported, windows, targets := map[notice.ID]int{}, 0, 0
	for seed := range uint64(6) {
		var sights [2][][]any
		for run, lagging := range []bool{false, true} {
			g, players := browse(t, seed, lagging)
			for _, p := range players {
				want(t, "got no frame", p.Bytes == 0, lagging)
				for _, n := range p.Notices {
					reported[n.ID()]++
				}
				p.Lagging = false
				p.Locate()
			}
			g.Step()
			for _, p := range players {
				windows, targets = windows+min(int(p.Dialog.Mob), 1), targets+min(int(p.Target.ID), 1)
				sights[run] = append(sights[run], sight(p))
			}
			// A newcomer sees the world afresh, and a new merchant's stock shows where the dice stand.
			newcomer := g.Join("Fern")
			newcomer.Do(&protocol.Talk{Mob: newcomer.Load("m").ID})
			sights[run] = append(sights[run], sight(newcomer))
		}
		for i, seen := range sights[0] {
			for part, skipped := range sights[1][i] {
				if !reflect.DeepEqual(seen[part], skipped) {
					t.Errorf("seed %d, player %d: with every view\n%+v\nand with none\n%+v", seed, i, seen[part], skipped)
				}
			}
		}
	}
	for _, id := range []notice.ID{"bought", "crafted", "learned", "willNotTeach", "questAccepted", "questNotOpen", "receivedGold", "tamed"} {
		want(t, "the runs met "+string(id), reported[id] > 0, true)
	}
	want(t, "runs end with windows open and targets chosen", windows > 0 && targets > 0, true)
}

// The Makefile also runs this under the race detector.
func TestViewsOfOneTickRunConcurrently(t *testing.T) {
	const players, viewers = 16, 4
	// There are enough mobs to make it a crowd.
	field, even := pasture(t, 24, 400, armoury, market, choosy), func(i int) bool { return i%2 == 0 }
	alone, together := gather(t, field, players, even), gather(t, field, players, even)
	var goroutines []*sim.Viewer
	for range viewers {
		goroutines = append(goroutines, together.sim.NewViewer())
	}
	dice, lines := rand.New(rand.NewPCG(2, 2)), slices.Concat(browsingLines, []string{"hello", "/set hp 0", "/set level 3", "/load item ember_charm"})
	for tick := range 200 {
		for _, id := range alone.players[tick%2*players/2:][:players/2] {
			line := say(pick(dice, lines))
			alone.sim.Command(id, line)
			together.sim.Command(id, line)
		}
		alone.step()
		together.step()

		var frames [players]protocol.Frame
		var viewing sync.WaitGroup
		for n, viewer := range goroutines {
			viewing.Go(func() {
				for i := (n + tick) % viewers; i < players; i += viewers { // a player's viewer changes with each tick
					viewer.View(together.players[i], &frames[i])
				}
			})
		}
		viewing.Wait()
		for i, id := range alone.players {
			if !bytes.Equal(frames[i].AppendTo(nil), alone.view(id)) {
				t.Fatalf("on tick %d, player %d's frame differs from one that was built alone", tick, i)
			}
		}
	}
}
