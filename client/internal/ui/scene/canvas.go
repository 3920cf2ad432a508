package scene

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/internal/picture"
)

var (
	ink    = picture.Ink
	white  = rgb(0xffffff)
	cream  = rgb(0xf6efe2)
	gold   = rgb(0xf7cf55)
	red    = rgb(0xff8578)
	green  = rgb(0xa5eb96)
	teal   = rgb(0x86f0d4)
	pink   = rgb(0xff8fb1)
	violet = rgb(0xcdb0ff)
	sky    = rgb(0x9fd4ff)
)

func rgb(n uint32) color.RGBA {
	return color.RGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 255}
}

func xy(x, y float64) gmath.Vec { return gmath.Vec{X: x, Y: y} }

func polar(angle, radius float64) gmath.Vec {
	sin, cos := math.Sincos(angle)
	return xy(cos*radius, sin*radius)
}

// mark is a white shape that is stretched and tinted. Shadows, rings, bars and
// particles are all marks, so that they batch with the sprites.
type mark uint8

const (
	markDot mark = iota
	markDisc
	markRing
	markWave
	markBubble
	markHeart
	markStar
	markSpark
	markDrop
	markArrow
	markHostile
	markCrown
	markRipple
	markSlash
	markTail
	markExclamation
	markQuestion
	markCoin
	markAnvil
	markUpgrade
	markBook
	markHorseshoe
	markNeedle
	markColumn
	markGust
	markCount
)

// markArt gives each mark's file, and the width in blocks at which it is sharpest.
var markArt = [markCount]struct {
	path  string
	width float64
}{
	markDot: {"marks/disc.svg", 0.25}, markDisc: {"marks/disc.svg", 0.9}, markRing: {"marks/ring.svg", 1.3},
	markWave: {"marks/wave.svg", 4}, markBubble: {"marks/bubble.svg", 1.7}, markHeart: {"marks/heart.svg", 0.55},
	markStar: {"marks/star.svg", 0.45}, markSpark: {"marks/spark.svg", 0.5}, markDrop: {"marks/drop.svg", 0.35},
	markArrow: {"marks/arrow.svg", 0.45}, markHostile: {"marks/hostile.svg", 0.4}, markCrown: {"marks/crown.svg", 0.4},
	markRipple: {"marks/ripple.svg", 0.7}, markSlash: {"marks/slash.svg", 1}, markTail: {"marks/tail.svg", 0.35},
	markExclamation: {"marks/exclamation.svg", 0.6}, markQuestion: {"marks/question.svg", 0.6}, markCoin: {"marks/coin.svg", 0.4},
	markAnvil: {"marks/anvil.svg", 0.4}, markUpgrade: {"marks/upgrade.svg", 0.4}, markBook: {"marks/book.svg", 0.4},
	markHorseshoe: {"marks/horseshoe.svg", 0.4},
	markNeedle:    {"marks/needle.svg", 0.7}, markColumn: {"marks/column.svg", 1.2}, markGust: {"marks/gust.svg", 1},
}

// canvas is the frame being drawn. Its methods take device pixels.
type canvas struct {
	library *art.Library
	dst     *ebiten.Image
	camera  view.Camera
	// block is a block's side, and scale a logical pixel's, in device pixels.
	block, scale float64
	calm         bool
	// lull rises from 0 to 1 in a crowd, and stills the trees, whose crowns then need no filter.
	lull float64
	// covers are the areas that need not be drawn, and uncovered is kept for its memory.
	covers, uncovered []image.Rectangle
	// tinted counts the unfiltered pictures of this frame that art.Copy could not draw.
	tinted int

	// night is nil by day.
	night *night

	fan fan
	// blend is that of dyed pictures.
	blend ebiten.Blend

	epoch time.Time
	// clock and dt are in seconds.
	clock, dt float64
	marks     [markCount]*ebiten.Image
	sheet     sheet
}

func (c *canvas) seconds(now time.Time) float64 {
	if c.epoch.IsZero() {
		c.epoch = now
	}
	return now.Sub(c.epoch).Seconds()
}

func (c *canvas) begin(dst *ebiten.Image, f Frame, camera view.Camera) {
	if camera.Block != c.block {
		for m, file := range markArt {
			c.marks[m] = c.library.Builtin(file.path, 2*int(file.width*camera.Block/2+1))
		}
	}
	now := c.seconds(f.Now)
	c.dst, c.camera, c.block, c.calm = dst, camera, camera.Block, f.ReducedMotion
	c.covers, c.night, c.tinted = f.Covers, nil, 0
	// Lettering keeps up with a zoomed world, at half its pace.
	c.scale = (f.Scale + camera.Block/56) / 2
	c.clock, c.dt = now, gmath.Clamp(now-c.clock, 0, 0.25)
}

// drift is the clock for decoration, which stops when motion is reduced.
func (c *canvas) drift() float64 {
	if c.calm {
		return 0
	}
	return c.clock
}

func (c *canvas) onScreen(r gmath.Rect) bool {
	return r.Intersects(gmath.Rect{Max: c.camera.Size})
}

func shade(tint color.RGBA, alpha float64) (scale ebiten.ColorScale) {
	a := float32(gmath.Clamp(alpha, 0, 1))
	scale.Scale(a*float32(tint.R)/255, a*float32(tint.G)/255, a*float32(tint.B)/255, a)
	return scale
}

// blit filters only what does not fall pixel for pixel, as a filter reads four
// for each. It uses no mipmaps, or draws would not batch.
func (c *canvas) blit(img *ebiten.Image, place ebiten.GeoM, tint ebiten.ColorScale) {
	if pixelForPixel(&place) {
		c.paste(img, place, tint, ebiten.BlendSourceOver)
		return
	}
	c.dst.DrawImage(img, &ebiten.DrawImageOptions{GeoM: place, ColorScale: tint, Filter: ebiten.FilterLinear, DisableMipmaps: true})
}

