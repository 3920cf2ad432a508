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
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// goalsEvery spares finding the way for every quest in every frame.
const goalsEvery = 500 * time.Millisecond

// goals is where the player's quests lead on one map.
type goals struct {
	marks []lead.Mark
	due   time.Time
}

func (g *goals) draw(c kit.Canvas, m *content.Map, l lens, v *desk.View) {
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
		c.Fill(r, side, kit.Gold)
		c.Outline(r, side, 1.5, kit.Night)
		c.Icon("icons/quests.svg", kit.Inset(r, 4), kit.Night)
		c.StyledTooltip(c.Region("goal."+strconv.Itoa(i), r), func() (lines []kit.TipLine) {
			for _, other := range g.marks {
				if here(other) {
					lines = append(lines, tip(other.Quest.Name, stepText(other.Step, v))...)
				}
			}
			return lines
		})
	}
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

func drawPeople(c kit.Canvas, m *content.Map, l lens, v *desk.View) {
	for _, member := range membersOn(m.ID, v) {
		r, fill, ink, note := around(l.spot(member.Pos), 18), kit.Cyan, kit.Night, ""
		switch {
		case member.Fallen():
			fill, note = kit.Danger, "Fallen"
		case m.ID == v.Map.ID && !member.Here:
			fill, ink, note = ink, fill, "In instance "+strconv.Itoa(member.Place.Instance)
		}
		drawDisc(c, r, strings.ToUpper(string([]rune(member.Name)[:1])), fill, ink)
		c.StyledTooltip(c.Region("member."+member.Name, r), func() []kit.TipLine { return tip(member.Name, note) })
	}
	if m.ID == v.Map.ID {
		r := around(l.spot(v.You.Pos), 26)
		c.Fill(kit.Inset(r, -1.5), r.Height(), kit.Night)
		hud.Portrait(c, art.LookOf(v.Catalog, v.You.Appear), r, kit.White)
		c.Tooltip(c.Region("you", r), "You are here.")
	}
}

func drawDisc(c kit.Canvas, r gmath.Rect, text string, fill, ink color.NRGBA) {
	c.Fill(r, r.Height(), fill)
	c.Outline(r, r.Height(), 1.5, ink)
	c.Label(text, r, kit.Style{Size: 0.62 * r.Height(), Bold: true, Color: ink, Align: kit.Centre})
}
