package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// furnished has things within reach of the spawn point, and a second chest in the cave.
var furnished = files{
	"things/chest.yaml": `{name: Chest, type: chest, loot: [{item: fish, count: 2}, {item: honey}], gold: {min: 7},
	  places: [{id: near, room: plain, at: {x: 42, y: 21}}, {id: far, room: cave_mouth, at: {x: 10, y: 8}}]}`,
	"things/bush.yaml":  "{name: Bush, type: bush, regrowSeconds: 90, loot: [{item: clover}], places: [{room: plain, at: {x: 39, y: 22}}]}",
	"things/lever.yaml": "{name: Lever, type: lever, commands: show Clunk., offCommands: show Clink., places: [{room: plain, at: {x: 38, y: 20}}]}",
	"things/sign.yaml":  "{name: Sign, type: sign, text: Keep off., places: [{room: plain, at: {x: 43, y: 19}, text: 'Press {key:move.fly}.'}]}",
}

// things returns those of a kind that a player sees.
func things(p *simtest.Player, kind content.ThingID) (seen []*simtest.Creature) {
	for _, e := range p.Entities {
		if e.Thing != "" && content.ThingOf(e.Entity) == kind {
			seen = append(seen, p.Creatures[e.ID])
		}
	}
	return seen
}

func haul(p *simtest.Player) string {
	return fmt.Sprint(p.Count("fish"), " ", p.Count("honey"), " ", p.Status.Gold)
}

func TestAChestOpensOnceForEachPlayer(t *testing.T) {
	g, ash, wren := withWren(t, furnished)
	chest := things(ash, "chest")[0]
	ash.Do(&protocol.Talk{Mob: chest.ID}, &protocol.Talk{Mob: chest.ID})
	want(t, "from two clicks on one tick", haul(ash), "2 1 7")
	want(t, "how it looks to each", fmt.Sprint(chest.Used, things(wren, "chest")[0].Used), "true false")
	wren.Type("/interact chest")
	want(t, "Wren's own", haul(wren), "2 1 7")

	g.Crash()
	ash.Refused("/interact chest", "already emptied")
	g.Reload(furnished, files{"things/chest.yaml": "{name: Chest, type: chest, loot: [{item: fish}], places: [" +
		"{id: far, room: cave_mouth, at: {x: 10, y: 8}}, {id: near, room: camp, at: {x: 5, y: 5}}]}"})
	ash.Type("/goto 6 6")
	ash.Refused("/interact chest", "already emptied")
	want(t, "once it has moved", things(ash, "chest")[0].Used, true)
	ash.Type("/goto cave_mouth")
	ash.Type("/interact chest")
	want(t, "with the other of its kind", haul(ash), "3 1 14")
}

func TestACrashKeepsAChestsLootAndItsLidTogether(t *testing.T) {
	g, ash := newGame(t, furnished, files{"things/chest.yaml": "{name: Chest, type: chest, loot: [{item: fish, count: 2}], " +
		"commands: [wait 5, reward item honey, reward gold 2], places: [{room: plain, at: {x: 42, y: 21}}]}"})
	g.StallStore(true)
	ash.Queue(say("/interact chest"))
	g.Pass(time.Second)
	want(t, "before it is stored", fmt.Sprint(haul(ash), " ", things(ash, "chest")[0].Used), "0 0 0 false")
	g.Crash()
	g.StallStore(false)
	ash.Type("/interact chest")
	g.Crash()
	ash.Refused("/interact chest", "already emptied")
	want(t, "after two crashes", haul(ash), "2 1 9")
}

