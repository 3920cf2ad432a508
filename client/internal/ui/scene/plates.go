package scene

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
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
)

var claimedGrey = rgb(0xd5d0dc)

// plate is the name over a creature.
type plate struct {
	name  string
	level uint8
	note  string
	text  string
	perch view.Perch
	// othersClaim is set for a creature that the player may not tame.
	othersClaim bool
}

var plateSides = []view.Side{view.Above, view.Below, view.AboveRight, view.AboveLeft, view.BelowRight, view.BelowLeft, view.Right, view.Left}

// arrival is the opacity of a sign, which fades in at a new place.
func arrival(p view.Perch) float64 { return min(1, 0.3+6*p.Age) }

// crown makes the next sign go beyond one that has been placed.
func (a *actor) crown(side view.Side, sign gmath.Rect) {
	if side.IsAbove() {
		a.crest.Min.Y = sign.Min.Y
	} else if side.IsBelow() {
		a.crest.Max.Y = sign.Max.Y
	}
}

func (a *actor) color() color.RGBA {
	switch {
	case a.Kind == protocol.KindPlayer || a.Kind == protocol.KindLoot:
		return cream
	case a.Kind == protocol.KindPet:
		return green
	case a.plate.othersClaim:
		return claimedGrey
	case a.Attitude == protocol.Hostile:
		return red
	case a.Attitude == protocol.Friendly:
		return sky
	default:
		return gold
	}
}

var partyCyan = rgb(0x5fdcf5)

func (a *actor) inParty(world *replica.Snapshot) bool {
	return a.Kind == protocol.KindPlayer && world.Party.Has(a.Name)
}

// note says that a player has fallen, or whose claim a creature is.
func (a *actor) note(world *replica.Snapshot) string {
	switch {
	case a.HasFallen():
		return "fallen"
	case a.Claimant == "":
		return ""
	case a.Claimant == world.You.Name:
		return "yours"
	default:
		return typeset.Isolate(a.Claimant) + "'s"
	}
}

func (a *actor) title(world *replica.Snapshot) string {
	name := a.Name
	if name == "" && world.Catalog != nil {
		name = world.Catalog.Entities[a.Entity.Entity].Name
	}
	if p, note := &a.plate, a.note(world); p.name != name || p.level != a.Level || p.note != note {
		p.name, p.level, p.note, p.text = name, a.Level, note, typeset.Isolate(name)
		if a.Kind != protocol.KindPlayer && a.Kind != protocol.KindLoot {
			p.text += " · " + strconv.Itoa(int(a.Level))
		}
		if note != "" {
			p.text += " · " + note
		}
	}
	a.plate.othersClaim = a.Claimant != "" && !world.Allied(a.Claimant)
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
		case a.Owner == s.you || a.inParty(world):
			return 2
		case a.Kind == protocol.KindPlayer:
			return 3
		default:
			return 4
		}
	}
	slices.SortFunc(s.shown, func(a, b *actor) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.ID, b.ID)) })
	s.room.Clear()
	for _, a := range s.shown {
		// Signs are centred on the feet, so that they keep still when a creature turns.
		half := a.bounds.Width() / 2
		a.crest = gmath.Rect{Min: xy(a.feet.X-half, a.bounds.Min.Y-2*s.scale), Max: xy(a.feet.X+half, a.bounds.Max.Y+4*s.scale)}
		if m := a.mount; m != nil { // so that signs clear its head and its feet
			a.crest.Min.Y, a.crest.Max.Y = min(a.crest.Min.Y, m.bounds.Min.Y-2*s.scale), m.bounds.Max.Y+4*s.scale
		}
		if !a.fallen {
			s.room.Keep(gmath.Rect{Min: xy(a.crest.Min.X, a.bounds.Min.Y), Max: xy(a.crest.Max.X, a.bounds.Max.Y)})
		}
	}
	for _, a := range s.shown {
		// A rider's plate serves for the two, until the mount is asked about.
		carrying := a.Ridden && a.ID != world.Target.ID && a.ID != s.hovered
		if !a.fallen && !a.Scenery && !carrying && a.title(world) != "" {
			s.drawPlate(a, world)
		}
	}
}

func (s *Scene) drawPlate(a *actor, world *replica.Snapshot) {
	label := art.LabelOf(a.plate.text, art.Face(nameSize*s.scale, true))
	hasBar := a.MaxHP > 0 && (a.HP < a.MaxHP || a.ID == world.Target.ID || a.Kind == protocol.KindPet)
	badge, hasBadge := a.trade()
	badgeTint := white
	if hasBadge = hasBadge && world.MarkerOver(a.Appear) == 0; a.Kind == protocol.KindMob && a.Attitude == protocol.Hostile {
		badge, badgeTint, hasBadge = markHostile, red, true
	}
	size := xy(label.Width+6*s.scale, nameHeight*s.scale)
	if hasBadge || a.Elite || a.Shimmering {
		size.X += 2 * badgeWidth * s.scale
	}
	if hasBar {
		size = xy(max(size.X, barWidth*s.scale), size.Y+barHeight*s.scale)
	}
	area, ok := s.room.Place(&a.plate.perch, plateSides, a.crest, size, s.dt)
	if !ok {
		return
	}
	a.crown(a.plate.perch.Side, area)
	top, alpha := xy(area.Center().X, area.Min.Y).Rounded(), arrival(a.plate.perch)*(1+a.presence())/2

	tint := a.color()
	if a.ID != s.you && a.inParty(world) {
		tint = partyCyan
	}
	s.write(label, top, 1, shade(tint, alpha))
	badgeSize, aside := xy(badgeWidth, badgeWidth).Mulf(s.scale), label.Width/2+(badgeWidth/2+3)*s.scale
	if hasBadge {
		s.stamp(badge, top.Add(xy(-aside, badgeSize.Y/2)), badgeSize, 0, shade(badgeTint, alpha))
	}
	if a.Elite {
		s.stamp(markCrown, top.Add(xy(aside, badgeSize.Y/2)), badgeSize, 0, shade(gold, alpha))
	} else if a.Shimmering {
		s.stamp(markSpark, top.Add(xy(aside, badgeSize.Y/2)), badgeSize, 0, shade(pink, alpha))
	}
	if hasBar {
		s.drawHealth(a, top.Add(xy(-barWidth/2*s.scale, nameHeight*s.scale)).Rounded(), alpha)
	}
}

func (s *Scene) drawHealth(a *actor, corner gmath.Vec, alpha float64) {
	frame := gmath.Rect{Min: corner, Max: corner.Add(xy(barWidth, barHeight-1).Mulf(s.scale).Rounded())}
	s.panel(frame, frame.Height(), shade(rgb(0x1b1622), alpha))
	fill, tint := view.Grow(frame, -math.Round(s.scale)), rgb(0x74cf62)
	if a.Kind == protocol.KindMob && a.Attitude != protocol.Friendly {
		tint = rgb(0xe8574a)
	}
	if a.HP > 0 {
		fill.Max.X = fill.Min.X + max(2*s.scale, fill.Width()*min(1, float64(a.HP)/float64(a.MaxHP)))
		s.panel(fill, fill.Height(), shade(tint, alpha))
	}
}
