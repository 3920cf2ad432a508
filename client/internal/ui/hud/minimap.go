package hud

import (
	"cmp"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// In logical pixels.
const (
	minimapBlock   = 3
	minimapRim     = 6
	minimapCaption = 20
)

// minimap holds only pictures, which it makes again when the view needs others.
type minimap struct {
	chart  nearChart
	needle needle
}

func (m *minimap) draw(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	c.Panel("panel", gmath.Rect{Max: size})
	col := kit.NewColumn(kit.Margins(gmath.Rect{Max: size}, minimapRim, minimapRim, minimapRim, 2), 2)
	caption := col.Last(minimapCaption)
	face := col.Rest()
	if face.IsEmpty() {
		return
	}
	response := c.Clickable("map", face)
	place := m.drawChart(c, face, response, 9, v)
	if response.Clicked {
		v.Do.WalkTo(place)
	}
	drawInstanceButton(c, face, v)
	if clock := kit.Box(face.Max.X-58, face.Min.Y+3, clockWidth, clockHeight); v.Daytime.Known {
		c.Tooltip(c.Region("clock", clock), drawClock(c, clock, v))
	}
	c.FittedLabel(placeTitle(v), caption, kit.Style{Size: kit.SmallSize, Bold: true, Align: kit.Centre})
}

// drawSlim is the chart and the time. It is too small to aim at with a finger, so a tap opens the world map.
func (m *minimap) drawSlim(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	r := gmath.Rect{Max: size}
	c.Plate(r)
	response, tip := c.Clickable("map", r), placeTitle(v)+"."
	m.drawChart(c, kit.Inset(r, 4), kit.Response{}, kit.TinySize, v)
	if v.Daytime.Known {
		tip += " " + drawClock(c, kit.Middle(kit.NewColumn(r, 0).Last(clockHeight+2), clockWidth, clockHeight), v)
	}
	if c.Tooltip(response, tip); response.Clicked {
		v.Do.Perform(keymap.WorldMap)
	}
}

// placeTitle names the room that the player is in, or else the map.
func placeTitle(v *gameview.View) string {
	if room := v.Map.RoomAt(terrain.PointAt(v.You.Pos)); room != nil {
		return cmp.Or(room.Title, v.Map.Name)
	}
	return v.Map.Name
}

// drawChart returns the place under the cursor, in blocks. letter is the size of the party's initials.
func (m *minimap) drawChart(c kit.Canvas, face gmath.Rect, over kit.Response, letter float64, v *gameview.View) gmath.Vec {
	// A block is a whole number of device pixels, so that the chart is never resampled.
	const precision = 1000
	pixel, blockPixels := precision/float64(c.Pixels(precision)), c.Pixels(minimapBlock)
	block := float64(blockPixels) * pixel
	span := face.Size().Divf(block)
	hold := func(at, span float64, whole int) float64 {
		if span >= float64(whole) {
			return float64(whole) / 2
		}
		return gmath.Clamp(at, span/2, float64(whole)-span/2)
	}
	centre := gmath.Vec{X: hold(v.You.Pos.X, span.X, v.Map.Width), Y: hold(v.You.Pos.Y, span.Y, v.Map.Height)}
	centre = centre.Mulf(float64(blockPixels)).Rounded().Divf(float64(blockPixels))
	spot := func(place gmath.Vec) gmath.Vec { return face.Center().Add(place.Sub(centre).Mulf(block)) }

	inside := c.Clipped(face)
	inside.Fill(face, 0, kit.Night)
	picture, covers := m.chart.around(v.Map, gmath.Rect{Min: centre.Sub(span.Mulf(0.5)), Max: centre.Add(span.Mulf(0.5))}, blockPixels)
	inside.Picture(picture, gmath.Rect{Min: spot(covers.Min), Max: spot(covers.Max)}, kit.White)
	drawBlips(inside, covers, spot, v)
	drawMemberBlips(inside, face, spot, over, letter, v)
	inside.Picture(m.needle.pointing(v.You.Facing, c.Pixels(16)), around(spot(v.You.Pos), 16), kit.White)
	c.Outline(kit.Inset(face, -3), 9, 3.5, kit.Slate)

	return centre.Add(c.Cursor().Sub(face.Center()).Divf(block))
}

// drawInstanceButton shows the player's instance in the chart's corner, while the map has several.
func drawInstanceButton(c kit.Canvas, face gmath.Rect, v *gameview.View) {
	if len(v.Instances.Open) < 2 {
		return
	}
	number, style := strconv.Itoa(v.Instances.Current), kit.Style{Size: kit.SmallSize, Bold: true}
	r := kit.Box(face.Min.X+3, face.Min.Y+3, 30+c.Measure(number, style), 22)
	response := c.ButtonFace("instances", r, kit.Ordinary)
	row := kit.NewRow(kit.Margins(r, 5, 0, 0, 0), 4)
	c.Icon("icons/instances.svg", kit.Middle(row.Next(14), 14, 14), kit.Gold)
	c.Label(number, row.Rest(), style)
	c.Tooltip(response, "You are in instance "+number+" of this map. "+c.ClickWord()+" to see the others, or to join a friend.")
	if response.Clicked {
		v.Do.Perform(keymap.Instances)
	}
}

func drawBlips(c kit.Canvas, charted gmath.Rect, spot func(gmath.Vec) gmath.Vec, v *gameview.View) {
	for portal := range v.Map.PortalsShown(charted) {
		r := around(spot(portal.Area.Center()), 12)
		c.Fill(r, r.Height(), kit.Night)
		c.Outline(kit.Inset(r, 1), r.Height(), 2.5, kit.Teal)
	}
	if v.HasGoal {
		c.Icon("icons/close.svg", around(spot(v.Goal), 9), kit.White)
	}
	for _, e := range v.Entities {
		if e.ID != v.You.ID && e.Kind != protocol.KindLoot && !e.Scenery && v.MarkerOver(e.Appear) == 0 {
			drawBlip(c, spot(e.Pos), e)
		}
	}
	for _, e := range v.Entities {
		switch at := spot(e.Pos); v.MarkerOver(e.Appear) {
		case protocol.QuestAvailable:
			c.Icon("marks/exclamation.svg", around(at, 15), kit.Gold)
		case protocol.QuestReady:
			c.Icon("marks/question.svg", around(at, 15), kit.Gold)
		case protocol.QuestUnderWay:
			c.Icon("marks/question.svg", around(at, 11), kit.Muted)
		}
	}
}

// drawBlip gives each kind of creature a shape as well as a colour.
func drawBlip(c kit.Canvas, at gmath.Vec, e replica.Entity) {
	switch {
	case e.Kind == protocol.KindPlayer:
		c.Icon("marks/star.svg", around(at, 11), kit.White)
	case e.Kind == protocol.KindPet:
		c.Icon("marks/heart.svg", around(at, 9), kit.Rose)
	case e.Shimmering:
		depict.ShimmerMark(c, around(at, 15))
	case e.Attitude == protocol.Hostile:
		c.Icon("marks/hostile.svg", around(at, 9), kit.Wound)
	case e.Attitude == protocol.Friendly:
		c.Fill(around(at, 6), 0, kit.Night)
		c.Fill(around(at, 4), 0, kit.Sky)
	default:
		c.Icon("marks/blip.svg", around(at, 6), kit.Gold)
	}
}

func around(centre gmath.Vec, side float64) gmath.Rect {
	return kit.Box(centre.X-side/2, centre.Y-side/2, side, side)
}
