package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/shared/content"
)

const backdropSide = 40 // blocks

// DrawBackdrop covers dst with a quiet meadow that needs nothing from a server.
func (s *Scene) DrawBackdrop(dst *ebiten.Image, f Frame) {
	if s.backdrop == nil {
		s.backdrop = backdropMap()
	}
	s.hotspots = s.hotspots[:0]
	centre := sizeOf(s.backdrop).Mulf(0.5)
	s.begin(dst, f, view.Follow(f.Size, f.Scale, sizeOf(s.backdrop), centre, 0))
	s.chunks.draw(&s.canvas, s.backdrop)
	s.drawRipples(s.backdrop)
	for i := range s.backdrop.Props {
		tree := prop{Prop: &s.backdrop.Props[i]}
		if tree.bounds().Intersects(s.camera.Visible(1)) {
			tree.sprite = s.library.BuiltinSprite("marks/tree.svg", int(math.Round(tree.Size.Y*s.block)))
			tree.drawShadow(&s.canvas)
			tree.draw(&s.canvas)
		}
	}
}

// backdropMap has a lane and a pond, and keeps its trees away from the middle, where the form is.
func backdropMap() *content.Map {
	const grass, sand, lane, water = 0, 1, 2, 3
	m := &content.Map{Width: backdropSide, Height: backdropSide, Grounds: []content.Ground{
		grass: {Color: "#7ab75c", Surface: content.SurfaceGrass},
		sand:  {Color: "#e9daa8", Surface: content.SurfacePlain},
		lane:  {Color: "#d9b880", EdgeColor: "#629c4e", InnerColor: "#e4ca94", Surface: content.SurfacePlain},
		water: {Color: "#4aa3d3", EdgeColor: "#bce9f3", InnerColor: "#3a8bc4", Surface: content.SurfaceWater},
	}}
	for y := range backdropSide {
		for x := range backdropSide {
			at := xy(float64(x-backdropSide/2)+0.5, float64(y-backdropSide/2)+0.5)
			fromPond := at.Sub(xy(9.5, 5.2)).Div(xy(4.8, 3.3)).Len()
			fromLane := math.Abs(at.Y + 1 + 0.24*at.X + 1.1*math.Sin(at.X/3.2))
			tile := uint8(grass)
			switch dice := ground.DiceAt(x/3, y/3, 0); {
			case fromPond < 1:
				tile = water
			case fromPond < 1.4:
				tile = sand
			case fromLane < 1.7:
				tile = lane
			case x%3 == int(3*dice.Roll()) && y%3 == int(3*dice.Roll()) && math.Abs(at.X) > 4 && fromLane > 2.2 && fromPond > 1.6 && dice.Roll() < 0.7:
				m.Props = append(m.Props, content.Prop{
					At: xy(float64(x)+0.5, float64(y)+1), Size: gmath.Vec{X: 3.25, Y: 3.5}, Flipped: dice.Roll() < 0.5,
				})
			}
			m.Tiles = append(m.Tiles, tile)
		}
	}
	return m
}
