package scenario_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// sparring gives hounds an ability with every kind of effect. Nothing regenerates, so that any change shows.
var sparring = files{
	"world.yaml":                "{player: {regenRate: 0}, trade: {lockSeconds: 0}}",
	"entities/hound/hound.yaml": "petAbilities: [uproar]",
	"abilities/uproar.yaml": "{name: Uproar, cost: 10%, cooldownSeconds: 5, range: 8, effects: [{type: area, power: 0.2, radius: 8}, " +
		"{type: overTime, power: 0.1, seconds: 30}, {type: heal, power: 0.2}, {type: buff, power: 0.1, seconds: 30}, {type: shield, power: 0.2, seconds: 30}]}",
	"abilities/quake.yaml": "{name: Quake, class: warrior, effects: [{type: area, radius: 8}, {type: stun, seconds: 9}]}",
	"abilities/mend.yaml":  "{name: Mend, class: warrior, range: 8, cooldownSeconds: 1, effects: [{type: heal}, {type: shield, seconds: 9}]}",
}

// newRivals has Ash and Wren stand together, with the hounds Bolt and Fang out.
func newRivals(t *testing.T, more ...files) meeting {
	t.Helper()
	g, ash, wren := withWren(t, append([]files{sparring}, more...)...)
	return meeting{g, t, ash.WithPet("hound", "Bolt"), wren.WithPet("hound", "Fang")}
}

func (m meeting) beginDuel() {
	m.t.Helper()
	m.types(m.ash, "/duel wren")
	m.types(m.wren, "/duel Ash")
}

// untilBothAreHurt runs a duel until there are wounds to undo.
func (m meeting) untilBothAreHurt() {
	m.t.Helper()
	bolt, fang := m.ash.Pet(), m.wren.Pet()
	m.Until("wounds and effects", time.Minute, func() bool {
		return bolt.HP < bolt.MaxHP && fang.HP < fang.MaxHP && len(bolt.Effects) > 0 && len(fang.Effects) > 0
	})
}

func (m meeting) untilTheDuelEnds() {
	m.t.Helper()
	m.Until("a result", 2*time.Minute, func() bool { return m.ash.Duel.Result != "" })
}

func duelWinner(d game.Duel) string {
	for _, pet := range []game.Duellist{d.Left, d.Right} {
		if pet.Won {
			return pet.Owner
		}
	}
	return ""
}

func TestADuelIsCountedDownFoughtAndSeenByOnlookers(t *testing.T) {
	m := newRivals(t)
	moss, deaf := m.Join("Moss"), m.Join("Deaf")
	m.types(deaf, "/ignore Ash")
	m.types(m.ash, "/pet stance passive")
	m.beginDuel()
	want(t, "an onlooker's display before selecting", moss.Duel, game.Duel{})
	m.types(moss, "/target Bolt")
	want(t, "an onlooker's display", moss.Duel, m.ash.Duel)

	m.Wait(3*time.Second - 2*motion.Tick)
	bolt, fang := m.ash.Pet(), m.wren.Pet()
	want(t, "blows in the countdown", len(blows(moss, bolt, fang))+len(blows(moss, fang, bolt)), 0)
	m.untilTheDuelEnds()
	m.Step()
	want(t, "both struck", len(blows(moss, bolt, fang)) > 0 && len(blows(moss, fang, bolt)) > 0, true)
	want(t, "they used their ability", slices.Contains(casts(moss), "uproar"), true)
	want(t, "the loser's health", min(moss.Duel.Left.HP, moss.Duel.Right.HP), 0)
	want(t, "somebody won", duelWinner(moss.Duel) != "", true)
	want(t, "the onlooker is told", moss.Reported("duelWon"), 1)
	want(t, "one who ignores an owner is told", deaf.Reported("duelWon"), 0)
	want(t, "the win is shown", slices.ContainsFunc(moss.Happenings, func(h protocol.Happening) bool { return h.Deed == game.DeedWon }), true)

	m.beginDuel()
	want(t, "a rematch at once", m.ash.Duel.Result, "")
	m.ash.Do(&game.YieldDuel{})
	want(t, "a winner in the countdown", duelWinner(m.wren.Duel), "")
	m.Wait(9 * time.Second)
	want(t, "the display afterwards", m.ash.Duel, game.Duel{})
	want(t, "Bolt is back at its owner's side", atStation(m.ash), true)
}

