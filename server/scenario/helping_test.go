package scenario_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

var helpful = files{
	"world.yaml":           "player: {regenRate: 0}",
	"abilities/mend.yaml":  "{name: Mend, class: cleric, range: 8, spell: yes, cost: 0.01, effects: [{type: heal, power: 5}]}",
	"abilities/slow.yaml":  "{name: Slow Mend, class: cleric, range: 8, castSeconds: 1, cost: 0.5, effects: [{type: heal}]}",
	"abilities/ward.yaml":  "{name: Ward, class: cleric, range: 8, effects: [{type: shield, power: 50, seconds: 60}]}",
	"abilities/bless.yaml": "{name: Bless, class: cleric, range: 8, effects: [{type: buff, seconds: 60}]}",
	"abilities/smite.yaml": "{name: Smite, class: cleric, range: 8, spell: yes, effects: [{type: damage}]}",
	"abilities/judge.yaml": "{name: Judge, class: cleric, range: 8, spell: yes, effects: [{type: damage}, {type: heal}]}",
	"abilities/choir.yaml": "{name: Choir, class: cleric, effects: [{type: heal, radius: 6}]}",
	"abilities/raise.yaml": "{name: Raise, class: cleric, range: 8, castSeconds: 2, lastOnBar: yes, effects: [{type: raise, power: 0.5}]}",
	"abilities/taunt.yaml": "{name: Taunt, class: warrior, range: 8, lastOnBar: yes, effects: [{type: taunt, seconds: 6}]}",
}

// withCleric starts a game in which the warrior Ash and the cleric Cleo are in a party.
func withCleric(t *testing.T, overrides ...files) (g *simtest.Game, ash, cleo *simtest.Player) {
	t.Helper()
	g, ash = newGame(t, append([]files{helpful}, overrides...)...)
	cleo = g.JoinAs("Cleo", formula.Cleric, protocol.RoleBuilder)
	g.Party(ash, cleo)
	return g, ash, cleo
}

// refusedWith types a line that must be refused with a notice.
func refusedWith(t *testing.T, p *simtest.Player, line string, id notice.ID) {
	t.Helper()
	if p.Do(say(line)); p.Reported(id) != 1 {
		t.Errorf("%s typed %q and was told %q, want %s", p.Name, line, p.Notices, id)
	}
}

func bears(c *simtest.Creature, ability content.AbilityID) bool {
	return len(c.Effects) > 0 && c.Effects[len(c.Effects)-1].Ability == ability
}

func TestHelpLandsOnASelectedMemberOrTheirPet(t *testing.T) {
	_, ash, cleo := withCleric(t)
	ash.WithPet("hound", "Bolt")
	ash.Do(say("/set hp 10"), say("/set hp 10 pet"))
	cleo.Type("/set hp 10")
	before, petBefore, own := ash.Self().HP, ash.Pet().HP, cleo.Self().HP
	cleo.Do(say("/target ash"), say("/cast mend"))
	want(t, "Ash and Bolt are healed", ash.Self().HP > before && ash.Pet().HP > petBefore, true)
	want(t, "Cleo's health", cleo.Self().HP, own)
	want(t, "lines", [3]int{cleo.Reported("youHeal"), ash.Reported("friendHealsYou"), ash.Reported("friendHeals")}, [3]int{2, 1, 1})

	cleo.Type("/cast ward")
	want(t, "shields on Ash, Bolt and Cleo", [3]bool{bears(ash.Self(), "ward"), bears(ash.Pet(), "ward"), bears(cleo.Self(), "ward")}, [3]bool{true})
	want(t, "lines", [2]int{cleo.Reported("youCastOn"), ash.Reported("castsOnYou")}, [2]int{1, 1})
	cleo.Do(say("/target bolt"), say("/cast bless"))
	want(t, "buffs on Bolt and Ash", [2]bool{bears(ash.Pet(), "bless"), bears(ash.Self(), "bless")}, [2]bool{true})

	cleo.WithPet("hound", "Pip").Do(say("/target pip"), say("/cast ward"))
	want(t, "shields on her own pet and herself", [2]bool{bears(cleo.Pet(), "ward"), bears(cleo.Self(), "ward")}, [2]bool{true})
}

