package scenario_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/protocol"
)

// prey dies of one blow, and is worth 1000 XP.
func prey(fields string) files {
	return mob("fightsBack: no, useDefaultStats: no, stats: {health: 1, dodge: 0, experience: 1000}, " + fields)
}

// slay has a player make a Mob and kill it.
func slay(g *simtest.Game, p *simtest.Player) {
	m := p.Load("m")
	p.Type("/kill")
	g.Until("the kill", 20*time.Second, func() bool { return m.Gone })
	g.Step()
}

func sacksSeenBy(p *simtest.Player) (sacks []protocol.ID) {
	for _, e := range p.Entities {
		if e.Kind == protocol.KindLoot {
			sacks = append(sacks, e.ID)
		}
	}
	return sacks
}

func TestMembersNearOrJustFallenShareAKill(t *testing.T) {
	g, ash, wren := withWren(t, prey("killStandings: [{faction: guild, standing: 5}]"))
	far, fallen, stranger := g.Join("Far"), g.Join("Fallen"), g.Join("Stranger")
	g.Party(ash, wren, far, fallen)
	wren.WithPet("hound", "Bolt")
	for _, p := range []*simtest.Player{ash, wren, fallen, stranger} {
		p.Type("/goto 110 10")
	}
	fallen.Type("/set hp 0")
	slay(g, ash)
	want(t, "XP", [5]int32{ash.Status.XP, wren.Status.XP, fallen.Status.XP, far.Status.XP, stranger.Status.XP}, [5]int32{1000, 933, 933})
	want(t, "the pet's XP", wren.Named("Bolt").XP, 933)
	want(t, "standings", [2]int{wren.Reported("standingChanged"), far.Reported("standingChanged")}, [2]int{1})

	g.Wait(time.Minute)
	slay(g, ash)
	want(t, "XP long after falling", fallen.Status.XP, 933)
}

func TestMembersShareQuestCredit(t *testing.T) {
	g, ash, wren := withWren(t, prey("level: 1"), files{"quests/cull.yaml": "{name: Cull, giver: elder, objectives: [{type: kill, mob: m, count: 3}]}"})
	g.Party(ash, wren)
	wren.Load("elder")
	wren.Type("/quest accept cull")
	slay(g, ash)
	wren.Do()
	want(t, "her count", int(wren.Quests.Active[0].Counts[0]), 1)
}

func TestAStrongFriendLosesNothingAndIsNoShortcut(t *testing.T) {
	for _, c := range []struct {
		mob  string
		weak int32
	}{{"level: 20", 24}, {"level: 1", 950}} {
		g, ash, wren := withWren(t, prey(c.mob))
		g.Party(ash, wren)
		ash.Type("/set level 20")
		before := ash.Status.XP
		slay(g, ash)
		want(t, "XP at "+c.mob, [2]int32{ash.Status.XP - before, wren.Status.XP}, [2]int32{1000, c.weak})
	}
}

func TestAStrangerKeepsTheirSplitByDamage(t *testing.T) {
	g, ash, wren := withWren(t, prey("level: 1"), files{"entities/m/m.yaml": "stats: {health: 100, armor: 0}"})
	idle := g.Join("Idle")
	g.Party(ash, idle)
	m := ash.Load("m")
	ash.Type("/kill")
	wren.Type("/kill mob")
	g.Until("the kill", time.Minute, func() bool { return m.Gone })
	g.Step()
	want(t, "the XP of the two who fought", ash.Status.XP+wren.Status.XP, 1000)
	wantNear(t, "the stranger's", float64(wren.Status.XP), 500, 150)
	wantNear(t, "the idle member's", float64(idle.Status.XP), 0.95*float64(ash.Status.XP), 1)
}

func TestEachMemberGetsLootThatNobodyElseSees(t *testing.T) {
	g, ash, wren := withWren(t, prey("gold: {min: 7, max: 7}, loadItems: [{item: fish, count: 2}, {item: sword, equipped: yes}], "+
		"reactions: [{event: death, commands: [load item honey]}, "+onGo("take clover")+"]"))
	stranger := g.Join("Stranger")
	g.Party(ash, wren)
	m := ash.Load("m")
	ash.Do(say("/load item clover"), say("go"))
	g.Wait(time.Second)
	ash.Type("/kill")
	g.Until("the kill", 20*time.Second, func() bool { return m.Gone })
	g.Wait(61 * time.Second)
	wren.Relog()
	his, hers := sacksSeenBy(ash), sacksSeenBy(wren)
	if len(his) != 1 || len(hers) != 1 || slices.Equal(his, hers) || len(sacksSeenBy(stranger)) > 0 {
		t.Fatalf("sacks seen: %v, %v and %v", his, hers, sacksSeenBy(stranger))
	}
	refusedWith(t, stranger, "/loot", "noLoot")
	ash.Do(&protocol.Loot{Target: hers[0]})
	want(t, "taking hers by its id", ash.Reported("lootGone"), 1)
	for _, p := range []*simtest.Player{ash, wren} {
		p.Type("/loot")
		want(t, p.Name+"'s loot", [4]int{int(p.Status.Gold), p.Count("fish"), p.Count("sword"), p.Count("honey")}, [4]int{7, 2, 1, 1})
	}
	want(t, "copies of what it had been given", ash.Count("clover")+wren.Count("clover"), 1)
}
