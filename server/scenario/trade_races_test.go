package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Ash has accepted, and does something to what is on offer on the very tick of Wren's acceptance.
func TestWhatHappensToAnOfferedThingChangesTheOffer(t *testing.T) {
	for name, c := range map[string]struct{ offer, deed string }{
		"lowered":     {"gold 100", "/trade gold 1"},
		"spent":       {"gold 100", "/buy fish"},
		"sold":        {"add fish 5", "/sell fish"},
		"dropped":     {"add fish", "/drop fish"},
		"mailed":      {"add fish 5", "/mail item Wren fish"},
		"gold mailed": {"gold 100", "/mail gold Wren 1"},
		"put in mail": {"add ember_charm", "/drop ember_charm"},
		"used":        {"add ember_charm", "/use ember_charm"},
		"worn":        {"add cap", "/equip cap"},
		"upgraded":    {"add cap", "/upgrade cap"},
		"released":    {"pet Bolt", "/pet release Bolt confirm"},
		"renamed":     {"pet Bolt", "/pet rename Bolt Drake"},
		"fallen":      {"pet Bolt", "/set hp 0 pet"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newTrade(t, files{"entities/m/m.yaml": "upgrader: {successChance: 1}"})
			ash, wren := m.ash, m.wren
			m.types(ash, "/load mob m", "/load item cap", "/load item ember_charm", "/trade "+c.offer)
			m.types(wren, "/trade gold 500")
			m.Wait(tradeLock)
			m.types(ash, "/trade accept")

			ash.Queue(say(c.deed))
			wren.Do(&game.AcceptTrade{Revision: wren.Trade.Revision}, say("/trade accept"))
			want(t, "Ash's refusal", ash.Refusal(), "")
			want(t, "the intent is refused", wren.Reported("tradeOutdated"), 1)
			want(t, "the line is refused", wren.Reported("tradeLocked"), 1)
			want(t, "Ash's acceptance stands", wren.Trade.Theirs.Accepted, false)
			want(t, "Wren is shown the change", wren.Trade.Theirs.Change != "" && wren.Heard(wren.Trade.Theirs.Change) == 1, true)
			want(t, "Wren's gold", wren.Status.Gold, 500)

			m.agree()
			want(t, "Wren's gold after the new terms", wren.Saved().Gold <= 100, true)
		})
	}
}

func TestAReloadThatChangesAnOfferedThingChangesTheOffer(t *testing.T) {
	m := newTrade(t)
	m.types(m.ash, "/load item axe", "/trade add axe", "/trade add fish")
	m.Wait(tradeLock)
	m.types(m.wren, "/trade accept")
	m.Reload(armoury, market, files{"items/axe.yaml": "weaponDamage: 1"})
	want(t, "Wren's acceptance stands", m.wren.Trade.Mine.Accepted, false)
	want(t, "the damage shown", m.wren.Trade.Theirs.Goods[0].Stack.Gear.WeaponDamage, 1)
}

// wholeOrNone holds that Bolt and the fish have gone for 500 gold or nothing has moved, and reports which.
func (m meeting) wholeOrNone() (whole bool) {
	m.t.Helper()
	ash, wren := m.ash.Saved(), m.wren.Saved()
	fish := func(s simtest.Saved) (n int) {
		for _, stack := range s.Bag {
			if stack.Item == "fish" {
				n += stack.Count
			}
		}
		return n
	}
	const none, all = "1 5 100 0 0 500", "0 0 600 1 5 0"
	got := fmt.Sprint(len(ash.Pets), fish(ash), ash.Gold, len(wren.Pets), fish(wren), wren.Gold)
	if got != none && got != all {
		m.t.Fatalf("pets, fish and gold of both = %s", got)
	}
	return got == all
}