func TestWithAStrangerOrAFoeSelectedHelpGoesToItsUser(t *testing.T) {
	g, _, cleo := withCleric(t)
	wren := g.Join("Wren")
	wren.Type("/set hp 10")
	cleo.Load("dummy")
	for _, selected := range []string{"wren", "dummy", "cleo"} {
		cleo.Type("/set hp 10")
		own, theirs := cleo.Self().HP, wren.Self().HP
		cleo.Type("/target %s", selected)
		cleo.Type("/cast mend")
		want(t, "only she is healed, with "+selected, cleo.Self().HP > own && wren.Self().HP == theirs, true)
	}
}

func TestHelpThatCannotLandIsRefusedAndCostsNothing(t *testing.T) {
	g, ash, cleo := withCleric(t)
	cleo.Type("/target ash")
	mana := cleo.Status.Mana
	ash.Type("/goto 50 20.5")
	refusedWith(t, cleo, "/cast mend", "outOfRange")
	cleo.Fly(2)
	ash.Type("/goto 41 20.5")
	refusedWith(t, cleo, "/cast mend", "tooHighToHelp")
	cleo.Fly(0)
	cleo.Type("/goto 68.5 50")
	ash.Type("/goto 72.5 50")
	cleo.Type("/target ash")
	refusedWith(t, cleo, "/cast mend", "noLineOfSight")

	ash.Type("/goto 67.5 50")
	cleo.Type("/cast slow")
	ash.Type("/party leave")
	g.Wait(time.Second)
	want(t, "a cast at one who has left", cleo.Reported("friendGone"), 1)
	want(t, "mana", cleo.Status.Mana, mana)
}

func TestAHealerWhoSelectsAFriendKeepsTheirFight(t *testing.T) {
	g, ash, cleo := withCleric(t)
	dummy := cleo.WithPet("hound", "Pip").Load("dummy")
	cleo.Type("/target ash")
	refusedWith(t, cleo, "/cast smite", "nothingToAttack")
	ash.Do(say("/kill dummy"), say("/set hp 10"))
	cleo.Type("/cast smite")
	want(t, "blows on her friend's foe", cleo.Reported("yourAbilityHits"), 1)

	before := ash.Self().HP
	cleo.Type("/cast judge")
	want(t, "a mixed ability hits the foe and heals the friend", cleo.Reported("yourAbilityHits") == 1 && ash.Self().HP > before, true)
	g.Wait(3 * time.Second)
	want(t, "her attack, her pet's and her target", [3]protocol.ID{cleo.Status.Attacking, cleo.Pet().Foe, cleo.Target.ID}, [3]protocol.ID{dummy.ID, dummy.ID, ash.ID})
}

func TestAGroupHealReachesThePartyWithinItsRadius(t *testing.T) {
	g, ash, cleo := withCleric(t)
	far, stranger := g.Join("Far"), g.Join("Wren")
	g.Party(ash, far)
	far.Type("/goto 48 20.5")
	cleo.Type("/cast choir")
	want(t, "healed", [4]int{cleo.Reported("healsYou"), ash.Reported("friendHealsYou"), far.Reported("friendHealsYou"), stranger.Reported("friendHealsYou")}, [4]int{1, 1})
}

func TestHealingEarnsAngerAndAPartInTheKillButOverhealingDoesNot(t *testing.T) {
	for name, c := range map[string]struct {
		health, cast string
		earns        bool
	}{"a heal": {"10", "mend", true}, "overhealing": {"100", "mend", false}} {
		t.Run(name, func(t *testing.T) {
			g, ash, cleo := withCleric(t)
			dummy := ash.Load("dummy")
			ash.Do(say("/kill"), say("/set hp "+c.health))
			cleo.Do(say("/target ash"), say("/cast "+c.cast), say("/cast "+c.cast))
			g.Step()
			want(t, "it turns on the healer", dummy.Foe == cleo.ID, c.earns)
			cleo.Type("/party leave")
			ash.Type("/set hp 0.1 target")
			g.Until("the kill", 10*time.Second, func() bool { return dummy.Gone })
			want(t, "she has XP", cleo.Status.XP > 0, c.earns)
		})
	}
}

