package score

import (
	"math"
	"math/rand/v2"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
)

// voice plays one note, which is held for some seconds and may ring for longer.
type voice func(hertz, held float64, dice *rand.Rand) []float64

var voices = map[string]voice{
	"harp":    struck(0.006, 0.45, partial{1, 1, 1.1}, partial{2, 0.45, 0.6}, partial{3, 0.2, 0.35}, partial{4, 0.09, 0.22}, partial{5, 0.04, 0.15}),
	"lute":    struck(0.005, 0.35, partial{1, 1, 0.9}, partial{2, 0.6, 0.55}, partial{3, 0.38, 0.35}, partial{4, 0.12, 0.25}, partial{5, 0.1, 0.16}, partial{6, 0.06, 0.1}, partial{7, 0.03, 0.07}),
	"marimba": struck(0.005, 0.6, partial{1, 1, 0.45}, partial{2, 0.12, 0.25}, partial{4, 0.22, 0.09}, partial{10, 0.03, 0.025}),
	"bell":    struck(0.005, 0.55, partial{1, 0.85, 1.3}, partial{1.002, 0.15, 1.6}, partial{2, 0.22, 0.7}, partial{3, 0.07, 0.35}, partial{4.2, 0.04, 0.12}),
	"glass":   struck(0.05, 0.7, partial{1, 0.8, 2.2}, partial{1.003, 0.2, 2.2}, partial{2, 0.1, 1.4}, partial{3, 0.1, 0.9}),
	"bass":    struck(0.02, 0.2, partial{1, 1, 1.6}, partial{2, 0.5, 1}, partial{3, 0.16, 0.6}),
	"flute":   blown(0.07, 1, 0.24, 0.09, 0.025),
	"reed":    blown(0.09, 1, 0.05, 0.3, 0.03, 0.08),
	"pad":     pad,
}

// mellow is the share that is kept of a partial, so that high notes are not shrill.
func mellow(hertz float64) float64 { return 1 - tape.Ease((hertz-1500)/4000) }

// partial is an overtone. It falls to 1/e in its seconds.
type partial struct{ ratio, level, seconds float64 }

// struck dies away from the start, and faster once it is let go. Its arguments are in seconds.
func struck(attack, release float64, partials ...partial) voice {
	return func(hertz, held float64, _ *rand.Rand) []float64 {
		return tape.Sample(held+6*release, func(t float64) (sum float64) {
			for _, p := range partials {
				if f := hertz * p.ratio; t < 9*p.seconds {
					sum += p.level * mellow(f) * math.Exp(-t/p.seconds) * math.Sin(2*math.Pi*f*t)
				}
			}
			return sum * tape.Ease(t/attack) * math.Exp(-max(t-held, 0)/release)
		})
	}
}

// blown has a little breath, and a vibrato that grows on long notes.
func blown(attack float64, harmonics ...float64) voice {
	const release, vibratoHertz, vibratoDepth, breathLevel = 0.16, 4.8, 0.004, 0.12
	return func(hertz, held float64, dice *rand.Rand) []float64 {
		var phase float64
		var breath tape.Band
		return tape.Sample(held+release/2, func(t float64) float64 {
			vibrato := math.Sin(2*math.Pi*vibratoHertz*t) * tape.Ease((t-0.25)/0.6)
			phase += 2 * math.Pi * hertz * (1 + vibratoDepth*vibrato) / tape.Rate
			sum := breathLevel * breath.Next(dice.NormFloat64(), hertz, 8)
			for i, level := range harmonics {
				sum += level * mellow(hertz*float64(i+1)) * math.Sin(phase*float64(i+1))
			}
			swell := 0.75 + 0.25*math.Sin(math.Pi*math.Pow(min(t/held, 1), 0.6))
			return 0.6 * sum * swell * (1 + 0.06*vibrato) * tape.Ease(t/attack) * tape.Ease((held+release/2-t)/release)
		})
	}
}

// pad is three strings, slightly apart in pitch, that swell and fade slowly.
func pad(hertz, held float64, dice *rand.Rand) []float64 {
	const swell = 0.7
	players := []struct{ ratio, level, phase float64 }{{1, 0.4, dice.Float64()}, {0.9975, 0.13, dice.Float64()}, {1.0028, 0.13, dice.Float64()}}
	return tape.Sample(held+swell, func(t float64) (sum float64) {
		for _, p := range players {
			sin, cos := math.Sincos(2 * math.Pi * (hertz*p.ratio*t + p.phase))
			sum += p.level * sin * (1 + 0.6*cos + 0.1*(3-4*sin*sin)) // the first three harmonics
		}
		return sum * tape.Ease(t/swell) * tape.Ease((held+swell-t)/swell)
	})
}
