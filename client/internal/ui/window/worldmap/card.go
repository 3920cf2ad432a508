package worldmap

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

const cardPadding, widestCard, lookWidth = 8, 420, 64

// card tells what is at the mark. With no lines there is none.
type card struct {
	at    gmath.Rect
	lines desk.Lines
	room  *content.Room
	// to is the map that a portal at the mark leads to.
	to content.MapID
}

// cardAt tells of every pin within a fingertip of the mark, or else of the room. It lies in space, away from the mark.
func (p *page) cardAt(c kit.Canvas, mark gmath.Vec, space gmath.Rect, pins []pin, focused bool) (k card) {
	nearest := kit.TouchTarget / 2.0
	for _, pin := range pins {
		if distance := pin.at.Center().DistanceTo(mark); p.marked && pin.tip != nil && distance <= kit.TouchTarget/2 {
			if k.lines = append(k.lines, pin.tip()...); pin.to != "" && distance <= nearest {
				k.to, nearest = pin.to, distance
			}
		}
	}
	if room := p.places.roomAt(mark); p.marked && k.lines == nil && room != nil {
		k.room, k.lines = room, tip(room.Title, room.Description)
	}
	if focused {
		k.lines = append(k.lines, kit.TipLine{Text: p.advice(c, k.to != ""), Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
	}
	if k.lines == nil {
		return k
	}
	col := kit.NewColumn(kit.NewRow(space, 0).Next(min(space.Width(), widestCard)), 0)
	width, least := col.Width()-2*cardPadding, 0.0
	if k.to != "" {
		width, least = width-lookWidth-cardPadding, c.Target(28)
	}
	if height := max(least, k.lines.Height(c, width)) + 2*cardPadding; mark.Y > space.Center().Y+markStep && p.marked {
		k.at = col.Next(height)
	} else {
		k.at = col.Last(height)
	}
	return k
}

func (p *page) advice(c kit.Canvas, atPortal bool) string {
	choose := c.ByDevice("Press Enter", "Press Enter", "Select")
	switch {
	case !p.roaming:
		return choose + " to move over the map."
	case atPortal:
		return choose + " to look there."
	default:
		return c.ByDevice("The arrows move, + and − zoom. ", "", "The cross moves, the shoulder buttons zoom. ") + choose + " to stop."
	}
}

// draw reports whether the player has asked to look beyond the portal.
func (k card) draw(c kit.Canvas) (look bool) {
	if k.lines == nil {
		return false
	}
	c.Plate(k.at)
	row := kit.NewRow(kit.Inset(k.at, cardPadding), cardPadding)
	if k.to != "" {
		look = c.Button("look", "Look", kit.Middle(row.Last(lookWidth), lookWidth, c.Target(28)), kit.Main)
	}
	k.lines.Draw(c, row.Rest())
	return look
}

func drawMark(c kit.Canvas, at gmath.Vec) {
	c.Outline(around(at, 34), 17, 5, kit.Night)
	c.Outline(around(at, 32), 16, 3, kit.Gold)
}