func TestAShieldEarnsAPartOnlyForWhatItAbsorbs(t *testing.T) {
	for foe, earns := range map[string]bool{"fox": true, "dummy": false} {
		g, ash, cleo := withCleric(t)
		cleo.Do(say("/target ash"), say("/cast ward"))
		cleo.Type("/party leave")
		m := ash.Load(content.EntityID(foe))
		ash.Type("/kill")
		g.Wait(5 * time.Second)
		ash.Type("/set hp 0.1 target")
		g.Until("the kill", 10*time.Second, func() bool { return m.Gone })
		want(t, "she has XP for the "+foe, cleo.Status.XP > 0, earns)
	}
}

func TestATauntTakesAFoeOffAFriendAndHoldsIt(t *testing.T) {
	g, ash, cleo := withCleric(t, mob(sturdy+"regenRate: 0"))
	m := cleo.WithPet("hound", "Pip").Load("m")
	cleo.Type("/cast smite")
	g.Wait(5 * time.Second)
	want(t, "its foe", m.Foe, cleo.ID)

	ash.Do(say("/target cleo"), say("/cast taunt"), say("/stop"))
	want(t, "lines", [2]int{ash.Reported("youTaunt"), cleo.Reported("drawsAnger")}, [2]int{1, 1})
	cleo.Forget()
	for range 100 {
		cleo.Queue(&protocol.Cast{Ability: "smite"})
		if g.Step(); m.Foe != ash.ID {
			t.Fatal("it left its taunter")
		}
	}
	want(t, "blows on her pet meanwhile", len(blows(cleo, m, cleo.Pet())), 0)
	g.Wait(2 * time.Second)
	want(t, "its foe after the taunt", m.Foe, ash.ID)
	g.Until("the others to outdo the taunter", 10*time.Second, func() bool {
		cleo.Queue(&protocol.Cast{Ability: "smite"})
		return m.Foe == cleo.ID
	})
}

func TestNewAbilitiesGoLastOnTheBar(t *testing.T) {
	_, _, cleo := withCleric(t)
	want(t, "the last", cleo.Abilities[len(cleo.Abilities)-1].Ability, "raise")
}

func TestAFallenMemberWaitsAndGetsUpWhereTheyLie(t *testing.T) {
	g, ash, cleo := withCleric(t)
	refusedWith(t, cleo, "/cast raise", "nobodyToRaise")
	refusedWith(t, ash, "/respawn", "youAreStanding")
	ash.Plain = true
	ash.Relog()
	ash.WithPet("hound", "Bolt").Type("/goto 45 25")
	goat, place := ash.Load("goat"), ash.Self().At
	ash.Do(say("/kill"), say("/set hp 0"))
	want(t, "lines", [2]int{ash.Reported("youFell"), cleo.Reported("memberFell")}, [2]int{1, 1})
	for _, line := range []string{"/kill goat", "/tame goat", "/cast taunt", "/loot"} {
		refusedWith(t, ash, line, "youAreFallen")
	}
	ash.Walk(0, 10)
	g.Wait(5 * time.Second)
	want(t, "he lies still, and is left alone", ash.You.HasFallen() && ash.Self().At == place && goat.Foe == 0 && ash.Pet().Foe == 0, true)

	cleo.Type("/target ash")
	refusedWith(t, cleo, "/cast mend", "friendFallen")
	cleo.Type("/cast raise")
	want(t, "the cast's time", ash.Await("raises you"), 2*time.Second)
	want(t, "his health and place", ash.Self().HP == (ash.Self().MaxHP+1)/2 && ash.Self().At == place, true)
	refusedWith(t, cleo, "/cast raise", "friendStanding")
	g.Wait(time.Minute)
	want(t, "he has stayed", ash.Self().At, place)
}