func TestAMishapOnAnyTickOfATradeLeavesBothWithEverythingOrWithWhatTheyHad(t *testing.T) {
	typing := func(line string) func(meeting, *simtest.Player) {
		return func(_ meeting, p *simtest.Player) { p.Queue(say(line)) }
	}
	mishaps := map[string]func(meeting, *simtest.Player){
		"disconnects": func(_ meeting, p *simtest.Player) { p.LogOut() },
		"crashes":     func(m meeting, _ *simtest.Player) { m.Crash() },
		"dies":        typing("/set hp 0"),
		"portals":     typing("/goto 41 16"),
		"is sent off": typing("/goto cave_mouth"),
		"walks away":  typing("/goto 55 30"),
		"fills a bag": typing("/load item cap 2"),
	}
	script := [][2]string{{"/trade pet Bolt", "/trade gold 500"}, {"/trade add fish 5"}, {}, {"/trade accept"}, {1: "/trade accept"}, {}, {}}
	for name, mishap := range mishaps {
		t.Run(name, func(t *testing.T) {
			outcomes := map[bool]int{}
			for n := range 2 * len(script) {
				m := newTrade(t, files{"world.yaml": "{trade: {lockSeconds: 0.1}, player: {bagSlots: 2}}"})
				m.ash.Relog() // so that what they were given is stored
				m.wren.Relog()
				m.types(m.ash, "/trade Wren")
				m.types(m.wren, "/trade Ash")
				players := [...]*simtest.Player{m.ash, m.wren}
				for tick, lines := range script {
					m.StallStore(tick == 4)
					if tick == n/2 {
						mishap(m, players[n%2])
					}
					for i, p := range players {
						if lines[i] != "" && p.Online() {
							p.Queue(say(lines[i]))
						}
					}
					m.Step()
					m.wholeOrNone()
				}
				m.Wait(3 * motion.Tick)
				for _, p := range players {
					want(t, "a window is left open", p.Online() && p.Trade.With != "" && p.Trade.Obstacle == "", false)
				}
				whole := m.wholeOrNone()
				m.Crash()
				want(t, "the outcome after a crash", m.wholeOrNone(), whole)
				outcomes[whole]++
			}
			want(t, "both outcomes were met", len(outcomes), 2)
		})
	}
}

func TestAPeriodicSaveCarriesNoHalfOfATradeThatIsUnwrittenOrHasFailed(t *testing.T) {
	for name, hinder := range map[string]func(*simtest.Game, bool){
		"unwritten": (*simtest.Game).StallStore,
		"failed": func(g *simtest.Game, on bool) {
			g.FailWrites(map[bool]simtest.Failure{true: simtest.DiskFull, false: simtest.NoFailure}[on])
		},
	} {
		for _, mended := range []bool{true, false} {
			t.Run(fmt.Sprint(name, ", mended: ", mended), func(t *testing.T) {
				m := newTrade(t)
				m.types(m.ash, "/trade pet Bolt", "/trade add fish 5")
				m.types(m.wren, "/trade gold 500")
				m.Wait(26 * time.Second)
				hinder(m.Game, true)
				m.agree()
				m.Wait(26 * time.Second)
				want(t, "Wren has been shown a pet", len(m.wren.Roster.Pets) > 0 || m.wren.Pet() != nil, false)
				want(t, "Wren has been told", m.wren.Heard("is complete"), 0)
				if mended {
					hinder(m.Game, false)
					m.Wait(2 * motion.Tick)
					want(t, "Wren has been told", m.wren.Heard("is complete"), 1)
				}
				m.Crash()
				want(t, "the trade stands", m.wholeOrNone(), mended)
			})
		}
	}
}

func TestNobodyAcceptsWhatASlowDiskKeepsThemFromSeeing(t *testing.T) {
	m := newTrade(t)
	m.StallStore(true)
	m.types(m.wren, "/load item ember_charm", "/use ember_charm")
	m.types(m.ash, "/trade add fish")
	m.Wait(2 * tradeLock)
	m.refuses(m.wren, say("/trade accept"), "stillSaving")
	m.StallStore(false)
	m.Step()
	m.refuses(m.wren, say("/trade accept"), "tradeLocked")
}

func TestATradeTellsTheOtherSideWhyItEnded(t *testing.T) {
	for line, words := range map[string]string{
		"/trade cancel": "Ash called it off", "/ignore Wren": "Ash called it off",
		"/goto 55 30": "too far apart", "/goto cave_mouth": "Ash has left", "/set hp 0": "Ash has fallen",
	} {
		m := newTrade(t)
		m.ash.Do(&protocol.Say{Text: line})
		want(t, line, m.wren.Heard(words), 1)
		want(t, "Wren's partner", m.wren.Trade.With, "")
	}
}
