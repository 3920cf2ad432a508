package scene

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/light"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/spatial"
	"github.com/wildbond/wildbond/shared/content"
)

// Night costs no pass over the screen: it is the colour of the vertices of what is drawn anyway.

// In blocks.
const (
	lightCell  = 0.75
	ownRadius  = 7
	glowRadius = 3
)

// lightDrop is how far below a light the middle of its pool lies, as a share of its radius.
const lightDrop = 0.1

// These bound the work on a map whose lights are heaped up.
const maxPools, maxHalos = 512, 48

// ownLight is the pool round the player.
var ownLight = light.Tint{R: 0.8, G: 0.85, B: 1.05}

// night is the light of this frame.
type night struct {
	light.Field
	// darkness follows the clock's, and lamps is from 0 to 1.
	darkness float64
	lamps    float32

	area   *content.Map
	places spatial.Index
	near   []int
	halos  []halo
	// patches and quads are kept for their memory.
	patches []image.Rectangle
	quads   fan
}

// halo is the air that shines round a light, in device pixels.
type halo struct {
	at     gmath.Vec
	radius float64
	color  color.RGBA
}

// lightUp works out the light, once the actors have been placed.
func (s *Scene) lightUp(world *replica.Snapshot, bright bool) {
	n, m, due := &s.sky, world.Map, light.Darkness(world.Daytime.Clock)
	if n.area != m {
		n.area, n.places, n.darkness = m, spatial.Index{}, due
		for i, l := range m.Lights {
			n.places.Add(i, view.Grow(gmath.Rect{Min: l.At, Max: l.At}, (1+lightDrop)*l.Radius))
		}
	}
	// A clock that has been set takes a moment to show.
	n.darkness += gmath.Clamp(due-n.darkness, -1.5*s.dt, 1.5*s.dt)
	if n.darkness == 0 {
		return
	}
	sky, own := light.Sky(n.darkness), ownLight
	if bright {
		sky, own = sky.Towards(light.Day, 0.45), own.Towards(light.Day, 0.7)
	}
	s.night, n.lamps, n.halos = n, light.Lamps(n.darkness), n.halos[:0]
	n.Reset(sky, s.camera.Corner.ToStd(), s.camera.Size.ToStd(), int(lightCell*s.block))
	if you := s.actors[s.you]; you != nil {
		n.Shine(you.feet.Sub(xy(0, 0.4*s.block)), ownRadius*s.block, own, 0.62*n.lamps*n.lamps)
	}
	n.near = slices.AppendSeq(n.near[:0], n.places.Near(s.camera.Visible(lightCell)))
	slices.Sort(n.near)
	pools := 0
	for _, i := range n.near {
		if l := &m.Lights[i]; pools < maxPools && s.shine(s.camera.Fixed(l.At), l.Radius, picture.ColorOf(l.Color, white), l.At.X+3*l.At.Y) {
			pools++
		}
	}
	for _, a := range s.shown {
		if glow := a.look.Glow(); glow.A > 0 && !a.fallen {
			s.shine(a.chest(), glowRadius*math.Sqrt(a.look.Size()), glow, float64(a.ID%64))
		}
	}
}

// shine adds a light of some blocks' radius, and reports whether it reaches the screen. phase sets it off from others as it wavers.
func (c *canvas) shine(at gmath.Vec, radius float64, hue color.RGBA, phase float64) bool {
	n, t := c.night, c.drift()
	radius *= c.block * (0.985 + 0.01*math.Sin(2.1*t+phase) + 0.005*math.Sin(5.3*t+2*phase))
	if !c.onScreen(view.Grow(gmath.Rect{Min: at, Max: at}, (1+lightDrop)*radius+lightCell*c.block)) {
		return false
	}
	n.Shine(at.Add(xy(0, lightDrop*radius)), radius, light.Of(hue), 0.95*n.lamps)
	if len(n.halos) < maxHalos {
		n.halos = append(n.halos, halo{at, min(0.3*radius, 1.5*c.block), hue})
	}
	return true
}

// drawHalos adds light to what is below: a colour with no alpha hides nothing.
func (c *canvas) drawHalos() {
	if c.night == nil || c.night.lamps == 0 {
		return
	}
	const spokes = 10
	rings := [...]struct{ reach, strength float64 }{{0, 0.26}, {0.45, 0.11}, {1, 0}}
	for _, h := range c.night.halos {
		for spoke := range spokes + 1 {
			for _, ring := range rings {
				tint := shade(h.color, ring.strength*float64(c.night.lamps))
				tint.SetA(0)
				c.pin(h.at.Add(polar(2*math.Pi*float64(spoke)/spokes, ring.reach*h.radius)), tint)
			}
		}
		c.drawSheet(len(rings))
	}
}

// lightAt returns the light at a device pixel.
func (c *canvas) lightAt(at gmath.Vec) light.Tint {
	if c.night == nil {
		return light.Day
	}
	return c.night.At(at)
}

// skyLight returns the light far from any lamp.
func (c *canvas) skyLight() light.Tint {
	if c.night == nil {
		return light.Day
	}
	return c.night.Sky()
}

// lightOn keeps a creature a little brighter than the ground, so that it is never lost.
func (c *canvas) lightOn(a *actor) light.Tint { return c.lightAt(a.chest()).Towards(light.Day, 0.35) }

func lit(tint ebiten.ColorScale, by light.Tint) ebiten.ColorScale {
	tint.Scale(by.R, by.G, by.B, 1)
	return tint
}

// pasteLit is paste for a part of the land, which takes the light of each place that it covers.
func (c *canvas) pasteLit(img *ebiten.Image, place ebiten.GeoM, tint ebiten.ColorScale, blend ebiten.Blend) {
	n := c.night
	if n == nil {
		c.paste(img, place, tint, blend)
		return
	}
	origin, facing := c.uncover(img, place)
	n.patches = n.patches[:0]
	for _, r := range c.uncovered {
		n.patches = n.AppendPatches(n.patches, r)
	}
	for patches := range slices.Chunk(n.patches, math.MaxUint16/4) {
		corners, indices := n.quads.vertices[:0], n.quads.indices[:0]
		for _, r := range patches {
			for _, i := range art.Quad {
				indices = append(indices, uint16(len(corners))+i)
			}
			for _, p := range art.CornersOf(r) {
				to := gmath.VecFromStd(p)
				corners = append(corners, vertex(to, to.Sub(origin).Mul(facing), lit(tint, n.At(to))))
			}
		}
		c.dst.DrawTriangles(corners, indices, img, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: blend})
		n.quads = fan{corners, indices}
	}
}

// partLit is part for a prop.
func (c *canvas) partLit(sprite *art.Sprite, i int, j joint, place ebiten.GeoM, tint ebiten.ColorScale) {
	if c.night == nil || sprite.Parts[i].Lit {
		c.part(sprite, i, j, place, tint)
		return
	}
	img, m := sprite.Layers[i].Image, placeLayer(sprite, i, j, place)
	if pixelForPixel(&m) {
		c.pasteLit(img, m, tint, ebiten.BlendSourceOver)
		return
	}
	var corners [8]ebiten.Vertex
	for n, from := range sprite.Hulls[i].Corners() {
		to := xy(m.Apply(from.X, from.Y))
		corners[n] = vertex(to, from, lit(tint, c.night.At(to)))
	}
	c.mesh(corners[:], octagon, img)
}
