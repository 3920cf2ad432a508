package alert

import (
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	heraldFadeIn = 250 * time.Millisecond
	heraldTime   = 4500 * time.Millisecond
	// heraldHurried is how long a banner lasts while another waits.
	heraldHurried = 2500 * time.Millisecond
)

// herald shows a banner for each turn of a quest, one after another.
type herald struct {
	diary   lead.Diary
	waiting []lead.Turn
	banner  flash
	// death is set while the player's death is shown, for which the banners wait.
	death *deathCard
}

// draw reports whether a banner is up.
func (h *herald) draw(c kit.Canvas, area gmath.Rect, v *gameview.View) bool {
	for _, turn := range h.diary.Turns(v.Quests) {
		// A quest's newer turn makes the older one stale.
		if len(h.waiting) > 0 && h.waiting[0].Quest == turn.Quest {
			h.banner = flash{}
		}
		h.waiting = append(slices.DeleteFunc(h.waiting, func(t lead.Turn) bool { return t.Quest == turn.Quest }), turn)
	}
	if h.death != nil {
		h.banner = flash{}
		return true
	}
	if len(h.waiting) == 0 {
		return false
	}
	turn, opacity := h.waiting[0], h.opacity(c.Now)
	if opacity <= 0 || v.Catalog.Quests[turn.Quest] == nil {
		h.waiting, h.banner = h.waiting[1:], flash{}
	} else if turn.Stage != lead.Finished {
		drawTurn(c.Faded(opacity), area, turn, v)
	}
	return true
}

// DrawFinished shows the banner of a finished quest, which DrawNews leaves out.
func (n *Notices) DrawFinished(c kit.Canvas, area gmath.Rect, v *gameview.View) {
	news := &n.herald
	if news.death == nil && len(news.waiting) > 0 && news.waiting[0].Stage == lead.Finished && v.Catalog.Quests[news.waiting[0].Quest] != nil {
		drawTurn(c.Faded(news.opacity(c.Now)), area, news.waiting[0], v)
	}
}

func (h *herald) opacity(now time.Time) float64 {
	if len(h.waiting) > 1 {
		return h.banner.opacity(now, heraldFadeIn, heraldHurried)
	}
	return h.banner.opacity(now, heraldFadeIn, heraldTime)
}

// nextStep returns the text of a quest's first objective that is not met yet, or "".
func nextStep(quest *content.Quest, v *gameview.View) string {
	for _, progress := range lead.Quests(v.Snapshot) {
		if steps := lead.Steps(progress, v.Snapshot); progress.Quest == quest.ID && len(steps) > 0 {
			return steps[0].Text
		}
	}
	return ""
}

// rewardNote sends the player for a reward only if the needle does too.
func rewardNote(c kit.Canvas, quest *content.Quest, v *gameview.View) string {
	receiver := v.Catalog.Entities[quest.Receiver()].Name
	if quests := lead.Quests(v.Snapshot); len(quests) > 0 && quests[0].Quest != quest.ID {
		return receiver + " keeps your reward for later"
	}
	return c.ByDevice("Right-click ", "Talk to ", "Talk to ") + receiver + " for your reward"
}

func drawTurn(c kit.Canvas, area gmath.Rect, turn lead.Turn, v *gameview.View) {
	quest := v.Catalog.Quests[turn.Quest]
	heading, detail, tint := "Quest complete", "", kit.Leaf
	switch turn.Stage {
	case lead.Met:
		heading, detail = "Well done", rewardNote(c, quest, v)
	case lead.Started:
		heading, detail, tint = "New quest", nextStep(quest, v), kit.Gold
	}
	const margin = 12
	width := area.Width()
	style := kit.Style{Align: kit.Centre}
	c = c.At(area.Min, 1)
	r := kit.Box(0, 0, width, 60+c.ParagraphHeight(detail, width-2*margin, style))
	c.Plate(r)
	c.Outline(r, 10, 2, tint)
	col := kit.NewColumn(kit.Pad(r, margin, 8), 1)
	half := c.Label(heading, col.Next(16), kit.Style{Size: kit.SmallSize, Bold: true, Color: tint, Align: kit.Centre}) / 2
	for _, x := range []float64{-half - 20, half + 6} {
		c.Icon("marks/spark.svg", kit.Box(width/2+x, 9, 14, 14), tint)
	}
	c.FittedLabel(quest.Name, col.Next(24), kit.Style{Size: 19, Bold: true, Align: kit.Centre})
	col.Skip(1)
	c.Text(col, detail, style)
}

// HasBanner reports whether a quest's banner is up, or waits its turn.
func (n *Notices) HasBanner() bool { return len(n.herald.waiting) > 0 }