func TestARefusedThingStaysAsItWas(t *testing.T) {
	g, ash := newGame(t, furnished, files{
		"world.yaml":         "player: {bagSlots: 2}",
		"maps/field.tmx":     simtest.WithObject(`<object name="hid" type="thing" x="4640" y="3200"><properties><property name="kind" value="hidden"/></properties></object>`),
		"things/hidden.yaml": "{name: Hidden, type: lever}",
		"things/safe.yaml": `{name: Safe, type: chest, condition: isNight, refusal: The lock sleeps by day., commands: [take chaff, reward gold 1],
		  places: [{room: plain, at: {x: 41, y: 23}}]}`,
	})
	ash.Type("/goto 48 21")
	ash.Refused("/interact chest", "too far")
	ash.Refused("/interact anvil", "no \"anvil\"")
	ash.Type("/goto 41 21")
	ash.Refused("/interact safe", "The lock sleeps by day.")
	ash.Type("/set time 23:00")
	g.Step()
	ash.Refused("/interact safe", "Chaff")
	ash.Type("/load item chaff")
	ash.Refused("/interact chest", "bag is full")
	ash.Type("/interact safe")
	ash.Type("/target chest")
	ash.Refused("/purge", "stays")
	for _, line := range []string{"/kill", "/tame", "/enquire"} {
		ash.Refused(line, "")
	}
	ash.WithPet("hound", "Rex").Fly(3)
	ash.Refused("/interact chest", "Land first")
	ash.Fly(0)
	ash.Type("/goto 69.5 50")
	ash.Refused("/interact hidden", "stands between")
	ash.Type("/goto 41 21")
	ash.Type("/interact chest")
	want(t, "at last", haul(ash), "2 1 8")
}

func TestABushRegrowsWhileItsPickerIsAway(t *testing.T) {
	g, ash := newGame(t, furnished)
	ash.Type("/interact bush")
	g.Skip(time.Minute)
	g.Restart()
	ash.Refused("/interact bush", "grows back in")
	want(t, "bare", things(ash, "bush")[0].Used, true)
	g.Skip(30 * time.Second)
	g.Wait(time.Second)
	want(t, "bare after its time", things(ash, "bush")[0].Used, false)
	ash.Type("/interact bush")
	want(t, "clover", ash.Count("clover"), 2)
}

func TestALeverUnlocksAChestOnAnotherMapForWhoeverPulledIt(t *testing.T) {
	g, ash, wren := withWren(t, furnished, files{
		"things/vault.yaml": `{name: Vault, type: chest, condition: 'thingUsed("lever")', gold: {min: 3}, places: [{room: cave_mouth}]}`,
	})
	for _, sound := range []string{"Clunk.", "Clink.", "Clunk."} {
		ash.Type("/interact lever")
		want(t, sound, ash.Heard(sound), 1)
	}
	g.Restart()
	ash.Type("/goto cave_mouth")
	wren.Type("/goto cave_mouth")
	wren.Refused("/interact vault", "cannot use the Vault")
	ash.Type("/interact vault")
	want(t, "gold", ash.Status.Gold, 3)
}

func TestASignIsReadAndAThingOfTheNightComesAndGoes(t *testing.T) {
	g, ash := newGame(t, furnished, files{"things/glow.yaml": "{name: Glow, type: sign, text: Boo., appears: isNight, places: [{room: plain}]}"})
	for _, line := range []string{"/look sign", "/interact sign"} {
		ash.Type("%s", line)
		want(t, line, ash.Heard("Press F."), 1)
	}
	for i, clock := range []string{"12:00", "23:00", "06:00"} {
		ash.Type("/set time %s", clock)
		g.Wait(time.Second)
		want(t, "glows at "+clock, len(things(ash, "glow")), i%2)
	}
}

func TestABoardStandsAtItsPlaceAndGivesQuests(t *testing.T) {
	_, ash := newGame(t, files{
		"entities/board/board.yaml": "{name: Board, aggression: friendly, scenery: true}",
		"loaders/board.yaml":        "rules: [{mob: board, room: plain, at: {x: 42.5, y: 21}}]",
		"quests/rats.yaml":          "{name: Rats, giver: board, objectives: [{type: kill, mob: rat}]}",
	})
	board := ash.Mobs("board")[0]
	ash.Do(&protocol.Talk{Mob: board.ID})
	want(t, "place, scenery, offers and target", fmt.Sprint(board.Pos.X, board.Scenery, len(ash.Dialog.Quests), ash.Target.ID), "42.5 true 1 0")
}