// octagon is four ears round a quadrilateral, which keeps the seams short.
var octagon = []uint16{0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0, 0, 2, 4, 4, 6, 0}

// blitWithin is blit for an image that is clear outside a hull. Only a filtered
// pixel costs enough to be worth the hull's extra triangles.
func (c *canvas) blitWithin(img *ebiten.Image, hull *picture.Hull, place ebiten.GeoM, tint ebiten.ColorScale) {
	if pixelForPixel(&place) {
		c.paste(img, place, tint, ebiten.BlendSourceOver)
		return
	}
	var corners [8]ebiten.Vertex
	for i, from := range hull.Corners() {
		corners[i] = vertex(xy(place.Apply(from.X, from.Y)), from, tint)
	}
	c.mesh(corners[:], octagon, img)
}

func vertex(to, from gmath.Vec, tint ebiten.ColorScale) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(to.X), DstY: float32(to.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
		ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
	}
}

func (c *canvas) mesh(corners []ebiten.Vertex, indices []uint16, img *ebiten.Image) {
	c.dst.DrawTriangles(corners, indices, img, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true,
	})
}

func (c *canvas) stamp(m mark, centre, size gmath.Vec, angle float64, tint ebiten.ColorScale) {
	side := float64(c.marks[m].Bounds().Dx())
	var place ebiten.GeoM
	place.Translate(-side/2, -side/2)
	place.Scale(size.X/side, size.Y/side)
	place.Rotate(angle)
	place.Translate(centre.X, centre.Y)
	c.blit(c.marks[m], place, tint)
}

// spot draws a mark upright, width blocks wide.
func (c *canvas) spot(m mark, centre gmath.Vec, width float64, tint ebiten.ColorScale) {
	c.stamp(m, centre, xy(width, width).Mulf(c.block), 0, tint)
}

// flatness is how much a circle on the ground is squashed.
const flatness = 0.42

// lay draws a mark lying on the ground, width blocks wide.
func (c *canvas) lay(m mark, centre gmath.Vec, width float64, tint ebiten.ColorScale) {
	c.stamp(m, centre, xy(width, width*flatness).Mulf(c.block), 0, tint)
}

var (
	nineGrid = func() (indices []uint16) {
		for cell := range uint16(9) {
			first := cell/3*4 + cell%3
			indices = append(indices, first, first+1, first+4, first+1, first+4, first+5)
		}
		return indices
	}()
)

// panel draws a rounded rectangle by pulling a dot's quarters apart.
func (c *canvas) panel(r gmath.Rect, radius float64, tint ebiten.ColorScale) {
	dot := c.marks[markDot]
	side := float64(dot.Bounds().Dx())
	radius = min(radius, r.Width()/2, r.Height()/2)
	from := [4]float64{0, side / 2, side / 2, side}
	xs := [4]float64{r.Min.X, r.Min.X + radius, r.Max.X - radius, r.Max.X}
	ys := [4]float64{r.Min.Y, r.Min.Y + radius, r.Max.Y - radius, r.Max.Y}
	var corners [16]ebiten.Vertex
	for i := range corners {
		corners[i] = vertex(xy(xs[i%4], ys[i/4]), xy(from[i%4], from[i/4]), tint)
	}
	c.mesh(corners[:], nineGrid, dot)
}

// write draws a label with the middle of its top edge at a point.
func (c *canvas) write(label *art.Label, top gmath.Vec, zoom float64, tint ebiten.ColorScale) {
	var place ebiten.GeoM
	place.Translate(label.Corner.X-math.Round(label.Width/2), label.Corner.Y)
	place.Scale(zoom, zoom)
	place.Translate(math.Round(top.X), math.Round(top.Y))
	if c.blit(label.Image, place, tint); label.Emoji != nil {
		c.blit(label.Emoji, place, shade(white, float64(tint.A())))
	}
}

// joint is how a part is moved about its pivot: sink is in the picture's units, and growth is a share of its size.
type joint struct{ angle, sink, growth float64 }

func (j joint) about(pivot gmath.Vec) (m ebiten.GeoM) {
	m.Translate(-pivot.X, -pivot.Y)
	m.Scale(1+j.growth, 1+j.growth)
	m.Rotate(j.angle)
	m.Translate(pivot.X, pivot.Y+j.sink)
	return m
}

// part draws one layer of a sprite. place takes the picture's units.
func (c *canvas) part(sprite *art.Sprite, i int, j joint, place ebiten.GeoM, tint ebiten.ColorScale) {
	c.blitWithin(sprite.Layers[i].Image, &sprite.Hulls[i], placeLayer(sprite, i, j, place), tint)
}

// dyedPart is part for a sprite that may have masks.
func (c *canvas) dyedPart(sprite *art.Sprite, i int, j joint, palette *picture.Palette, place ebiten.GeoM, tint, baseTint ebiten.ColorScale) {
	if sprite.Body == nil {
		c.part(sprite, i, j, place, tint)
		return
	}
	c.blitDyed(sprite.Layers[i].Image, &sprite.Hulls[i], sprite.Masks[i], palette, placeLayer(sprite, i, j, place), tint, baseTint)
}

// placeLayer returns where the pixels of a sprite's layer go.
func placeLayer(sprite *art.Sprite, i int, j joint, place ebiten.GeoM) (m ebiten.GeoM) {
	m.Translate(sprite.Layers[i].Corner.X, sprite.Layers[i].Corner.Y)
	m.Scale(1/sprite.Scale, 1/sprite.Scale)
	m.Concat(j.about(sprite.Parts[i].Pivot))
	m.Concat(place)
	return m
}
