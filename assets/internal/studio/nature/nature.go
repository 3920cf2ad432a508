// Package nature makes ambient sound from a list of what is heard.
package nature

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/goccy/go-yaml"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
)

type scene struct {
	Seconds float64 `yaml:"seconds"`
	Seed    uint64  `yaml:"seed"`
	// Reverb is for the calls alone.
	Reverb tape.Reverb `yaml:"reverb"`
	Beds   []bed       `yaml:"beds"`
	Calls  []call      `yaml:"calls"`
}

// call is a sound that comes Count times, at uneven intervals. Level is its peak in dB, and Hertz its pitch.
type call struct {
	Sound string  `yaml:"sound"`
	Count int     `yaml:"count"`
	Hertz float64 `yaml:"hertz"`
	Level float64 `yaml:"level"`
}

// Render makes a scene that is written in YAML.
func Render(source []byte) (tape.Loop, error) {
	var s scene
	if err := yaml.UnmarshalWithOptions(source, &s, yaml.Strict()); err != nil {
		return nil, err
	}
	if s.Seconds < 1 {
		return nil, errors.New("a scene needs seconds")
	}
	loop, dice := tape.New(s.Seconds), rand.New(rand.NewPCG(s.Seed, 1))
	for _, c := range s.Calls {
		sound, known := sounds[c.Sound]
		if !known {
			return nil, fmt.Errorf("there is no sound %q", c.Sound)
		}
		first, gap := dice.Float64()*s.Seconds, s.Seconds/float64(c.Count)
		for i := range c.Count {
			at, gain := first+gap*(float64(i)+0.8*dice.Float64()), tape.Gain(c.Level-8*dice.Float64())
			sound(func(after float64, samples []float64) { loop.Add(at+after, samples, gain) }, c.Hertz, dice)
		}
	}
	s.Reverb.Apply(loop)
	for _, b := range s.Beds {
		loop.Add(0, b.render(s.Seconds, dice), 1)
	}
	return loop, nil
}