// haunted has a fox with three haunts, which lie east, west and far south-west of each other.
var haunted = files{
	"things/prints.yaml": "{name: Prints, type: trail, text: Small paws.}",
	"loaders/foxes.yaml": "{respawnSeconds: 500, rules: [{mob: fox, haunts: [west_wood, far_wood, long_wood], trail: prints, staySeconds: 10}]}",
}

func TestAWatchedCreatureWalksBetweenHauntsAndItsTrailLeadsToIt(t *testing.T) {
	g, ash := newGame(t, haunted, files{"loaders/foxes.yaml": "rules: [{mob: fox, haunts: [west_wood, far_wood], trail: prints, staySeconds: 10}]"})
	ash.Type("/goto 96 54")
	fox := ash.Mobs("fox")[0]
	for range 3 {
		from, last := ash.Map.RoomAt(fox.At), fox.At
		g.Until("the fox is in the other haunt", time.Minute, func() bool {
			if fox.Gone || fox.At.Distance(last) > 1 {
				t.Fatalf("the fox has jumped from %v to %v", last, fox.At)
			}
			last = fox.At
			room := ash.Map.RoomAt(fox.At)
			return room != nil && room.ID != from.ID && (room.ID == "west_wood" || room.ID == "far_wood")
		})
		prints := things(ash, "prints")
		want(t, "where its prints are", fmt.Sprint(len(prints), ash.Map.RoomAt(prints[0].At).ID), fmt.Sprint(1, from.ID))
		ash.Type("/goto %s", from.ID)
		ash.Type("/look prints")
		way := map[content.RoomID]string{"west_wood": "east", "far_wood": "west"}[from.ID]
		want(t, "the reading", ash.Lines[len(ash.Lines)-1].Text, "Small paws. The trail is fresh, and leads "+way+".")
		want(t, "where the needle goes", ash.Trail.To, ash.Map.RoomAt(fox.At).ID)
		ash.Type("/goto 96 54")
	}
}

func TestACreatureStaysWhileItIsDealtWithAndItsTrailGoesCold(t *testing.T) {
	g, ash := newGame(t, haunted)
	ash.Type("/goto 85 60")
	ash.Type("/target fox")
	fox := ash.Mobs("fox")[0]
	at := fox.At
	g.Wait(40 * time.Second)
	want(t, "its place while it is selected", fox.At, at)

	ash.Type("/purge")
	g.Wait(time.Second)
	want(t, "trails", len(things(ash, "prints")), 3)
	ash.Type("/goto west_wood")
	ash.Type("/interact")
	want(t, "cold", strings.Contains(ash.Lines[len(ash.Lines)-1].Text, "gone cold"), true)
}

func TestAnUnwatchedCreatureVisitsEveryHauntThroughAReload(t *testing.T) {
	g, ash := newGame(t, haunted)
	ash.Type("/goto 2 2")
	var fox protocol.ID
	// The fox is loaded before any trail, and so has the lowest id but the player's.
	for id := range g.Places("field") {
		if id != ash.ID && (fox == 0 || id < fox) {
			fox = id
		}
	}
	g.Reload(haunted)
	visited := map[content.RoomID]bool{}
	g.Until("it has been in all three", 5*time.Minute, func() bool {
		visited[ash.Map.RoomAt(g.Places("field")[fox]).ID] = true
		return len(visited) == 3
	})
}

func TestTheFallenOpenNothing(t *testing.T) {
	_, ash, _ := withCleric(t, furnished)
	ash.Do(say("/goto 41 21"), say("/set hp 0"))
	refusedWith(t, ash, "/interact chest", "youAreFallen")
}
