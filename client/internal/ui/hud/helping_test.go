package hud

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// withFriend adds the player Ash, and Wren of their party, who stands 5 blocks off and fights the goat.
func withFriend(t *testing.T) (tb *table, wren protocol.ID) {
	tb, wren = newTable(t), goat+1
	tb.game.You = replica.Entity{Appear: protocol.Appear{ID: 1, Kind: protocol.KindPlayer, Name: "Ash"}, HP: 9, MaxHP: 9}
	friend := replica.Entity{Appear: protocol.Appear{ID: wren, Kind: protocol.KindPlayer, Name: "Wren"}, HP: 9, MaxHP: 9, Foe: goat}
	friend.Pos.X, tb.game.Entities[0].Foe = 5, wren
	tb.game.Entities = append(tb.game.Entities, friend)
	tb.game.Party.Members = []replica.Member{{Member: game.Member{Name: "Wren"}}}
	return tb, wren
}

func TestTheTargetFrameSaysWhomAFoeIsAfterAndWhoseItIs(t *testing.T) {
	tb, wren := withFriend(t)
	tb.game.Entities[0].Claimant = "Wren"
	tb.expectShown("After Wren · Wren's claim")
	tb.Click("target.victim")
	tb.WantSent(&protocol.Select{Target: wren})
}

func TestTheBarGoesByASelectedFriend(t *testing.T) {
	tb, wren := withFriend(t)
	tb.game.Target = protocol.Target{ID: wren}
	for effect, far := range map[content.EffectType]bool{content.EffectHeal: true, content.EffectDamage: false} {
		tb.game.Catalog.Abilities = map[content.AbilityID]*content.Ability{"a": {ID: "a", Range: 3, Effects: []content.Effect{{Type: effect}}}}
		button := kittest.New(t, func(c kit.Canvas) {
			barslot.AbilityButton(c, kit.Box(0, 0, 48, 48), replica.Cooldown{Ability: "a"}, "", tb.view())
		})
		button.Frame(input.Frame{})
		testutil.Equal(t, slices.Contains(button.UI.Texts(), "Far"), far, string(effect))
	}
	tb.Click("actionBar.attack")
	tb.WantSent(&protocol.Attack{Target: goat})
}

func TestAClickOnThePlayersOwnFrameSelectsThem(t *testing.T) {
	tb, _ := withFriend(t)
	tb.Click("player.self")
	tb.WantSent(&protocol.Select{Target: tb.game.You.ID})
}

func TestAFallenPlayerSeesHowLongTheyCanWaitAndCanStop(t *testing.T) {
	tb, _ := withFriend(t)
	tb.Driver = kittest.New(t, func(c kit.Canvas) { tb.DrawDeath(c, tb.view()) })
	tb.game.You.HP, tb.game.Map.Name = 0, "Meadow"
	tb.game.Fallen = game.Fallen{Cause: game.Death{Killer: "Wolf", Level: 3}, Until: 42 * motion.TicksPerSecond}
	tb.expectShown("You have fallen", "Wolf (level 3) felled you.")
	tb.Click("fallen.close")
	tb.WantSent(&game.Respawn{})
	tb.game.You.HP = 4
	testutil.Equal(t, tb.shows("You have fallen"), false, "once raised")
}
