package hud

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

// eventLine is the height of a line of the banner, in logical pixels.
const eventLine = 16

// drawEvents is a ribbon that keeps still. It has as many lines as fit, and its tooltip has the rest.
func drawEvents(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if len(v.Occasions) == 0 {
		return
	}
	const indent, margin = 22, 9
	style := kit.Style{Size: 11.5, Bold: true, Color: kit.Gold}
	lines := eventLines(v.Occasions, int(size.Y/eventLine), func(line string) bool { return c.Measure(line, style) <= size.X-indent-margin })
	width := 0.0
	for _, line := range lines {
		width = max(width, min(size.X, math.Ceil(c.Measure(line, style))+indent+margin+1))
	}
	r := kit.Box((size.X-width)/2, 0, width, float64(len(lines)*eventLine))
	c.Fill(r, 8, kit.Alpha(kit.Slate, 0.92))
	c.Icon("marks/star.svg", kit.Box(r.Min.X+6, 2, 12, 12), kit.Gold)
	col := kit.NewColumn(kit.Margins(r, indent, 0, margin, 0), 0)
	for _, line := range lines {
		c.FittedLabel(line, col.Next(eventLine), style)
	}
	c.StyledTooltip(c.Region("banner", r), func() (tip []kit.TipLine) {
		for _, o := range v.Occasions {
			tip = append(tip, kit.TipLine{Text: o.Name, Style: kit.Style{Bold: true, Color: kit.Gold}})
			for _, text := range [...]string{o.Banner, dotted(perks(o), timeLeft(o))} {
				if text != "" {
					tip = append(tip, kit.TipLine{Text: text})
				}
			}
		}
		return tip
	})
}

// eventLines tells as much of the events as there is room for.
func eventLines(on []game.Occasion, room int, fits func(string) bool) (lines []string) {
	shown := min(len(on), max(room, 1))
	spare := room - shown
	for i, o := range on[:shown] {
		name, more := typeset.Isolate(o.Name), ""
		if i == shown-1 && shown < len(on) {
			more = fmt.Sprintf("%d more", len(on)-shown)
		}
		switch whole, brief := dotted(name, perks(o), timeLeft(o), more), dotted(name, timeLeft(o), more); {
		case fits(whole):
			lines = append(lines, whole)
		case spare > 0 && perks(o) != "":
			lines, spare = append(lines, brief, perks(o)), spare-1
		default:
			lines = append(lines, brief)
		}
		sentence, last := typeset.Isolate(o.Banner), &lines[len(lines)-1]
		switch {
		case o.Banner == "":
		case spare > 0:
			lines, spare = append(lines, sentence), spare-1
		case more == "" && fits(dotted(*last, sentence)):
			*last = dotted(*last, sentence)
		}
	}
	return lines
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func perks(o game.Occasion) string {
	perk := func(name string, times float64) string {
		if times == 1 {
			return ""
		}
		return fmt.Sprintf("%s ×%g", name, math.Round(100*times)/100)
	}
	return dotted(perk("XP", o.XP), perk("Loot", o.Loot), perk("Taming", o.Catch))
}

// timeLeft never counts seconds, which would draw the eye.
func timeLeft(o game.Occasion) string {
	switch minutes := (int64(o.SecondsLeft) + 59) / 60; {
	case minutes <= 0:
		return ""
	case minutes < 2*60:
		return fmt.Sprintf("%d min left", minutes)
	case minutes < 2*24*60:
		return fmt.Sprintf("%d h left", minutes/60)
	default:
		return fmt.Sprintf("%d days left", minutes/(24*60))
	}
}
