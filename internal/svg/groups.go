package svg

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/plain"
)

// groups cuts shapes to the canvas and its margin, and sorts neighbours of one part into a group.
func (r *resolver) groups(shapes []shape) (groups []plain.Group) {
	if !r.rough {
		shapes = r.clip(shapes, r.boxRegion(r.canvas.box(margin), geom.Identity))
	}
	var last *part
	for _, s := range shapes {
		made, visible := r.plainShape(s)
		if !visible {
			continue
		}
		if len(groups) == 0 || s.part != last {
			groups, last = append(groups, plain.Group{}), s.part
		}
		g := &groups[len(groups)-1]
		if s.part != nil {
			g.ID, g.Pivot, g.Spare = s.part.id, s.part.pivot, s.part.spare
		}
		if n := len(g.Shapes) - 1; n >= 0 && made.Stroke.A != 0 && g.Shapes[n].Stroke.A == 0 && slices.Equal(g.Shapes[n].Path, made.Path) {
			g.Shapes[n].Stroke, g.Shapes[n].Pen = made.Stroke, made.Pen
		} else {
			g.Shapes = append(g.Shapes, made)
		}
	}
	// A name on the whole picture is its title, as a Figma frame's is.
	if len(groups) == 1 && last != nil && last.guessed && last.pivot == nil {
		groups[0].ID = ""
	}
	return groups
}

// plainShape rounds a shape to the grid.
func (r *resolver) plainShape(s shape) (made plain.Shape, visible bool) {
	// Only a rough attempt has anything so far out.
	const far = 3 * gridSide
	rounded := s.path.Map(func(v gmath.Vec) gmath.Vec {
		return gmath.Vec{X: gmath.Clamp(v.X, -far, far), Y: gmath.Clamp(v.Y, -far, far)}.Rounded()
	})
	for sub := range rounded.Subpaths {
		if !sub.IsDot(0) && (s.pen.Width == 0 || !sub.IsDot(dot-1)) {
			made.Path = append(made.Path, sub...)
		}
	}
	c := s.color
	c.A = uint8(s.alpha*255 + 0.5)
	box := made.Path.Bounds()
	if len(made.Path) == 0 || c.A == 0 {
		return made, false
	}
	if s.pen.Width > 0 {
		made.Stroke, made.Pen = c, s.pen
		made.Pen.Width = gmath.Clamp(s.pen.Width, 1, gridSide/2)
		return made, true
	}
	if made.Fill = c; s.gradient != nil {
		made.Gradient = new(s.gradient.Gradient)
		made.Gradient.Matrix = geom.Onto(box).Invert().Mult(s.gradient.Matrix)
	}
	return made, box.Width() >= 1 && box.Height() >= 1
}