func TestEveryWaitToBeRaisedEndsAtTheSpawnPoint(t *testing.T) {
	for name, end := range map[string]func(g *simtest.Game, ash, cleo *simtest.Player){
		"by command":        func(_ *simtest.Game, ash, _ *simtest.Player) { ash.Type("/respawn") },
		"by button, twice":  func(_ *simtest.Game, ash, _ *simtest.Player) { ash.Do(&game.Respawn{}, &game.Respawn{}) },
		"in time":           func(g *simtest.Game, _, _ *simtest.Player) { g.Wait(time.Minute) },
		"by logging out":    func(_ *simtest.Game, ash, _ *simtest.Player) { ash.Relog() },
		"the cleric leaves": func(_ *simtest.Game, _, cleo *simtest.Player) { cleo.Type("/party leave") },
		"during the raise": func(g *simtest.Game, ash, cleo *simtest.Player) {
			cleo.Type("/cast raise")
			ash.Type("/respawn")
			g.Wait(2 * time.Second)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, ash, cleo := withCleric(t)
			spawn := ash.Self().At
			ash.Do(say("/goto 45 25"), say("/set hp 0"))
			want(t, "he has fallen", ash.You.HasFallen(), true)
			end(g, ash, cleo)
			g.Wait(time.Second)
			want(t, "his place", ash.Self().At, spawn)
			want(t, "his health", ash.Self().HP, ash.Self().MaxHP)
		})
	}
}

func TestWithNobodyToRaiseThemAMemberRespawnsAtOnce(t *testing.T) {
	_, _, cleo := withCleric(t)
	cleo.Type("/set hp 0")
	want(t, "respawns", cleo.Reported("youDied"), 1)
}

func TestAScriptsCastHonoursWho(t *testing.T) {
	for who, c := range map[string]struct{ healed, warning string }{
		"":       {healed: "Mob"},
		"mob":    {healed: "Mob"},
		"actor":  {healed: "Ash"},
		"goat":   {healed: "Goat"},
		"wolf":   {warning: "nobody in sight"},
		"dummy":  {warning: "too far"},
		"nobdoy": {warning: "nobody in sight"},
	} {
		g, ash := newGame(t, helpful, reacting(sturdy+"useAbilities: yes, ", onGo("cast mend "+who)))
		ash.Do(say("/goto 55 20.5"), say("/load mob dummy"), say("/goto 40.5 20.5"), say("/load mob goat"), say("/load mob m"))
		ash.Type("go")
		g.Step()
		healed := ""
		for _, h := range ash.Happenings {
			if h.Deed == protocol.DeedHeal {
				healed += ash.Creatures[h.Target].Name
			}
		}
		want(t, "healed by cast mend "+who, healed, c.healed)
		if warnings := strings.Join(g.Warnings, "\n"); (warnings == "") != (c.warning == "") || !strings.Contains(warnings, c.warning) {
			t.Errorf("cast mend %s: warnings = %q, want %q", who, warnings, c.warning)
		}
	}
}

func TestInvariantsHoldWhileAPartyPlaysAtRandom(t *testing.T) {
	t.Parallel()
	everyClass := files{"abilities/mend.yaml": "class: warrior", "abilities/ward.yaml": "class: warrior", "abilities/raise.yaml": "{class: warrior, castSeconds: 0.2}"}
	lines := []string{"/cast mend", "/cast ward", "/cast raise", "/cast taunt", "/respawn", "/set hp 0", "/kill goat", "/target ash", "/target wren", "/target moss"}
	catalogs := []*content.Catalog{simtest.Catalog(t, crowded, helpful, everyClass)}
	fallen, raised := 0, 0
	for seed := range uint64(4) {
		g := simtest.NewOn(t, catalogs[0], seed)
		m := monkey{rand.New(rand.NewPCG(seed, 1)), g, []*simtest.Player{g.Join("Ash"), g.Join("Wren"), g.Join("Moss")}, catalogs}
		g.Party(m.players[:2+seed%2]...)
		for range 200 {
			m.act()
			if p := pick(m.Rand, m.players); p.Online() {
				p.Queue(say(pick(m.Rand, lines)))
			}
		}
		for _, p := range m.players {
			fallen, raised = fallen+p.Reported("youFell"), raised+p.Reported("raisesYou")
		}
	}
	want(t, "somebody fell, and somebody was raised", fallen > 0 && raised > 0, true)
}
