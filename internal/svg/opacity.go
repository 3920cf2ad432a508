package svg

import (
	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/region"
)

// solidAlpha is the least alpha that hides what is beneath.
const solidAlpha = 0.998

// fade applies an element's opacity to its shapes as a whole. Clients can only fade each shape by
// itself, so whatever another shape of the element hides is cut away, and what it partly hides is faded further.
func (r *resolver) fade(shapes []shape, c context) (faded []shape) {
	opacity := c.style.opacity
	if opacity >= solidAlpha {
		return shapes
	}
	for i := range shapes {
		if r.rough {
			shapes[i].alpha *= opacity
			faded = append(faded, shapes[i])
		} else if r.budget.Spend(len(shapes) - i) {
			faded = append(faded, r.fadeUnder(&shapes[i], shapes[i+1:], c)...)
		}
	}
	return faded
}

// patch is a piece of a shape, with the opacity that it needs.
type patch struct {
	shape
	opacity float64
}

func (r *resolver) fadeUnder(s *shape, above []shape, c context) (pieces []shape) {
	var hidden region.Region
	var veils []*shape
	for i := range above {
		if over := &above[i]; !geom.Meet(s.bounds, over.bounds) {
			continue
		} else if least, _ := over.alphas(); least < solidAlpha {
			veils = append(veils, over)
		} else if area := r.areaOf(over); r.budget.Spend(len(area)) {
			hidden = append(hidden, area...)
		}
	}
	var patches []patch
	add := func(of shape, area region.Region, opacity float64) {
		for _, left := range r.keep(nil, of, area) {
			patches = append(patches, patch{left, opacity})
		}
	}
	if hidden == nil {
		patches = []patch{{*s, c.style.opacity}}
	} else {
		left := r.budget.Subtract(r.areaOf(s), hidden)
		add(*s, left, c.style.opacity)
	}
	for _, veil := range veils {
		least, most := veil.alphas()
		alpha, before := (least+most)/2, patches
		patches = nil
		for _, p := range before {
			var both region.Region
			if r.budget.Spend(4) && geom.Meet(p.bounds, veil.bounds) {
				both = r.budget.Intersect(r.areaOf(&p.shape), r.areaOf(veil))
			}
			if both.IsEmpty() {
				patches = append(patches, p)
				continue
			}
			// The error is at most this share of the way from the ground's colour to the shape's.
			if (most-least)/2*p.opacity*(1-p.opacity)/(1-p.opacity*alpha) > 0.1 {
				r.warn(c.element, unevenOpacity)
			}
			// Beneath a faded veil, this leaves as much of the shape as fading both together would.
			add(p.shape, both, p.opacity*(1-alpha)/(1-p.opacity*alpha))
			add(p.shape, r.budget.Subtract(p.area, veil.area), p.opacity)
		}
	}
	for _, p := range patches {
		p.alpha *= p.opacity
		pieces = append(pieces, p.shape)
	}
	return pieces
}
