// Package scene draws the world: ground, props, creatures and what happens to them.
package scene

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Frame is what one drawing of the world needs.
type Frame struct {
	Snapshot *replica.Snapshot
	// Size and Cursor are in device pixels, and Scale is device pixels a logical pixel.
	Size          gmath.Vec
	Scale         float64
	Now           time.Time
	Cursor        gmath.Vec
	ReducedMotion bool
	BrightNights  bool
	// InteractKey names the key that uses a thing, or is empty if there is none.
	InteractKey string
	// Handheld keeps the player in the middle even at a map's edge, clear of the thumbs.
	Handheld bool
	// ClickWord is the verb for pointing at one.
	ClickWord string
	// Covers are areas that will be painted over, so the world may leave them out.
	Covers []image.Rectangle
}

// Scene is the view of the world. It serves the game's goroutine only.
type Scene struct {
	canvas
	chunks   chunks
	tiles    tiles
	scenery  scenery
	crowd    crowd
	tidying  tidying
	sky      night
	backdrop *content.Map
	catalog  *content.Public
	compass  lead.Compass

	// here and you say which map's ids the actors and effects use.
	here     content.MapID
	instance int
	you      protocol.ID
	actors   map[protocol.ID]*actor
	effects  []effect
	hotspots []view.Hotspot
	hovered  protocol.ID

	// These are kept for their memory.
	shown    []*actor
	order    []standing
	jostling []*actor
	riders   []*actor
	room     view.Room
	row      []gmath.Vec
}

// standing is an actor, a prop or a tile, in the order of painting.
type standing struct {
	depth float64
	actor *actor
	prop  *prop
	tile  *tilemap.Stamp
}

// New returns an empty scene.
func New(library *art.Library) *Scene {
	return &Scene{canvas: canvas{library: library}, actors: map[protocol.ID]*actor{}}
}

// Draw covers dst with the world.
func (s *Scene) Draw(dst *ebiten.Image, f Frame) {
	world := f.Snapshot
	if world == nil || world.Map == nil {
		s.DrawBackdrop(dst, f)
		return
	}
	if s.tidying.due(world.Map, f.Now) {
		s.library.Tidy()
	}
	s.enter(world)
	area := sizeOf(world.Map)
	if f.Handheld {
		area = gmath.Vec{}
	}
	s.begin(dst, f, view.Follow(f.Size, f.Scale, area, world.You.Pos, world.You.Altitude))
	s.placeActors(world)
	s.hovered = s.EntityAt(f.Cursor)
	s.castExtras(world.Target.ID)
	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return s.clock >= e.start+e.length })

	s.lightUp(world, f.BrightNights)
	s.drawGround(world.Map)
	s.drawWarnings(world)
	s.drawFootings(world)
	s.drawOrders(world)
	s.drawEffects(true)
	s.drawStanding(s.actors[world.Target.ID])
	s.drawHalos()
	s.drawBursts(world)
	s.drawTethers()
	s.drawPlates(world)
	s.drawHints(world, f.InteractKey, f.ClickWord)
	s.drawMarkers(world)
	s.drawCompass(world)
	s.drawPeril(world)
	s.drawEffects(false)
	s.drawSpeech()
}

// drawGround draws all that lies under everybody. A map of image tiles shows its own doors.
func (s *Scene) drawGround(m *content.Map) {
	if m.Painted() {
		s.chunks.draw(&s.canvas, m)
		s.drawRipples(m)
	}
	s.tiles.drawFlat(&s.canvas, m)
	s.scenery.gather(&s.canvas, m)
	s.scenery.drawFlat(&s.canvas)
	if m.Painted() {
		s.drawPortals(m)
	}
}

// enter forgets the last map's creatures and effects when the player has left it.
func (s *Scene) enter(world *replica.Snapshot) {
	s.catalog = world.Catalog
	if s.here != world.Map.ID || s.instance != world.Instances.Current || s.you != world.You.ID {
		s.here, s.instance, s.you, s.effects = world.Map.ID, world.Instances.Current, world.You.ID, nil
		clear(s.actors)
	}
}

// drawStanding fades the props that hide the player or their target.
func (s *Scene) drawStanding(target *actor) {
	s.order = s.order[:0]
	for _, p := range s.scenery.visible {
		if !p.Flat {
			s.order = append(s.order, standing{depth: p.depth(), prop: p})
		}
	}
	for _, t := range s.tiles.raised {
		s.order = append(s.order, standing{depth: t.Depth, tile: t})
	}
	for _, a := range s.shown {
		s.order = append(s.order, standing{depth: a.depth(), actor: a})
	}
	slices.SortStableFunc(s.order, func(a, b standing) int { return cmp.Compare(a.depth, b.depth) })
	you := s.actors[s.you]
	for i, next := range s.order {
		if you != nil && next.depth >= aboveProps && (i == 0 || s.order[i-1].depth < aboveProps) {
			s.drawHaze(you.Altitude)
		}
		switch {
		case next.actor != nil:
			s.drawBefore(you, next.actor)
		case next.tile != nil:
			s.tiles.draw(&s.canvas, next.tile)
		default:
			next.prop.fade(next.prop.hides(you) || next.prop.hides(target), s.dt)
			next.prop.draw(&s.canvas)
		}
	}
	s.drawGlimpse(target)
	if you != nil {
		s.drawGlimpse(you.mount)
	}
	s.drawGlimpse(you)
}

// EntityAt returns the entity last drawn at a device pixel, or 0. It prefers
// mobs and loot to players and pets.
func (s *Scene) EntityAt(p gmath.Vec) protocol.ID { return view.Pick(s.hotspots, p) }

// EntityNear is EntityAt for a finger, which may miss by a little.
func (s *Scene) EntityNear(p gmath.Vec) protocol.ID {
	const reach = 16 // logical pixels
	return view.PickNear(s.hotspots, p, reach*s.scale, s.you)
}

// GroundAt returns the place under a device pixel, in blocks.
func (s *Scene) GroundAt(p gmath.Vec) gmath.Vec { return s.camera.GroundAt(p) }

// BoundsOf returns an entity's sprite as last drawn, in device pixels, if it was on screen.
func (s *Scene) BoundsOf(id protocol.ID) (gmath.Rect, bool) {
	for _, spot := range s.hotspots {
		if spot.ID == id {
			return spot.Bounds, true
		}
	}
	return gmath.Rect{}, false
}

func sizeOf(m *content.Map) gmath.Vec { return xy(float64(m.Width), float64(m.Height)) }
