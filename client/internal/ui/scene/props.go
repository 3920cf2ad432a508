package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/spatial"
	"github.com/wildbond/wildbond/shared/content"
)

// propLead is how far off screen a prop is rasterised, one a frame, in blocks.
const propLead = 5

// These keep the client running on a map whose props are heaped up or huge. The
// largest props are the first to be left out.
const (
	maxPropsShown = 4096
	// maxPropCover is how many times over the props may fill the screen.
	maxPropCover = 32
	// maxPrefetched counts pictures. The rest are fetched as they come near.
	maxPrefetched = 256
)

// scenery finds the props on screen without looking at the rest of the map.
type scenery struct {
	area    *content.Map
	props   []prop
	places  spatial.Index
	visible []*prop
	sprites art.Allowance
}

type prop struct {
	*content.Prop
	index int
	// faded goes from 0 to 1 while it hides the player.
	faded float64
	// readyAt is the block size at which it has been rasterised.
	readyAt float64
	sprite  *art.Sprite
}

func (s *scenery) index(c *canvas, m *content.Map) {
	s.area, s.props, s.places = m, make([]prop, len(m.Props)), spatial.Index{}
	used := map[content.Hash]bool{}
	for i := range m.Props {
		p := &s.props[i]
		p.Prop, p.index = &m.Props[i], i
		s.places.Add(i, p.bounds())
		if len(used) < maxPrefetched && !used[p.Art] {
			c.library.Prefetch(p.Art)
		}
		used[p.Art] = true
	}
	c.library.FreeProps(used)
}

func (s *scenery) gather(c *canvas, m *content.Map) {
	if s.area != m {
		s.index(c, m)
	}
	for _, p := range s.visible {
		p.sprite = nil // the library decides what stays in memory
	}
	s.visible = s.visible[:0]
	s.sprites.Reset()
	screen, near, prepared := c.camera.Visible(0.3), c.camera.Visible(propLead), false
	cover := maxPropCover * screen.Width() * screen.Height()
	for i := range s.places.Near(near) {
		p := &s.props[i]
		if bounds := p.bounds(); bounds.Intersects(screen) {
			cover -= min(p.Size.X, screen.Width()) * min(p.Size.Y, screen.Height())
			if cover < 0 || len(s.visible) == maxPropsShown || !s.sprites.Admits(p.Art, p.pixels(c)) {
				break
			}
			if p.sprite = p.rasterise(c); p.sprite != nil {
				s.visible = append(s.visible, p)
			}
		} else if !prepared && p.readyAt != c.block && bounds.Intersects(near) {
			prepared = p.rasterise(c) != nil
		}
	}
	slices.SortFunc(s.visible, func(a, b *prop) int { return cmp.Compare(a.index, b.index) })
}

// drawFlat draws what lies on the ground: flat props, then the shadows of the others.
func (s *scenery) drawFlat(c *canvas) {
	for _, p := range s.visible {
		if p.Flat {
			p.draw(c)
		}
	}
	for _, p := range s.visible {
		if !p.Flat {
			p.drawShadow(c)
		}
	}
}

// pixels is the length of its longer side on screen.
func (p *prop) pixels(c *canvas) int { return int(math.Round(max(p.Size.X, p.Size.Y) * c.block)) }

func (p *prop) rasterise(c *canvas) *art.Sprite {
	sprite := c.library.Prop(p.Art, p.pixels(c))
	if sprite != nil {
		p.readyAt = c.block
	}
	return sprite
}

func (p *prop) bounds() gmath.Rect {
	return gmath.Rect{Min: p.At.Sub(xy(p.Size.X/2, p.Size.Y)), Max: p.At.Add(xy(p.Size.X/2, 0))}
}

// depth is where its foot meets the ground, a little behind the picture's edge.
func (p *prop) depth() float64 { return p.At.Y - 0.3 }

func (p *prop) hides(a *actor) bool {
	if a == nil || p.depth() <= a.depth() || p.Size.Y < 1.5 {
		return false
	}
	chest := a.Pos.Sub(xy(0, view.Lift(a.Altitude)+0.55)).Sub(p.bounds().Min)
	if p.Flipped {
		chest.X = p.Size.X - chest.X
	}
	chest = chest.Mul(p.sprite.Size).Div(p.Size)
	return slices.ContainsFunc(p.sprite.Parts, func(part picture.Part) bool { return part.Bounds.Contains(chest) })
}

func (p *prop) fade(hiding bool, dt float64) {
	if !hiding {
		dt = -dt
	}
	p.faded = gmath.Clamp(p.faded+5*dt, 0, 1)
}

func (p *prop) drawShadow(c *canvas) {
	width := p.sprite.Bounds.Width() / p.sprite.Size.X * p.Size.X
	if _, leafy := p.sprite.BoundsOf(picture.Crown); leafy {
		width *= 0.7
	}
	height := min(width*0.34, 0.75)
	c.stamp(markDisc, c.camera.Fixed(p.At.Sub(xy(0, 0.2))), xy(width, height).Mulf(c.block), 0, shade(ink, 0.2))
}

func (p *prop) draw(c *canvas) {
	size := p.Size.Mulf(c.block)
	stretch := size.Div(p.sprite.Size)
	if math.Abs(stretch.X/p.sprite.Scale-1)+math.Abs(stretch.Y/p.sprite.Scale-1) < 0.02 {
		stretch = xy(p.sprite.Scale, p.sprite.Scale) // pixel for pixel is sharpest
	}
	corner := c.camera.Fixed(p.bounds().Min)
	if p.Flipped {
		stretch.X, corner.X = -stretch.X, corner.X+math.Round(size.X)
	}
	var place ebiten.GeoM
	place.Scale(stretch.X, stretch.Y)
	place.Translate(corner.X, corner.Y)
	for i := range p.sprite.Parts {
		sway := 0.0
		if p.sprite.Parts[i].Role == picture.Crown && !c.calm {
			gust := c.clock*1.3 - p.At.X*0.45 - p.At.Y*0.2
			sway = (math.Sin(gust) + 0.3*math.Sin(2.3*gust)) * 0.05 * (1 - c.lull) / max(p.Size.Y, 1)
		}
		c.partLit(p.sprite, i, joint{angle: sway}, place, shade(white, 1-0.6*p.faded))
	}
}
