package hud

import (
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func TestTheMinimapTellsTheTimeIfTheServerDoes(t *testing.T) {
	tb := newTable(t)
	testutil.Equal(t, tb.shows("00:00"), false)
	tb.game.Daytime = replica.Daytime{Known: true, Clock: game.Clock{Millis: content.DayMillis - 1}}
	tb.expectShown("23:55")
}

func TestTheBannerSaysWhatItHasRoomFor(t *testing.T) {
	fair := game.Occasion{Name: "Fair", Banner: "Come all.", SecondsLeft: 61, XP: 2, Loot: 1, Catch: 1.5}
	hunt := game.Occasion{Name: "Hunt", XP: 1, Loot: 1, Catch: 1}
	for _, c := range []struct {
		on           []game.Occasion
		lines, width int
		want         []string
	}{
		{[]game.Occasion{fair}, 1, 80, []string{"Fair · XP ×2 · Taming ×1.5 · 2 min left · Come all."}},
		{[]game.Occasion{fair}, 1, 30, []string{"Fair · 2 min left"}},
		{[]game.Occasion{fair}, 3, 30, []string{"Fair · 2 min left", "XP ×2 · Taming ×1.5", "Come all."}},
		{[]game.Occasion{fair, hunt}, 1, 30, []string{"Fair · 2 min left · 1 more"}},
		{[]game.Occasion{fair, hunt}, 2, 30, []string{"Fair · 2 min left", "Hunt"}},
	} {
		testutil.Equal(t, eventLines(c.on, c.lines, func(line string) bool { return len(line) <= c.width }), c.want)
	}
	tb := newTable(t)
	tb.game.Occasions = []game.Occasion{hunt}
	tb.expectShown("Hunt")
}
