package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// reacting defines Mob with reactions, each a YAML mapping.
func reacting(fields string, reactions ...string) files {
	return mob(fields + "reactions: [" + strings.Join(reactions, ", ") + "]")
}

// onGo is a reaction to hearing "go".
func onGo(commands ...string) string {
	return `{event: say, match: go, commands: ["` + strings.Join(commands, `", "`) + `"]}`
}

func TestEachEventSetsItsReactionOffOnce(t *testing.T) {
	type step func(*simtest.Game, *simtest.Player)
	typing := func(lines ...string) step {
		return func(g *simtest.Game, p *simtest.Player) {
			for _, line := range lines {
				p.Queue(say(line))
				g.Wait(200 * time.Millisecond)
			}
		}
	}
	for _, c := range []struct {
		reaction, actor string
		content         files
		not, does       step
	}{
		{"event: enter, match: plain", "Ash", nil, typing("/goto 45 20", "/goto camp"), typing("/goto plain")},
		{"event: newRoom, match: camp", "somebody", nil, typing(), func(g *simtest.Game, p *simtest.Player) {
			typing("go")(g, p)
			g.Wait(25 * time.Second)
		}},
		{"event: say, match: open sesame", "Ash", nil, typing("open", "reopen sesames"), typing("Sesame, OPEN!")},
		{"event: receive, match: fish", "Ash", nil, typing("/load item honey", "/give honey mob"), typing("/load item fish", "/give smoked fish to mob")},
		{"event: periodic, everySeconds: 8", "somebody", nil, func(g *simtest.Game, _ *simtest.Player) { g.Wait(6 * time.Second) }, typing()},
		{"event: health, below: 30%", "somebody", nil, typing("/set hp 30 target"), typing("/set hp 29 target", "/set hp 10 target")},
		{"event: combatEnter", "Ash", nil, typing(), typing("/kill")},
		{"event: combatExit", "Ash", nil, typing("/kill"), typing("/set hp 0")},
		{"event: death", "Ash", nil, typing("/set hp 0.01 target"), typing("/kill")},
		{"event: tameFailed", "Ash", simtest.Hopeless, typing(), typing("/tame")},
		{"event: tamed", "Ash", simtest.Sure, typing(), typing("/tame")},
	} {
		t.Run(c.reaction, func(t *testing.T) {
			g, ash := newGame(t, c.content, reacting(sturdy+"regenRate: 0, tameable: yes, tameBaseChance: 1, ",
				"{"+c.reaction+`, commands: ["echo Fired for {actor}."]}`, onGo("goto camp"), `{event: load, commands: [echo Loaded up.]}`))
			ash.Load("m")
			c.not(g, ash)
			want(t, "runs too early", ash.Heard("Fired"), 0)
			c.does(g, ash)
			g.Wait(5 * time.Second)
			want(t, "runs", ash.Heard("Fired for "+c.actor+"."), 1)
			want(t, "runs on load", ash.Heard("Loaded up."), 1)
		})
	}
}

func TestSpeechCommands(t *testing.T) {
	g := simtest.New(t, reacting("gender: female, ", onGo("say Hi {actor}", "wait 2", "yell I am {self}", "emote lifts {their} hat.", "echo Dust settles on {them}.")))
	ash, wren := g.Join("{self}"), g.Join("Wren")
	ash.Type("/goto 108 68")
	wren.Type("/goto 55 76") // out of view, in the same zone
	ash.Load("m")
	ash.Type("go")
	want(t, "a name is text", ash.Heard("Mob: Hi {self}"), 1)
	want(t, "the wait", ash.Await("Mob yells: I am Mob"), 2*time.Second)
	want(t, "emote and echo", ash.Heard("Mob lifts her hat.")+ash.Heard("Dust settles on her."), 2)
	want(t, "lines heard from afar", fmt.Sprint(wren.Heard("Mob"), wren.Heard("yells")), "1 1")
}

