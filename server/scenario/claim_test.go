package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/protocol"
)

var meek = files{
	"entities/goat/goat.yaml": "fightsBack: no",
	"abilities/sweep.yaml":    "{name: Sweep, class: warrior, spell: yes, effects: [{type: area, radius: 5}]}",
	"abilities/venom.yaml":    "{name: Venom, class: warrior, range: 8, effects: [{type: overTime, seconds: 8}]}",
	"abilities/tap.yaml":      "{name: Tap, class: warrior, range: 8, spell: yes, effects: [{type: damage, power: 0.01}]}",
	"abilities/taunt.yaml":    "{name: Taunt, class: warrior, range: 8, effects: [{type: taunt, seconds: 6}]}",
}

// claimedGoat starts a game in which Ash has wounded a goat and stopped. It returns the goat as Wren sees it.
func claimedGoat(t *testing.T, overrides ...files) (g *simtest.Game, ash, wren *simtest.Player, goat *simtest.Creature) {
	t.Helper()
	g, ash, wren = withWren(t, append([]files{meek, simtest.Sure}, overrides...)...)
	goat = wren.Creatures[ash.Load("goat").ID]
	ash.Do(say("/cast tap"), say("/stop"))
	want(t, "the claimant", goat.Claimant, "Ash")
	return g, ash, wren, goat
}

func TestAStrangerSeesAClaimAndCanNeitherTameNorFinish(t *testing.T) {
	g, ash, wren, goat := claimedGoat(t)
	refusedWith(t, wren, "/tame goat", "claimed")
	for _, line := range []string{"/look", "/look goat"} {
		wren.Type("%s", line)
		want(t, line, wren.Reported("lookAtClaim"), 1)
	}
	wren.WithPet("hound", "Bolt").Do(say("/target goat"), say("/set hp 2 target"))
	want(t, "the button is refused", wren.Target.Offer.Refusal != "", true)
	refusedWith(t, wren, "/cast taunt", "claimed")
	wren.Do(say("/kill"), say("/cast venom"), say("/cast sweep"))
	g.Wait(9 * time.Second)
	want(t, "its health", goat.HP, 1)
	want(t, "she is told why", wren.Reported("cannotFinish") > 0, true)
	want(t, "he tames it", ash.Tame(), true)
}

func TestAPetsWoundClaimsForItsOwner(t *testing.T) {
	g, ash, wren := withWren(t)
	wolf := wren.Creatures[ash.WithPet("hound", "Bolt").Load("wolf").ID]
	wren.Type("/goto 60 20")
	g.Until("a wound", 20*time.Second, func() bool { return wolf.HP < wolf.MaxHP })
	want(t, "the claimant", wolf.Claimant, "Ash")
}

func TestAClaimLapses(t *testing.T) {
	for name, c := range map[string]struct {
		line  string
		after time.Duration
		more  files
	}{
		"when left alone": {"/look", 15 * time.Second, nil},
		"on death":        {"/set hp 0", 0, nil},
		"on a portal":     {"/goto cave_mouth", 0, nil},
		"on log-out":      {"", 0, nil},
		"on going home":   {"/goto 65 20", 0, files{"entities/goat/goat.yaml": "fightsBack: yes"}},
	} {
		t.Run(name, func(t *testing.T) {
			g, ash, wren, goat := claimedGoat(t, c.more)
			if c.line == "" {
				ash.LogOut()
			} else {
				ash.Type("%s", c.line)
			}
			took := g.Until("the claim to lapse", time.Minute, func() bool { return goat.Claimant == "" })
			wantNear(t, "seconds", took.Seconds(), c.after.Seconds(), 0.3)
			g.Wait(time.Second)
			wren.Type("/tame goat")
		})
	}
}

func TestFailedAttemptsKeepAClaim(t *testing.T) {
	g, ash, _, goat := claimedGoat(t, simtest.Hopeless)
	for range 3 {
		g.Wait(13 * time.Second)
		ash.Tame()
		want(t, "the claimant", goat.Claimant, "Ash")
	}
}

func TestTappingDoesNotHoldACreatureForEver(t *testing.T) {
	for _, pause := range []time.Duration{5 * time.Second, 16 * time.Second} {
		g, ash, wren, goat := claimedGoat(t, files{"entities/goat/goat.yaml": "regenRate: 1"})
		for start := g.Now(); g.Now().Sub(start) < 130*time.Second; {
			g.Wait(pause)
			ash.Do(say("/cast tap"), say("/stop"))
		}
		want(t, "the claimant", goat.Claimant, "")
		wren.Do(say("/target goat"), say("/cast tap"))
		want(t, "the next", goat.Claimant, "Wren")
	}
}

func TestNobodyClaimsAWholeField(t *testing.T) {
	_, ash := newGame(t, meek)
	claimed := func() (n int) {
		for _, goat := range ash.Mobs("goat") {
			if goat.Claimant != "" {
				n++
			}
		}
		return n
	}
	for range 6 {
		ash.Load("goat")
	}
	ash.Do(say("/cast sweep"), say("/cast sweep"))
	want(t, "claims by area blows", claimed(), 1)
	for _, goat := range ash.Mobs("goat") {
		ash.Do(&protocol.Select{Target: goat.ID}, say("/cast tap"))
	}
	want(t, "claims by one blow each", claimed(), 2)
}

func TestAClaimGoesByThePartyAsItIsNow(t *testing.T) {
	g, ash, wren, goat := claimedGoat(t)
	wren.Type("/target goat")
	g.Party(ash, wren)
	want(t, "a new member's refusal", wren.Target.Offer.Refusal, "")
	ash.Type("/party leave")
	refusedWith(t, wren, "/tame", "claimed")

	g.Party(wren, ash)
	wren.Do(say("/cast tap"), say("/stop"))
	ash.LogOut()
	g.Wait(time.Second)
	want(t, "who has it once its holder has gone", goat.Claimant, "Wren")
	want(t, "she tames it", wren.Tame(), true)
}