func TestADuelMatchesLevels(t *testing.T) {
	m := newRivals(t, simtest.Sure)
	m.types(m.ash, "/set level 4", "/load mob fox")
	m.ash.Tame()
	m.types(m.ash, "/use ember_charm", "/pet spawn Ember Fox")
	m.Wait(6 * time.Second)
	before := m.ash.Named("Ember Fox")
	m.beginDuel()
	want(t, "the level", m.ash.Duel.Level, 1)
	want(t, "full health", m.ash.Duel.Left.MaxHP, m.ash.Duel.Right.MaxHP)
	want(t, "the roster meanwhile", m.ash.Named("Ember Fox"), before)
	m.types(m.ash, "/duel yield")
	want(t, "health afterwards", m.ash.Pet().HP, int(before.MaxHP))
}

func TestWhateverEndsADuelBothPetsAreAsBefore(t *testing.T) {
	typing := func(lines ...string) func(meeting) {
		return func(m meeting) { m.types(m.ash, lines...) }
	}
	for name, c := range map[string]struct {
		end    func(meeting)
		result string
	}{
		"a knock-out":    {meeting.untilTheDuelEnds, "is knocked out"},
		"a builder":      {typing("/set hp 0 pet"), "Wren's Fang wins"},
		"yielding":       {typing("/duel yield"), "Wren's Fang wins the duel: Ash yields"},
		"walking off":    {typing("/goto 58 30"), "Ash has walked off"},
		"a portal":       {typing("/goto 41 16"), "Ash has left"},
		"a disconnect":   {func(m meeting) { m.ash.Relog() }, "Ash has left"},
		"a death":        {typing("/set hp 0"), "is off: Ash has fallen"},
		"a mob's attack": {typing("/pet stance passive", "/load mob wolf"), "is off"},
		"a reload":       {func(m meeting) { m.Reload(sparring, armoury) }, "is off"},
		"dismissing":     {typing("/pet dismiss"), "Bolt is withdrawn"},
		"a restart":      {func(m meeting) { m.Restart() }, ""},
		"a crash":        {func(m meeting) { m.types(m.ash, "/load item fish", "/ignore Moss"); m.Crash() }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			m := newRivals(t)
			m.types(m.wren, "/pet stance passive")
			m.types(m.ash, "/set hp 40 pet", "/pet stance passive")
			m.ash.Relog() // so that all this is stored
			m.wren.Relog()
			bolt, fang := m.savedPets(m.ash), m.savedPets(m.wren)
			m.beginDuel()
			m.untilBothAreHurt()
			want(t, "Bolt in a save during the duel", m.savedPets(m.ash), bolt)

			c.end(m)
			m.Wait(2 * time.Second)
			want(t, "the result "+m.wren.Duel.Result, strings.Contains(m.wren.Duel.Result, c.result), true)
			want(t, "Bolt", m.savedPets(m.ash), bolt)
			want(t, "Fang", m.savedPets(m.wren), fang)
			want(t, "Fang in the world", m.wren.Pet().HP == m.wren.Pet().MaxHP && len(m.wren.Pet().Effects) == 0 && m.wren.Pet().Foe == 0, true)
			want(t, "Wren's XP", m.wren.Status.XP, 0)
		})
	}
}

func TestAPetThatIsTradedOrReleasedInADuelTakesNoWoundAlong(t *testing.T) {
	m := newRivals(t)
	moss, bolt := m.Join("Moss"), m.savedPets(m.ash)
	m.beginDuel()
	m.untilBothAreHurt()
	m.types(m.ash, "/trade Moss")
	m.types(moss, "/trade Ash")
	m.types(m.ash, "/trade pet Bolt", "/trade accept")
	m.types(moss, "/trade accept")
	want(t, "Bolt", m.savedPets(moss), bolt)
	want(t, "the winner", duelWinner(m.wren.Duel), "Wren")

	m.Step()
	m.ash = moss
	m.types(moss, "/duel Wren")
	m.types(m.wren, "/duel Moss")
	m.untilBothAreHurt()
	m.types(m.wren, "/pet release Fang confirm")
	want(t, "Bolt after a release", m.savedPets(moss), bolt)
	want(t, "the winner", duelWinner(moss.Duel), "Moss")
}

func TestADuelLeavesAPetsOwnEffectsAndCooldownsAsTheyWere(t *testing.T) {
	m := newRivals(t, files{"abilities/uproar.yaml": "cooldownSeconds: 900"})
	m.ash.Load("dummy")
	m.types(m.ash, "/kill")
	m.Until("an ability", time.Minute, func() bool { return len(m.ash.Pet().Effects) > 0 })
	m.types(m.ash, "/purge")
	m.Wait(6 * time.Second)
	m.beginDuel()
	bolt := m.savedPets(m.ash)
	want(t, "it has both", strings.Contains(bolt, "cooldowns") && strings.Contains(bolt, "ticksLeft"), true)
	m.untilTheDuelEnds()
	want(t, "Bolt", m.savedPets(m.ash), bolt)
}

