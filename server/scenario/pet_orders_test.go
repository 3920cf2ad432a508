package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestDismissingIsNotAHeal(t *testing.T) {
	g, ash := withBolt(t)
	ash.Do(say("/set hp 30 pet"), say("/pet dismiss"))
	g.Wait(time.Minute)
	ash.Type("/pet spawn bOLT")
	want(t, "health after summoning", ash.Pet().HP, 7)
	g.Wait(2 * time.Second)
	want(t, "health after a round out", ash.Pet().HP, 9)
}

func TestAPetsStateSurvivesEverythingExactly(t *testing.T) {
	for name, interrupt := range map[string]func(*simtest.Game, *simtest.Player){
		"dismissing": func(_ *simtest.Game, p *simtest.Player) { p.Do(say("/pet dismiss"), say("/pet spawn Bolt")) },
		"swapping":   func(_ *simtest.Game, p *simtest.Player) { p.Do(say("/pet spawn Spare"), say("/pet spawn Bolt")) },
		"logging in": func(_ *simtest.Game, p *simtest.Player) { p.Relog() },
		"a portal":   func(_ *simtest.Game, p *simtest.Player) { p.Type("/goto cave_mouth") },
		"restarting": func(g *simtest.Game, _ *simtest.Player) { g.Restart() },
	} {
		g := simtest.New(t, files{
			"entities/hound/hound.yaml": "class: warrior",
			"abilities/maul.yaml":       "{name: Maul, class: warrior, cost: 0.5, cooldownSeconds: 300, effects: [{type: damage}]}",
		})
		ash := g.Join("Ash").WithPet("hound", "Bolt").WithPet("hound", "Spare").WithPet("hound", "Fallen")
		ash.Do(say("/pet spawn Fallen"), say("/set hp 0 pet"), say("/pet spawn Bolt"), say("/pet stance gentle"))
		ash.Load("dummy")
		ash.Type("/kill")
		ash.Await("Bolt's Maul")
		ash.Do(say("/set hp 0 target"), say("/set hp 40 pet"))

		pets := func() string {
			_, rest, _ := strings.Cut(string(ash.Document()), `"pets"`)
			roster, _, _ := strings.Cut(rest, `"map"`)
			return roster
		}
		before := pets()
		for _, part := range []string{`"xp":20`, `"hp":10`, `"maul":`, `"reviveAt":`, `"gentle"`} {
			want(t, "the save has "+part, strings.Contains(before, part), true)
		}
		interrupt(g, ash)
		want(t, "pets after "+name, pets(), before)
		want(t, "health in the world after "+name, ash.Pet().HP, 10)
	}
}

func TestResurrectIsRefusedAt59Point9SecondsAndAllowedAt60(t *testing.T) {
	g, ash := withBolt(t)
	ash.Type("/set hp 0 pet")
	fell := g.Now()
	want(t, "after falling", fmt.Sprintln(ash.Named("Bolt").Status, ash.Named("Bolt").ReviveIn, ash.Pet() != nil), "dead 60 false\n")
	g.Skip(30 * time.Second) // the wall clock counts, also with the server off
	g.Restart()

	g.Wait(fell.Add(59900*time.Millisecond).Sub(g.Now()) - motion.Tick)
	ash.Refused("/pet resurrect Bolt", "in 1 s")
	g.Step()
	ash.Type("/pet resurrect Bolt")
	want(t, "the time", g.Now().Sub(fell), time.Minute)
	bolt := ash.Named("Bolt")
	want(t, "resurrected", fmt.Sprintln(bolt.Status, bolt.HP, bolt.MaxHP, ash.Pet() != nil), "resting 11 22 false\n")
}

func TestEveryPetCommandInEveryState(t *testing.T) {
	const name = "Ember Fox"
	commands := []string{"spawn " + name, "dismiss", "resurrect " + name, "rename " + name + " Cinder", "stance passive", "release " + name + " confirm"}
	const ok, none, notOut = "", "no pet named", "no pet out"
	for _, state := range []struct {
		name     string
		lines    []string
		wait     time.Duration
		dormant  bool
		listed   string
		refusals [6]string
	}{
		{name: "out", lines: []string{"/use ember_charm"}, listed: "level 1 Ember Fox, active",
			refusals: [6]string{"already out", ok, "has not fallen", ok, ok, ok}},
		{name: "resting", lines: []string{"/use ember_charm", "/pet dismiss"}, listed: "resting",
			refusals: [6]string{ok, notOut, "has not fallen", ok, notOut, ok}},
		{name: "dead and waiting", lines: []string{"/use ember_charm", "/set hp 0 pet"}, listed: "dead (can be resurrected in 60 s)",
			refusals: [6]string{"Resurrect it first", notOut, "can be resurrected in", ok, notOut, ok}},
		{name: "dead and ready", lines: []string{"/use ember_charm", "/set hp 0 pet"}, wait: time.Minute, listed: "dead",
			refusals: [6]string{"Resurrect it first", notOut, ok, ok, notOut, ok}},
		{name: "dormant", lines: []string{"/use ember_charm", "/pet dismiss"}, dormant: true, listed: "dormant",
			refusals: [6]string{"dormant", notOut, "dormant", ok, notOut, ok}},
		{name: "item", listed: "in your bag", refusals: [6]string{none, notOut, none, none, notOut, none}},
		{name: "mail", lines: []string{"/drop ember_charm"}, listed: "in your mail", refusals: [6]string{none, notOut, none, none, notOut, none}},
	} {
		for i, command := range commands {
			t.Run(state.name+"/"+command, func(t *testing.T) {
				g, ash := newGame(t)
				for _, line := range append([]string{"/load item ember_charm"}, state.lines...) {
					ash.Type("%s", line)
				}
				if g.Skip(state.wait); state.dormant {
					g.Reload(noEmbers)
				}
				ash.Type("/pet list")
				want(t, "listed as "+state.listed, ash.Heard(state.listed), 1)

				ash.Do(say("/pet " + command))
				if got := ash.Refusal(); !strings.Contains(got, state.refusals[i]) || (got == "") != (state.refusals[i] == ok) {
					t.Errorf("refusal = %q, want %q", got, state.refusals[i])
				}
				released := strings.HasPrefix(command, "release") && state.refusals[i] == ok
				want(t, "the pet is gone", len(ash.Saved().PetIDs()) == 0, released)
			})
		}
	}
}