func TestFightingAndMovingCommands(t *testing.T) {
	start := func(t *testing.T, commands ...string) (*simtest.Game, *simtest.Player, *simtest.Creature) {
		g, ash := newGame(t, twoSpells, reacting(sturdy+"useAbilities: yes, ", onGo(commands...), `{event: say, match: stay, commands: [follow nobody]}`))
		ash.Load("dummy")
		m := ash.Load("m")
		ash.Type("go")
		g.Wait(time.Second)
		return g, ash, m
	}
	t.Run("kill", func(t *testing.T) {
		_, ash, m := start(t, "kill actor")
		want(t, "foe", m.Foe, ash.ID)
	})
	t.Run("kill by keyword", func(t *testing.T) {
		_, ash, m := start(t, "kill straw")
		want(t, "foe", m.Foe, ash.Mobs("dummy")[0].ID)
	})
	t.Run("cast", func(t *testing.T) {
		_, ash, _ := start(t, "cast zap")
		want(t, "hits", ash.Heard("Mob's Zap hits you"), 1)
	})
	t.Run("flee", func(t *testing.T) {
		g, ash, m := start(t, "flee")
		g.Wait(2 * time.Second)
		want(t, "far away", m.At.Distance(ash.Self().At) > 10, true)
		g.Wait(6 * time.Second)
		wantNear(t, "back afterwards", m.At.Distance(ash.Self().At), 1.2, 0.01)
	})
	t.Run("goto", func(t *testing.T) {
		g, ash, m := start(t, "goto camp")
		ash.Type("/goto 25 15")
		g.Wait(30 * time.Second)
		place := m.At
		g.Wait(10 * time.Second)
		want(t, "stays in the room", m.At == place && place.Vec().X < 20 && place.Vec().Y < 20, true)
	})
	t.Run("follow", func(t *testing.T) {
		g, ash, m := start(t, "follow")
		home := m.At
		ash.Walk(motion.East, 40)
		g.Wait(time.Second)
		wantNear(t, "gap", m.At.Distance(ash.Self().At), 2, 0.3)
		ash.Type("stay")
		g.Wait(8 * time.Second)
		want(t, "place", m.At, home)
	})
	t.Run("despawn", func(t *testing.T) {
		_, ash, m := start(t, "load mob rat", "despawn", "kill actor")
		want(t, "gone, rats", fmt.Sprint(m.Gone, len(ash.Mobs("rat"))), "true 1")
	})
}

func TestItemCommands(t *testing.T) {
	start := func(t *testing.T, more files, commands ...string) *simtest.Player {
		ash := simtest.New(t, armoury, more, reacting(sturdy, onGo(commands...))).Join("Ash")
		ash.Do(say("/load mob m"), say("/load item fish 3"), say("go"))
		return ash
	}
	t.Run("take and give", func(t *testing.T) {
		ash := start(t, nil, "take fish 2", "load item honey 5", "give honey 5")
		ash.Type("go") // too few fish now, so the script ends
		want(t, "fish and honey", fmt.Sprint(ash.Count("fish"), ash.Count("honey")), "1 5")
	})
	t.Run("a gift to a full bag is mailed", func(t *testing.T) {
		ash := start(t, files{"world.yaml": "player: {bagSlots: 1}"}, "load item honey", "give honey")
		want(t, "mail", ash.Mail[0].Holds.Item, "honey")
	})
	t.Run("giving what it lacks is a warning", func(t *testing.T) {
		ash := start(t, nil, "give honey")
		want(t, "warnings", ash.Heard("overrides/entities/m/m.yaml: Mob: it has too few honey"), 1)
	})
	t.Run("drop", func(t *testing.T) {
		ash := start(t, nil, "take fish 3", "drop fish 2")
		ash.Type("/loot")
		want(t, "fish", ash.Count("fish"), 2)
	})
	t.Run("get and equip", func(t *testing.T) {
		ash := start(t, nil, "load item cap", "drop cap", "get cap", "equip cap")
		ash.Refused("/loot", "no loot")
		want(t, "its full health", ash.Mobs("m")[0].MaxHP, 9999+20)
	})
}

func TestDeathAndTamedReactionsRunThoughTheMobHasGone(t *testing.T) {
	g, ash := newGame(t, simtest.Sure, reacting("tameable: yes, tameBaseChance: 1, ",
		`{event: death, commands: [load item honey, wait 1, load mob rat]}`, `{event: tamed, commands: [say Yours., load item fish, give fish]}`))
	ash.Do(say("/load mob m"), say("/set hp 0 target"), say("/loot"))
	g.Wait(time.Second)
	want(t, "loot and rats", fmt.Sprint(ash.Count("honey"), len(ash.Mobs("rat"))), "1 1")

	ash.Load("m")
	g.StallStore(true)
	ash.Type("/tame")
	g.Wait(5 * time.Second)
	want(t, "words before the tame is stored", ash.Heard("Yours."), 0)
	g.StallStore(false)
	ash.Await("gives you Smoked Fish")
}