func TestNothingPassesBetweenADuelAndTheWorld(t *testing.T) {
	m := newRivals(t, files{"world.yaml": "duels: {damageMultiplier: 0.1}"})
	moss := m.Join("Moss")
	m.Party(m.ash, moss)
	m.types(m.ash, "/set hp 30", "/load mob dummy")
	m.beginDuel()
	m.untilBothAreHurt()
	bolt, fang := m.ash.Pet(), m.wren.Pet()
	for _, friend := range []*simtest.Player{m.ash, moss} {
		m.types(friend, "/target Bolt")
		m.refuses(friend, say("/cast mend"), "friendDuelling")
		m.types(friend, "/target Ash", "/cast mend")
		m.Wait(time.Second)
	}
	m.refuses(moss, say("/kill Bolt"), "cannotAttack")
	m.types(moss, "/cast quake")
	m.Wait(6 * time.Second)

	inside := func(id protocol.ID) bool { return id == bolt.ID || id == fang.ID }
	for _, h := range m.wren.Happenings {
		if (h.Deed == protocol.DeedHit || h.Deed == protocol.DeedHeal) && inside(h.Source) != inside(h.Target) {
			t.Errorf("this crossed the ring: %+v", h)
		}
	}
	from := func(c *simtest.Creature, ability string) bool {
		return slices.ContainsFunc(c.Effects, func(e protocol.Effect) bool { return string(e.Ability) == ability })
	}
	want(t, "the quake hit the dummy", from(moss.Mobs("dummy")[0], "quake"), true)
	want(t, "an outsider's effect on a pet", from(bolt, "quake") || from(fang, "quake") || from(bolt, "mend"), false)
	want(t, "a pet's effect outside", from(m.ash.Self(), "uproar") || from(moss.Mobs("dummy")[0], "uproar"), false)
	want(t, "the result so far", m.ash.Duel.Result, "")
}

func TestAPetInADuelHasNoShareInThePartysKill(t *testing.T) {
	m := newRivals(t)
	moss, bolt := m.Join("Moss"), m.savedPets(m.ash)
	m.Party(m.ash, moss)
	m.beginDuel()
	m.types(moss, "/load mob rat", "/kill")
	m.Until("Ash's share", 5*time.Second, func() bool { return m.ash.Status.XP > 0 })
	want(t, "Bolt", m.savedPets(m.ash), bolt)
}

func TestAtTheTimeLimitTheLessHurtPetWins(t *testing.T) {
	m := newRivals(t, files{"world.yaml": "duels: {limitSeconds: 5, damageMultiplier: 0.01}"})
	m.beginDuel()
	m.types(m.ash, "/set hp 50 pet")
	m.Wait(8*time.Second - 2*motion.Tick)
	want(t, "the winner before the limit", duelWinner(m.ash.Duel), "")
	m.Step()
	want(t, "the winner", duelWinner(m.ash.Duel), "Wren")
}

func TestADuelNeedsTwoPetsAndASafePlace(t *testing.T) {
	m := newRivals(t)
	ash, wren, moss := m.ash, m.wren, m.Join("Moss")
	m.refuses(ash, say("/duel"), "usage")
	m.refuses(ash, say("/duel yield"), "notDuelling")
	m.refuses(ash, say("/duel Moss"), "rivalNeedsPet")
	m.refuses(moss, say("/duel Ash"), "duelNeedsPet")

	wren.Fly(5)
	m.refuses(ash, say("/duel Wren"), "duelInTheAir")
	wren.Fly(0)
	m.types(wren, "/goto 55 20")
	m.refuses(ash, say("/duel Wren"), "tooFarToDuel")
	m.types(wren, "/goto 41 21")

	m.types(moss, "/goto 30 21", "/load mob wolf")
	m.refuses(ash, say("/duel Wren"), "unsafeForDuel")
	m.types(moss, "/purge")

	m.types(ash, "/duel Wren", "/load mob dummy", "/kill")
	m.Wait(time.Second)
	m.refuses(wren, say("/duel Ash"), "rivalInAFight")
	m.types(ash, "/purge")
	m.Wait(6 * time.Second)
	m.types(wren, "/duel Ash")
	m.refuses(moss.WithPet("hound", "Rex"), say("/duel Ash"), "busyDuelling")
	m.refuses(ash, say("/duel Moss"), "alreadyDuelling")
}

func TestADuelIsFoughtInACorridor(t *testing.T) {
	m := newRivals(t)
	m.types(m.ash, "/goto 36.5 70.5")
	m.types(m.wren, "/goto 37.5 70.5")
	m.beginDuel()
	m.untilTheDuelEnds()
	want(t, "a knock-out", min(m.ash.Duel.Left.HP, m.ash.Duel.Right.HP), 0)
}
