package worldmap

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// goalsEvery spares finding the way for every quest in every frame.
const goalsEvery = 500 * time.Millisecond

// pin is a portal, a goal or a player on the map.
type pin struct {
	name string
	at   gmath.Rect
	draw func()
	// tip is nil if there is nothing to tell.
	tip func() []kit.TipLine
	// to is the map that a portal leads to.
	to content.MapID
}

// goals is where the player's quests lead on one map.
type goals struct {
	marks []lead.Mark
	due   time.Time
}

func (g *goals) pins(c kit.Canvas, m *content.Map, l lens, v *desk.View) (pins []pin) {
	const side = 20
	if !c.Now.Before(g.due) {
		g.marks, g.due = lead.Marks(v.Snapshot, m), c.Now.Add(goalsEvery)
	}
	for i, mark := range g.marks {
		here := func(other lead.Mark) bool { return other.Pos == mark.Pos }
		if slices.ContainsFunc(g.marks[:i], here) {
			continue
		}
		r := around(l.spot(mark.Pos), side)
		if mark.Portal {
			r = r.Add(gmath.Vec{X: 0.75 * side}) // the portal stays in reach
		}
		draw := func() {
			c.Fill(r, side, kit.Gold)
			c.Outline(r, side, 1.5, kit.Night)
			c.Icon("icons/quests.svg", kit.Inset(r, 4), kit.Night)
		}
		pins = append(pins, pin{name: "goal." + strconv.Itoa(i), at: r, draw: draw, tip: func() (lines []kit.TipLine) {
			for _, other := range g.marks {
				if here(other) {
					lines = append(lines, tip(other.Quest.Name, stepText(other.Step, v))...)
				}
			}
			return lines
		}})
	}
	return pins
}

func stepText(step content.Objective, v *desk.View) string {
	if step.Text == "" {
		return "Talk to " + v.Catalog.Entities[step.Mob].Name
	}
	return step.Text
}

func membersOn(id content.MapID, v *desk.View) []replica.Member {
	return slices.DeleteFunc(v.Party.Others(v.You.Name), func(m replica.Member) bool { return m.Place.Map != id })
}

func people(c kit.Canvas, m *content.Map, l lens, v *desk.View) (pins []pin) {
	for _, member := range membersOn(m.ID, v) {
		r, fill, ink, note := around(l.spot(member.Pos), 18), kit.Cyan, kit.Night, ""
		switch {
		case member.Fallen():
			fill, note = kit.Danger, "Fallen"
		case m.ID == v.Map.ID && !member.Here:
			fill, ink, note = ink, fill, "In instance "+strconv.Itoa(member.Place.Instance)
		}
		pins = append(pins, pin{
			name: "member." + member.Name, at: r, tip: func() []kit.TipLine { return tip(member.Name, note) },
			draw: func() { drawDisc(c, r, strings.ToUpper(string([]rune(member.Name)[:1])), fill, ink) },
		})
	}
	if m.ID == v.Map.ID {
		r := around(l.spot(v.You.Pos), 26)
		pins = append(pins, pin{name: "you", at: r, tip: func() []kit.TipLine { return []kit.TipLine{{Text: "You are here."}} }, draw: func() {
			c.Fill(kit.Inset(r, -1.5), r.Height(), kit.Night)
			depict.Portrait(c, art.LookOf(v.Catalog, v.You.Appear), r, kit.White)
		}})
	}
	return pins
}

func drawDisc(c kit.Canvas, r gmath.Rect, text string, fill, ink color.NRGBA) {
	c.Fill(r, r.Height(), fill)
	c.Outline(r, r.Height(), 1.5, ink)
	c.Label(text, r, kit.Style{Size: max(10.5, 0.62*r.Height()), Bold: true, Color: ink, Align: kit.Centre})
}