func TestConditionsSeeTheActor(t *testing.T) {
	for condition, makesTrue := range map[string][]string{
		"level >= 3":                                           {"/set level 3"},
		"class == 'warrior' && gold > 5":                       {"/set gold 6"},
		"coreFaction == 'folk' && hasItem('fish')":             {"/load item fish"},
		"itemCount('fish') == 2 and isPlayer":                  {"/load item fish 2"},
		"standing('guild') > 0":                                {"/load mob rat", "/kill"},
		"tamingLevel == 4":                                     {"/set tamingLevel 4"},
		"hasPet('hound') && pets == 1 && activePet == 'hound'": {"/load item hound_charm", "/use hound_charm"},
		"hasMark('met')":                                       {"mark me"},
		"questActive('chat')":                                  {"/quest accept chat"},
		"questDone('chat')":                                    {"/quest accept chat", "/enquire mob", "/quest complete chat"},
	} {
		g := simtest.New(t, files{
			"entities/rat/rat.yaml": "killStandings: [{faction: guild, standing: 1}]",
			"quests/chat.yaml":      "{name: Chat, giver: m, objectives: [{type: talk, mob: m}]}",
		}, reacting("", fmt.Sprintf(`{event: say, match: go, condition: %q, commands: [say Yes.]}`, condition),
			`{event: say, match: mark, commands: [mark met]}`))
		ash := g.Join("Ash")
		ash.Do(say("/load mob m"), say("go"))
		want(t, condition+" at first", ash.Heard("Yes."), 0)
		for _, line := range makesTrue {
			ash.Type("%s", line)
		}
		g.Restart()
		ash.Do(say("/load mob m"), say("go"))
		want(t, condition+" after a restart", ash.Heard("Yes."), 1)
	}
}

func TestAMobsMarksAndTypeAreForConditionsToo(t *testing.T) {
	g, ash := newGame(t, files{"entities/rat/rat.yaml": "{mobType: vermin, reactions: [{event: load, commands: [mark new, say squeak, wait 1, unmark new, say squeak]}]}"},
		reacting("", `{event: say, condition: "mobType == 'vermin' && hasMark('new')", commands: [emote shudders.]}`))
	ash.Do(say("/load mob m"), say("hello"), say("/load mob rat"))
	g.Wait(2 * time.Second)
	want(t, "squeaks and shudders", fmt.Sprint(ash.Heard("squeak"), ash.Heard("shudders")), "2 1")
}

func TestReactionsThatSetEachOtherOffAreCutOffWithAWarningThatNamesTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		reactions []string
		copies    int
	}{
		"two that answer each other":    {[]string{`{event: say, commands: [say No you.]}`}, 2},
		"thirty that answer each other": {[]string{`{event: say, commands: [say A, say B]}`}, 30},
		"two that pause between":        {[]string{`{event: say, commands: [wait 0.5, say No you.]}`}, 2},
		"one that loads itself":         {[]string{`{event: load, commands: [load mob m]}`}, 1},
		"one that loads itself twice":   {[]string{`{event: load, commands: [load mob m, load mob m]}`}, 1},
		"one that replaces itself":      {[]string{`{event: load, commands: [load mob m, despawn]}`}, 1},
		"one that breeds by the clock":  {[]string{`{event: periodic, everySeconds: 0.05, commands: [load mob m]}`}, 1},
		"two that pass a gift": {[]string{
			`{event: say, commands: [load item fish, give fish mob]}`, `{event: receive, commands: [give fish]}`,
		}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			g, ash := newGame(t, reacting("", c.reactions...))
			for range c.copies {
				ash.Load("m")
			}
			ash.Type("hello")
			g.Wait(10 * time.Second)
			if len(g.Warnings) == 0 || len(g.Warnings) > 3 || !strings.HasPrefix(g.Warnings[0], "overrides/entities/m/m.yaml: ") {
				t.Errorf("warnings = %q", g.Warnings)
			}
			mobs := len(ash.Mobs("m"))
			ash.Do()
			g.Wait(5 * time.Second)
			want(t, "lines once it is cut off", len(ash.Lines), 0)
			want(t, "mobs stay few", mobs == len(ash.Mobs("m")) && mobs <= 41, true)
		})
	}
}

func TestNoTickRunsMoreThanItsBudgetOfCommands(t *testing.T) {
	long := `{event: load, commands: [` + strings.Repeat("mark a, ", 999) + `say Done.]}`
	g, ash := newGame(t, reacting("", long))
	ash.Do(&protocol.Say{Text: "/load mob m"}, say("/load mob m"))
	ticks := 1 + g.Until("both to finish", time.Second, func() bool { return ash.Heard("Done.") == 2 })/motion.Tick
	want(t, "ticks for 2,000 commands", ticks, 4)
}
