// Package score reads a written tune and plays it.
package score

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
)

// pickUp is the seconds before the first beat, so that the loop's seam cuts no attack.
const pickUp = 0.15

type score struct {
	// Tempo is in beats a minute, and Beats are those of a bar.
	Tempo  float64     `yaml:"tempo"`
	Beats  int         `yaml:"beats"`
	Reverb tape.Reverb `yaml:"reverb"`
	// Chords gives the pitches of each, from the lowest. Harmony names one for every bar of the tune.
	Chords  map[string]string `yaml:"chords"`
	Harmony string            `yaml:"harmony"`
	Parts   []part            `yaml:"parts"`
}

type part struct {
	Voice string `yaml:"voice"`
	// Level is in dB.
	Level float64 `yaml:"level"`
	// Bars lists the first and the last of each stretch, from 1. The notes go round to fill each.
	Bars [][2]int `yaml:"bars"`
	// Notes has | between bars. A note is a pitch (F#4), a place in the bar's chord (1 is
	// its lowest), several of those joined by +, or - for a rest. It lasts a beat, or N with :N.
	Notes string `yaml:"notes"`
}

// note counts its start and its length in beats.
type note struct {
	start, length int
	hertz         float64
}

// Render plays a score that is written in YAML.
func Render(source []byte) (tape.Loop, error) {
	var s score
	if err := yaml.UnmarshalWithOptions(source, &s, yaml.Strict()); err != nil {
		return nil, err
	}
	bars, beat := len(strings.Fields(s.Harmony)), 60/s.Tempo
	if s.Tempo <= 0 || s.Beats <= 0 || bars == 0 {
		return nil, errors.New("a score needs tempo, beats and harmony")
	}
	loop := tape.New(float64(bars*s.Beats) * beat)
	for i, p := range s.Parts {
		play, known := voices[p.Voice]
		if !known {
			return nil, fmt.Errorf("part %d: there is no voice %q", i+1, p.Voice)
		}
		notes, err := s.notesOf(p)
		if err != nil {
			return nil, fmt.Errorf("part %d: %w", i+1, err)
		}
		dice := rand.New(rand.NewPCG(1, uint64(i)))
		for _, n := range notes {
			// No player is exact, and each leans on the start of a bar.
			late, level := 0.012*dice.Float64(), p.Level-2*dice.Float64()
			if n.start%s.Beats == 0 {
				level += 1.5
			}
			loop.Add(pickUp+float64(n.start)*beat+late, play(n.hertz, float64(n.length)*beat, dice), tape.Gain(level))
		}
	}
	s.Reverb.Apply(loop)
	return loop, nil
}

func (s score) notesOf(p part) (all []note, err error) {
	written, harmony := strings.Split(p.Notes, "|"), strings.Fields(s.Harmony)
	for _, stretch := range p.Bars {
		first, last := stretch[0], stretch[1]
		if first < 1 || last < first || last > len(harmony) || (last-first+1)%len(written) != 0 {
			return nil, fmt.Errorf("its %d bars do not fill bars %d to %d of %d", len(written), first, last, len(harmony))
		}
		for bar := first; bar <= last; bar++ {
			chord, known := s.Chords[harmony[bar-1]]
			if !known {
				return nil, fmt.Errorf("bar %d: there is no chord %q", bar, harmony[bar-1])
			}
			notes, err := s.readBar(written[(bar-first)%len(written)], strings.Fields(chord), (bar-1)*s.Beats)
			if err != nil {
				return nil, fmt.Errorf("bar %d: %w", bar, err)
			}
			all = append(all, notes...)
		}
	}
	return all, nil
}

func (s score) readBar(written string, chord []string, start int) (notes []note, err error) {
	now := start
	for word := range strings.FieldsSeq(written) {
		pitches, count, counted := strings.Cut(word, ":")
		length := 1
		if counted {
			if length, err = strconv.Atoi(count); err != nil || length < 1 {
				return nil, fmt.Errorf("%q has no whole number of beats", word)
			}
		}
		for pitch := range strings.SplitSeq(pitches, "+") {
			if pitch == "-" {
				continue
			}
			if place, err := strconv.Atoi(pitch); err == nil && place >= 1 && place <= len(chord) {
				pitch = chord[place-1]
			}
			hertz, err := hertzOf(pitch)
			if err != nil {
				return nil, err
			}
			notes = append(notes, note{now, length, hertz})
		}
		now += length
	}
	if now-start != s.Beats {
		return nil, fmt.Errorf("it has %d beats, not %d", now-start, s.Beats)
	}
	return notes, nil
}

var pitchName = regexp.MustCompile(`^([A-G])([#b]?)(\d)$`)

// hertzOf uses equal temperament, with A4 at 440.
func hertzOf(pitch string) (float64, error) {
	m := pitchName.FindStringSubmatch(pitch)
	if m == nil {
		return 0, fmt.Errorf("%q is neither a pitch nor a place in the chord", pitch)
	}
	aboveC4 := strings.Index("C D EF G A B", m[1]) + strings.Count(m[2], "#") - strings.Count(m[2], "b") + 12*(int(m[3][0]-'0')-4)
	return 440 * math.Exp2(float64(aboveC4-9)/12), nil
}
