package content

import (
	"bytes"

	"github.com/quasilyte/gmath"
)

const (
	// MaxLights is how many lights a map may have.
	MaxLights = 1 << 16
	// maxLightRadius is in blocks.
	maxLightRadius = 16
)

// Light is a lamp, a fire or a window, which shines from dusk to dawn.
type Light struct {
	At     gmath.Vec
	Radius float64
	Color  Color
}

// lightsMagic and the lights follow the art, in a compact map that has any.
const lightsMagic = "LIGHTS"

func (w *compactWriter) lights(lights []Light) {
	if len(lights) == 0 {
		return
	}
	*w = append(*w, lightsMagic...)
	w.count(len(lights))
	for _, l := range lights {
		w.vecs(l.At)
		w.number(l.Radius)
		w.texts(string(l.Color))
	}
}

func (r *compactReader) lights() []Light {
	rest, follows := bytes.CutPrefix(r.rest, []byte(lightsMagic))
	if !follows {
		return nil
	}
	r.rest = rest
	return readList(r, "lights", MaxLights, 4, func() Light {
		l := Light{At: r.vec(), Radius: r.number(), Color: Color(r.text())}
		if l.Radius <= 0 || l.Radius > maxLightRadius {
			r.failf("a light has the radius %g", l.Radius)
		}
		return l
	})
}
