package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// playtest is a game for bots. It checks no invariants, which would take most
// of the time of their millions of ticks.
type playtest struct {
	*simtest.Game
	t     *testing.T
	start time.Time
	bots  []*bot
}

// bot is a player who takes a moment over each command.
type bot struct {
	*simtest.Player
	game *playtest
}

func newPlaytest(t *testing.T, catalog *content.Catalog, seed uint64) *playtest {
	g := simtest.Start(t, simtest.Options{Catalog: catalog, Seeds: func() uint64 { return seed }, Unchecked: true})
	return &playtest{Game: g, t: t, start: g.Now()}
}

func (g *playtest) join(name string, class formula.Class, role protocol.Role) *bot {
	b := &bot{g.JoinAs(name, class, role), g}
	g.bots = append(g.bots, b)
	return b
}

func (g *playtest) elapsed() time.Duration { return g.Now().Sub(g.start) }

// checkContent fails the test if the content has shown a fault.
func (g *playtest) checkContent() {
	if len(g.Warnings) > 0 {
		g.t.Fatal(g.Warnings)
	}
}

// do sends messages, and runs until they have been answered.
func (b *bot) do(messages ...protocol.Message) {
	b.Forget()
	b.Queue(messages...)
	b.game.Wait(3 * motion.Tick)
}

// must is do for messages that may not be refused.
func (b *bot) must(messages ...protocol.Message) {
	b.game.t.Helper()
	if b.do(messages...); b.Refusal() != "" {
		b.game.t.Fatalf("%+v was refused: %s", messages[len(messages)-1], b.Refusal())
	}
}

// find returns what is in view and fits, in a fixed order.
func (b *bot) find(fits func(*simtest.Creature) bool) (found []*simtest.Creature) {
	for i := range b.Entities {
		if c := b.Creatures[b.Entities[i].ID]; fits(c) {
			found = append(found, c)
		}
	}
	return found
}

// useAbility uses the first ability on the action bar that is ready, affordable
// and of some use. It heals only below 60% health.
func (b *bot) useAbility() {
	if b.Channel != (replica.Channel{}) {
		return
	}
	for _, known := range b.Abilities {
		a := b.Catalog.Abilities[known.Ability]
		idle := a.Has(content.EffectSneak) || a.Has(content.EffectTaunt) || a.Has(content.EffectRaise) ||
			a.Effects[0].Type == content.EffectHeal && share(b.Self()) > 0.6
		if !idle && known.Left == 0 && float64(b.Status.Mana) >= float64(a.Cost)*float64(b.Status.MaxMana) {
			b.Queue(&protocol.Cast{Ability: known.Ability})
			return
		}
	}
}