func TestPetNames(t *testing.T) {
	ash := simtest.New(t).Join("Ash").WithPet("hound", "Bolt").WithPet("hound", "Émile")
	bolt := ash.Named("Bolt").ID
	rename := func(name string) protocol.Message {
		return &protocol.PetOrder{Verb: protocol.PetRename, Pets: []protocol.PetID{bolt}, Name: name}
	}
	for name, cause := range map[string]string{
		"": "1 to 20", "   ": "1 to 20", strings.Repeat("x", 1024): "1 to 20", strings.Repeat("é", 21): "1 to 20",
		"a\xffb": "printable", "a\x1b[31m": "printable", "a\nb": "printable", "a\u202eb": "printable", "\u200b": "printable",
		"ÉMILE": "already have", "e\u0301mile": "already have",
	} {
		ash.RefusedMessage(rename(name), cause)
	}
	for _, name := range []string{"<b>%s</b>", "Sir Bolt", strings.Repeat("Ж", 20), `Bo "Red" Jo`, "O'Hara", "confirm", "BOLT", "Bolt"} {
		ash.Do(rename(name))
		want(t, "name in the world", ash.Pet().Name, name)
		ash.Refused("/pet spawn "+strings.ToLower(name), "already out")
	}

	ash.Type(`/pet rename bolt "Sir Bolt"`)
	ash.Type(`/pet rename "sir bolt" Big Bolt`)
	ash.Type(`/pet rename Big Bolt Bolt`)
	ash.Type("/pet spawn émile")
	want(t, "the pet that is out", ash.Pet().Name, "Émile")
	want(t, "Bolt", ash.Named("Bolt").Status, protocol.PetResting)
}

func TestDefaultNamesAreUniqueAndFit(t *testing.T) {
	ash := simtest.New(t, files{"species/hound.yaml": "name: Great Grey Hound of the North"}).Join("Ash")
	ash.Do(say("/load item hound_charm 2"), say("/use hound_charm"), say("/use hound_charm"))
	want(t, "names", ash.Roster.Pets[0].Name+"|"+ash.Roster.Pets[1].Name, "Great Grey Hound of|Great Grey Hound o 2")
}

func TestReleaseOnlyAsksWithoutConfirm(t *testing.T) {
	ash := simtest.New(t).Join("Ash").WithPet("hound", "Bolt").WithPet("hound", "Bolt confirm")
	for _, line := range []string{"/pet release Bolt", "/pet release Bolt confirm"} {
		ash.Type("%s", line)
		want(t, "asked", ash.Heard("for good?"), 1)
		want(t, "pets", len(ash.Roster.Pets), 2)
	}
	ash.Type(`/pet release "Bolt" confirm`)
	want(t, "pets", len(ash.Roster.Pets), 1)
	want(t, "a pet is out", ash.Pet() != nil, false)
}

func TestSeveralPetsAreReleasedAllOrNone(t *testing.T) {
	ash := simtest.New(t).Join("Ash").WithPet("hound", "A").WithPet("hound", "B").WithPet("hound", "C")
	b, c := ash.Named("B").ID, ash.Named("C").ID
	ash.RefusedMessage(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{b, "other"}}, "not in your roster")
	ash.Do(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{b, c, b}})
	want(t, "pets", len(ash.Roster.Pets), 1)
	want(t, "the pet that is out", ash.Pet().Name, "A")
}

func TestThePetGoesOnDisconnectAndReturnsAtLogIn(t *testing.T) {
	g := simtest.New(t)
	ash, wren := g.Join("Ash").WithPet("hound", "Bolt"), g.Join("Wren")
	want(t, "entities seen", len(wren.Creatures), 3)
	ash.LogOut()
	g.Wait(2 * motion.Tick) // one to leave in, and one to be missed
	want(t, "entities seen", len(wren.Creatures), 1)
	ash.LogIn()
	want(t, "the owner as others see it", wren.Creatures[ash.Pet().ID].OwnerName, "Ash")
}

func TestTheLineThatReleaseSuggestsFreesThatPetAndNoOther(t *testing.T) {
	names := []string{"Bolt", `"Bolt"`, "Bolt confirm", `A" "B`, "A B"}
	for _, name := range names {
		ash := simtest.New(t).Join("Ash")
		for _, name := range names {
			ash.WithPet("hound", name)
		}
		id := ash.Named(name).ID
		ash.Type("/pet release %s", name)
		_, line, _ := strings.Cut(ash.Lines[0].Text, "type: ")
		ash.Type("%s", line)
		left := ash.Saved().PetIDs()
		want(t, line+" frees only "+name, len(left) == len(names)-1 && !slices.Contains(left, id), true)
	}
}
