package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// captionHeight is the least height at which the bar has its numbers on it.
const captionHeight = 13

func xpWords(v *gameview.View) string {
	level := int(v.You.Level)
	if gained, needed := depict.XPProgress(v.Catalog.LevelXP, level, int(v.Status.XP)); needed > 0 {
		return fmt.Sprintf("%d / %d XP to level %d", gained, needed, level+1)
	}
	return fmt.Sprintf("Level %d, the highest", level)
}

func drawXP(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	level, xp, words := int(v.You.Level), int(v.Status.XP), xpWords(v)
	area, caption := gmath.Rect{Max: size}, ""
	if size.Y >= captionHeight && c.Measure(words, kit.Style{Size: kit.SmallSize, Bold: true}) <= size.X {
		caption = words
	}
	c.Bar(area, depict.XPShare(v.Catalog.LevelXP, level, xp), kit.XP, caption)
	for tenth := 1.0; tenth < 10 && caption == ""; tenth++ {
		c.Fill(kit.Box(size.X*tenth/10, 1, 1, size.Y-2), 0, kit.Edge)
	}
	c.Outline(area, 5, 1.5, kit.Edge)
	c.Tooltip(c.Region("bar", area), words)
}
