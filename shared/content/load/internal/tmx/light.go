package tmx

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

// lightProperties are the custom properties of a tile that shines at night.
type lightProperties struct {
	Color content.Color `yaml:"lightColor"`
	// Radius is in blocks.
	Radius float64 `yaml:"lightRadius" default:"4" min:"0" max:"16"`
	// X and Y are in the picture's pixels, from its top left. They default to its middle.
	X *float64 `yaml:"lightX" min:"0" max:"32768"`
	Y *float64 `yaml:"lightY" min:"0" max:"32768"`
}

var lightKeys = keysOf[lightProperties]()

// readLight only warns of a wrong value, since other tools have lights of their own.
func (r *mapReader) readLight(all properties) (p lightProperties) {
	binding := r.bindKnown(all, &p, lightKeys...)
	if slices.ContainsFunc(lightKeys, binding.Failed) {
		return lightProperties{}
	}
	if i := slices.IndexFunc(lightKeys, binding.Written); i >= 0 && p.Color == "" {
		r.Warnf(binding.At(lightKeys[i]), "%s is not used without the property lightColor", yamlfile.Quote(lightKeys[i]))
	}
	return p
}

// on returns the light of a picture of some size that is placed so, or nil if it has none.
func (p lightProperties) on(placed tilemap.Quad, size gmath.Vec) *content.Light {
	if p.Color == "" || p.Radius == 0 {
		return nil
	}
	share := gmath.Vec{X: 0.5, Y: 0.5}
	if p.X != nil {
		share.X = min(*p.X/max(size.X, 1), 1)
	}
	if p.Y != nil {
		share.Y = min(*p.Y/max(size.Y, 1), 1)
	}
	return &content.Light{At: placed.At(share), Radius: p.Radius, Color: p.Color}
}

// addLight adds a light, which may be nil, some blocks from its place.
func (r *mapReader) addLight(light *content.Light, shift gmath.Vec) {
	switch {
	case light == nil || r.lightsLeftOut || !isNear(light.At.Add(shift)):
	case len(r.m.Lights) == content.MaxLights:
		r.lightsLeftOut = true
		r.Warnf(r.root.At, "the map has more than %d lights, so the rest do not shine", content.MaxLights)
	default:
		r.m.Lights = append(r.m.Lights, content.Light{At: light.At.Add(shift), Radius: light.Radius, Color: light.Color})
	}
}
