package barslot

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// itemButton draws a consumable on a bar, dimmed when it cannot be used, and uses one on a click.
func itemButton(c kit.Canvas, s Socket, id content.ItemID, key string, v *gameview.View) kit.Response {
	r, response, item := s.Face(), c.Clickable(string(id), s.Rect), v.Catalog.Items[id]
	if item == nil {
		return response
	}
	count, tint, ink := v.Carried(id), kit.White, kit.Paper
	if count == 0 {
		ink = kit.Danger
	}
	if count == 0 || int(v.You.Level) < item.Level || v.You.HasFallen() {
		tint = kit.Alpha(kit.White, 0.3)
	}
	s.DrawPlate(c, kit.Plum)
	c.Picture(c.Art.Icon(item.Icon, c.Pixels(r.Height()*0.85)), r, tint)
	DrawItemWait(c, r, id, v)
	s.DrawRim(c)
	c.Label(strconv.Itoa(count), kit.Box(s.Min.X, s.Max.Y-14, s.Width()-3, 13), kit.Style{Size: 11, Bold: true, Outlined: true, Color: ink, Align: kit.Right})
	DrawMarks(c, s, response, key)
	c.StyledTooltip(response, func() []kit.TipLine {
		lines := []kit.TipLine{{Text: item.Name, Style: kit.Style{Size: kit.HeadingSize, Bold: true}}, {Text: item.Description}}
		return append(append(lines, ConsumableTip(item, v)...), kit.TipLine{Text: fmt.Sprintf("You have %d.", count), Style: kit.Style{Color: ink}})
	})
	if response.Clicked && !v.Dragging() {
		Use(game.Shortcut{Item: id}, v.Snapshot, v.Do.Send)
	}
	return response
}

// DrawItemWait shades an item's square for what is left of its cooldown, if it has one.
func DrawItemWait(c kit.Canvas, r gmath.Rect, id content.ItemID, v *gameview.View) {
	if wait := v.CooldownOf(game.Shortcut{Item: id}); wait.Left > 0 {
		c.Sweep(c.Art.Builtin("icons/tile.svg", c.Pixels(r.Height())), r, float64(wait.Left)/float64(wait.Total), kit.Alpha(kit.Night, 0.7))
		DrawWait(c, r, wait)
	}
}

// ConsumableTip says what using an item does, and when it can next be used. For other items it is empty.
func ConsumableTip(item *content.Item, v *gameview.View) (lines []kit.TipLine) {
	if item.Type != content.ItemConsumable {
		return nil
	}
	ability, whom := item.Ability(), "you"
	if item.On == content.ForPet {
		whom = "your pet"
	}
	for _, effect := range ability.Effects {
		lines = append(lines, kit.TipLine{Text: DescribeEffect(effect, whom, false), Style: kit.Style{Color: kit.Leaf}})
	}
	facts := "Used up"
	if ability.NeedsTarget() || ability.Has(content.EffectRaise) {
		facts += fmt.Sprintf(" · range %g", item.Range)
	}
	if item.CooldownSeconds > 0 {
		facts += " · " + span(item.CooldownSeconds) + " cooldown"
		if item.CooldownGroup != "" {
			facts += ", shared by all " + strings.ReplaceAll(item.CooldownGroup, "_", " ")
		}
	}
	lines = append(lines, kit.TipLine{Text: facts, Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
	if wait := v.CooldownOf(game.Shortcut{Item: item.ID}); wait.Left > 0 {
		lines = append(lines, kit.TipLine{Text: "Ready in " + span(wait.Left.Seconds()) + ".", Style: kit.Style{Color: kit.Danger}})
	}
	if item.Level > int(v.You.Level) {
		lines = append(lines, kit.TipLine{Text: fmt.Sprintf("You need level %d.", item.Level), Style: kit.Style{Color: kit.Danger}})
	}
	return lines
}

// span words a length of time, rounded up.
func span(seconds float64) string {
	switch {
	case seconds >= 2*3600:
		return fmt.Sprintf("%.0f h", math.Ceil(seconds/3600))
	case seconds > 120:
		return fmt.Sprintf("%.0f min", math.Ceil(seconds/60))
	default:
		return fmt.Sprintf("%.0f s", math.Ceil(seconds))
	}
}
