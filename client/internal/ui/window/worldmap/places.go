package worldmap

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// leastRoom is the longer side of the smallest room that is named, and portalSide that of a portal's ring, in logical pixels.
	leastRoom, portalSide = 36, 16
	// These bound the work on a map that is crowded with them.
	maxRooms, maxPortals = 200, 64
)

var placeStyle = kit.Style{Size: 11, Bold: true, Outlined: true, Align: kit.Centre}

// places is the rooms and portals in view, laid out for one lens.
type places struct {
	lens    lens
	catalog *content.Public
	rooms   []*content.Room
	doors   []door
	labels  []label
}

// door is a portal. to is empty if it leads to a map that is not listed.
type door struct {
	at gmath.Rect
	to content.MapID
}

type label struct {
	text   string
	at     gmath.Rect
	portal bool
}

// pins lays the places out, and returns the portals.
func (p *places) pins(c kit.Canvas, m *content.Map, l lens, v *desk.View) (pins []pin) {
	if p.lens != l || p.catalog != v.Catalog {
		*p = places{lens: l, catalog: v.Catalog}
		p.findDoors(c, m, v)
		p.findRooms(c, m)
	}
	for i, d := range p.doors {
		portal := pin{name: "portal." + strconv.Itoa(i), at: d.at, to: d.to, draw: func() {
			c.Fill(d.at, portalSide, kit.Night)
			c.Outline(kit.Inset(d.at, 1.5), portalSide, 3, kit.Teal)
		}}
		if d.to != "" {
			portal.tip = func() []kit.TipLine { return tip("To "+nameOf(d.to, v), "") }
		}
		pins = append(pins, portal)
	}
	return pins
}

// roomAt returns the smallest room at a spot of the canvas, or nil.
func (p *places) roomAt(spot gmath.Vec) *content.Room {
	for _, room := range slices.Backward(p.rooms) {
		if p.lens.box(room.Area).Contains(spot) {
			return room
		}
	}
	return nil
}

// draw leaves out the names that would lie under any of covers. chosen may be nil.
func (p *places) draw(c kit.Canvas, chosen *content.Room, covers []gmath.Rect) {
	for _, room := range p.rooms {
		c.Outline(p.lens.box(room.Area), 0, 1, kit.Alpha(kit.Night, 0.18))
	}
	if chosen != nil {
		c.Outline(p.lens.box(chosen.Area), 4, 2, kit.Alpha(kit.Paper, 0.8))
	}
	for _, name := range p.labels {
		style := placeStyle
		if name.portal {
			style.Color = kit.Teal
		}
		if !slices.ContainsFunc(covers, name.at.Intersects) {
			c.Label(name.text, name.at, style)
		}
	}
}

func tip(title, text string) []kit.TipLine {
	lines := []kit.TipLine{{Text: title, Style: kit.Style{Bold: true, Color: kit.Gold}}}
	if text != "" {
		lines = append(lines, kit.TipLine{Text: text})
	}
	return lines
}

func (p *places) findDoors(c kit.Canvas, m *content.Map, v *desk.View) {
	for portal := range m.PortalsShown(p.lens.seen()) {
		centre := portal.Area.Center()
		d := door{at: around(p.lens.spot(centre), portalSide)}
		if room := m.RoomAt(terrain.PointAt(centre)); room != nil && room.Secret || len(p.doors) == maxPortals || !p.lens.seen().Contains(centre) {
			continue
		}
		if to := v.Catalog.Directions.Rooms[portal.To]; isListed(to, v) {
			d.to = to
		}
		if !slices.ContainsFunc(p.doors, func(other door) bool { return other.to == d.to && other.at.Intersects(d.at) }) {
			p.doors = append(p.doors, d)
		}
	}
	for _, d := range p.doors {
		if d.to != "" {
			p.name(c, label{text: "To " + nameOf(d.to, v), portal: true}, d.at.Center(), 17, -17)
		}
	}
}

func (p *places) findRooms(c kit.Canvas, m *content.Map) {
	seen, least := p.lens.seen(), leastRoom/(p.lens.block*p.lens.pixel)
	for i := range m.Rooms {
		if room := &m.Rooms[i]; !room.Secret && max(room.Area.Width(), room.Area.Height()) >= least && room.Area.Intersects(seen) {
			p.rooms = append(p.rooms, room)
		}
	}
	extent := func(r *content.Room) float64 { return r.Area.Width() * r.Area.Height() }
	slices.SortStableFunc(p.rooms, func(a, b *content.Room) int { return cmp.Compare(extent(b), extent(a)) })
	p.rooms = p.rooms[:min(len(p.rooms), maxRooms)]
	for _, room := range p.rooms {
		if slices.ContainsFunc(p.labels, func(other label) bool { return other.text == room.Title }) {
			continue
		}
		// A room that is partly in view is named in that part.
		part := p.lens.pixels(p.lens.view.Intersect(gmath.Rect{Min: room.Area.Min.Mulf(p.lens.block), Max: room.Area.Max.Mulf(p.lens.block)}.ToStd()))
		if min(part.Width(), part.Height()) >= min(leastRoom, p.lens.box(room.Area).Width()/2, p.lens.box(room.Area).Height()/2) {
			p.name(c, label{text: room.Title}, part.Center(), -18, 18, 0)
		}
	}
}

// name puts a label at the first of some heights from a place where it is clear of the rest, or else leaves it out.
func (p *places) name(c kit.Canvas, name label, at gmath.Vec, heights ...float64) {
	const height, widest = 14, 220
	face, width := p.lens.pixels(p.lens.view), min(c.Measure(name.text, placeStyle)+6, widest)
	for _, down := range heights {
		name.at = kit.Box(gmath.Clamp(at.X-width/2, 0, face.Width()-width), gmath.Clamp(at.Y+down-height/2, 0, face.Height()-height), width, height)
		if !slices.ContainsFunc(p.labels, func(other label) bool { return other.at.Intersects(name.at) }) &&
			!slices.ContainsFunc(p.doors, func(d door) bool { return d.at.Intersects(name.at) }) {
			p.labels = append(p.labels, name)
			return
		}
	}
}
