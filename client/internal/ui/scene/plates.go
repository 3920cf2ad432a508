package scene

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// In logical pixels.
const (
	nameSize   = 13
	nameHeight = 17
	badgeWidth = 15
	barWidth   = 48
	barHeight  = 8
	speechSize = 13
	speechLine = 17
)

// plate is the name over a creature.
type plate struct {
	name  string
	level uint8
	text  string
	// shift eases towards where there is room, and top is the plate's upper edge, in device pixels.
	shift gmath.Vec
	top   float64
}

type speech struct {
	lines []string
	until float64
}

func (a *actor) color() color.RGBA {
	switch {
	case a.Kind == protocol.KindPlayer || a.Kind == protocol.KindLoot:
		return cream
	case a.Kind == protocol.KindPet:
		return green
	case a.Attitude == protocol.Hostile:
		return red
	case a.Attitude == protocol.Friendly:
		return sky
	default:
		return gold
	}
}

func (a *actor) title(world *replica.Snapshot) string {
	name := a.Name
	if name == "" && world.Catalog != nil {
		name = world.Catalog.Entities[a.Entity.Entity].Name
	}
	if p := &a.plate; p.name != name || p.level != a.Level {
		p.name, p.level, p.text = name, a.Level, name
		if a.Kind != protocol.KindPlayer && a.Kind != protocol.KindLoot {
			p.text += " · " + strconv.Itoa(int(a.Level))
		}
	}
	return a.plate.text
}

// drawPlates gives room to the plates that matter most first. In a crowd the rest go without.
func (s *Scene) drawPlates(world *replica.Snapshot) {
	rank := func(a *actor) int {
		switch {
		case a.ID == s.you:
			return 0
		case a.ID == world.Target.ID:
			return 1
		case a.Owner == s.you:
			return 2
		case a.Kind == protocol.KindPlayer:
			return 3
		default:
			return 4
		}
	}
	slices.SortFunc(s.shown, func(a, b *actor) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.ID, b.ID)) })
	s.plates.Clear()
	for _, a := range s.shown {
		a.plate.top = a.bounds.Min.Y
		if !a.fallen && a.title(world) != "" {
			s.drawPlate(a, a.ID == world.Target.ID, rank(a) <= 2 || a.ID == s.hovered)
		}
	}
}

func (s *Scene) drawPlate(a *actor, selected, needed bool) {
	label := art.LabelOf(a.plate.text, art.Face(nameSize*s.scale, true))
	hasBar := a.MaxHP > 0 && (a.HP < a.MaxHP || selected || a.Kind == protocol.KindPet)
	hostile := a.Kind == protocol.KindMob && a.Attitude == protocol.Hostile
	size := xy(label.Width+6*s.scale, nameHeight*s.scale)
	if hostile || a.Elite {
		size.X += 2 * badgeWidth * s.scale
	}
	if hasBar {
		size = xy(max(size.X, barWidth*s.scale), size.Y+barHeight*s.scale)
	}
	foot := xy(a.feet.X, a.bounds.Min.Y-2*s.scale)
	want := gmath.Rect{Min: foot.Sub(xy(size.X/2, size.Y)), Max: foot.Add(xy(size.X/2, 0))}
	shift, fits := s.plates.Place(want, 3*nameHeight*s.scale)
	if !fits && !needed {
		return
	}
	if s.calm || shift.DistanceTo(a.plate.shift) < 0.5 {
		a.plate.shift = shift
	}
	a.plate.shift = a.plate.shift.LinearInterpolate(shift, 1-math.Exp(-16*s.dt))
	top := xy(foot.X, want.Min.Y).Add(a.plate.shift).Rounded()
	a.plate.top = top.Y

	s.write(label, top, 1, shade(a.color(), 1))
	badge, aside := xy(badgeWidth, badgeWidth).Mulf(s.scale), label.Width/2+(badgeWidth/2+2)*s.scale
	if hostile {
		s.stamp(markHostile, top.Add(xy(-aside, badge.Y/2)), badge, 0, shade(red, 1))
	}
	if a.Elite {
		s.stamp(markCrown, top.Add(xy(aside, badge.Y/2)), badge, 0, shade(gold, 1))
	}
	if hasBar {
		s.drawHealth(a, top.Add(xy(-barWidth/2*s.scale, nameHeight*s.scale)).Rounded())
	}
}

func (s *Scene) drawHealth(a *actor, corner gmath.Vec) {
	frame := gmath.Rect{Min: corner, Max: corner.Add(xy(barWidth, barHeight-1).Mulf(s.scale).Rounded())}
	s.panel(frame, frame.Height(), shade(rgb(0x1b1622), 1))
	fill, tint := view.Grow(frame, -math.Round(s.scale)), rgb(0x74cf62)
	if a.Kind == protocol.KindMob && a.Attitude != protocol.Friendly {
		tint = rgb(0xe8574a)
	}
	if a.HP > 0 {
		fill.Max.X = fill.Min.X + max(2*s.scale, fill.Width()*min(1, float64(a.HP)/float64(a.MaxHP)))
		s.panel(fill, fill.Height(), shade(tint, 1))
	}
}

func (s *Scene) drawSpeech() {
	face := art.Face(speechSize*s.scale, false)
	for _, a := range s.shown {
		left := a.speech.until - s.clock
		if left <= 0 || a.fallen {
			continue
		}
		width := 0.0
		for _, line := range a.speech.lines {
			width = max(width, art.LabelOf(line, face).Width)
		}
		size := xy(width, float64(len(a.speech.lines))*speechLine*s.scale)
		foot := xy(a.feet.X, a.plate.top-14*s.scale)
		box := view.Grow(gmath.Rect{Min: foot.Sub(xy(size.X/2, size.Y)), Max: foot.Add(xy(size.X/2, 0))}, 6*s.scale)
		alpha, edge := 4*left, 1.5*s.scale
		s.stamp(markTail, xy(foot.X, box.Max.Y+3*s.scale), xy(20, 20).Mulf(s.scale), 0, shade(cream, alpha))
		s.panel(view.Grow(box, edge), 9*s.scale, shade(cream, alpha))
		s.panel(box, 9*s.scale-edge, shade(ink, alpha))
		for i, line := range a.speech.lines {
			s.write(art.LabelOf(line, face), xy(foot.X, foot.Y-size.Y+(float64(i)*speechLine+1)*s.scale), 1, shade(cream, alpha))
		}
	}
}
