package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
)

// drawFlyingShadow lays a flier's own outline on the ground, wings and all, so
// that the shadow is plainly theirs.
func (s *Scene) drawFlyingShadow(a *actor, alpha float64) {
	side := a.width() * s.block
	lay := func(img *ebiten.Image, width float64, offset gmath.Vec) {
		if img == nil {
			return
		}
		size := gmath.VecFromStd(img.Bounds().Size())
		var place ebiten.GeoM
		place.Translate(-size.X/2, -size.Y/2)
		place.Scale(width/size.X, width/size.X)
		place.Translate(offset.X, offset.Y)
		place.Scale(view.ShadowScale(a.Altitude), 0.6*view.ShadowScale(a.Altitude))
		if a.rig.Left {
			place.Scale(-1, 1)
		}
		place.Translate(a.shadow.X, a.shadow.Y)
		var black ebiten.ColorScale
		black.Scale(0, 0, 0, float32(alpha))
		s.blit(img, place, black)
	}
	if a.sprite != nil && !hasWings(a.sprite) {
		lay(s.library.Builtin("wings.svg", int(side)), 1.3*side, xy(-0.05*side, -0.15*side))
	}
	lay(s.library.Figure(a.look.Plain(), int(side)), 0.85*side, gmath.Vec{})
}

// drawUpdraught joins a flier to the place below with a column of air. It has a
// ring on the ground, and one more for every two blocks of altitude.
func (s *Scene) drawUpdraught(a *actor) {
	height := a.shadow.Y - a.feet.Y
	alpha := min(1, height/(0.4*s.block)) * a.presence()
	if alpha <= 0 || a.fallen || a.rig.Seat > 0 {
		return
	}
	width := a.width()
	s.lay(markRing, a.shadow.Add(xy(0, 0.03*s.block)), width, shade(ink, 0.35*alpha))
	s.lay(markRing, a.shadow, width, shade(white, 0.9*alpha))
	s.stamp(markColumn, a.shadow.Sub(xy(0, height/2)), xy(0.62*width*s.block, height), 0, shade(white, alpha))
	for below := a.Altitude; below > 0.5; below -= 2 {
		at := a.shadow.Sub(xy(0, (view.Lift(below)-0.12)*s.block))
		share := (a.shadow.Y - at.Y) / height
		sway := 0.03 * s.block * math.Sin(s.drift()*3+below)
		s.lay(markGust, at.Add(xy(sway, 0)), width*(0.25+0.5*share), shade(white, alpha*(0.55+0.45*share)))
	}
}

// drawHaze pales the land under a player who is above the trees, and so sets the fliers off from it.
func (s *Scene) drawHaze(altitude float64) {
	if depth := view.Haze(altitude); depth > 0 {
		s.panel(view.Grow(gmath.Rect{Max: s.camera.Size}, 2), 1, lit(shade(rgb(0xd6ecff), depth), s.skyLight()))
	}
}
