package nature

import (
	"math"
	"math/rand/v2"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
)

// emit takes a piece of a sound, some seconds after the sound's start.
type emit func(after float64, samples []float64)

var sounds = map[string]func(out emit, hertz float64, dice *rand.Rand){
	"warble": warble, "whistle": whistle, "trill": trill, "dove": dove, "owl": owl,
	"cricket": cricket, "drip": drip, "chime": chime, "crackle": crackle,
}

// about returns a factor within some octaves of 1.
func about(octaves float64, dice *rand.Rand) float64 {
	return math.Exp2(octaves * (2*dice.Float64() - 1))
}

// glide is a soft tone that slides between two pitches, rising by the share arch on the way.
func glide(seconds, from, to, arch, level float64) []float64 {
	var phase float64
	return tape.Sample(seconds, func(t float64) float64 {
		x := t / seconds
		phase += 2 * math.Pi * (from + (to-from)*x) * (1 + arch*math.Sin(math.Pi*x)) / tape.Rate
		return level * math.Sin(phase) * tape.Ease(x/0.25) * tape.Ease((1-x)/0.55)
	})
}

// ring is a tone that falls to 1/e in decay seconds, over each of which its pitch rises by the share rise.
func ring(hertz, decay, rise, level float64) []float64 {
	return tape.Sample(7*decay, func(t float64) float64 {
		return level * math.Sin(2*math.Pi*hertz*t*(1+rise*t/decay/2)) * math.Exp(-t/decay) * tape.Ease(t/0.002)
	})
}

func warble(out emit, hertz float64, dice *rand.Rand) {
	var at float64
	for range 3 + dice.IntN(3) {
		seconds, from, to := 0.09*about(0.8, dice), hertz*about(0.3, dice), hertz*about(0.3, dice)
		for range 1 + dice.IntN(3) {
			out(at, glide(seconds, from, to, 0.12, 0.7*about(0.5, dice)))
			at += seconds + 0.04
		}
		at += 0.05 * dice.Float64()
	}
}

func whistle(out emit, hertz float64, dice *rand.Rand) {
	hertz *= about(0.05, dice)
	out(0, glide(0.3, hertz*1.12, hertz*1.2, 0.02, 1))
	for i := range 1 + dice.IntN(3) {
		out(0.4+0.26*float64(i), glide(0.2, hertz, hertz*0.94, 0.02, 0.8))
	}
}

func trill(out emit, hertz float64, dice *rand.Rand) {
	count := 9 + dice.IntN(8)
	for i := range count {
		x := (float64(i) + 0.5) / float64(count)
		out(0.07*float64(i), glide(0.045, hertz*(1.15-0.1*x), hertz*(0.9-0.1*x), 0, math.Sin(math.Pi*x)))
	}
}

func dove(out emit, hertz float64, _ *rand.Rand) {
	out(0, glide(0.55, hertz*0.9, hertz, 0.16, 1))
	out(0.85, glide(0.4, hertz, hertz*0.95, 0.03, 0.8))
	out(1.45, glide(0.4, hertz, hertz*0.95, 0.03, 0.6))
}

func owl(out emit, hertz float64, dice *rand.Rand) {
	hertz *= about(0.03, dice)
	out(0, glide(0.5, hertz, hertz*0.95, 0.06, 1))
	out(1.3, glide(0.14, hertz*0.92, hertz*0.96, 0.04, 0.6))
	out(1.55, glide(0.16, hertz*0.95, hertz, 0.04, 0.7))
	out(1.8, glide(0.85, hertz, hertz*0.9, 0.05, 0.9))
}

// cricket is a run of chirps, each of three pulses, that swells and fades.
func cricket(out emit, hertz float64, dice *rand.Rand) {
	count, pace := 7+dice.IntN(6), 0.46*about(0.15, dice)
	for i := range count {
		level := math.Sin(math.Pi * (float64(i) + 0.5) / float64(count))
		for pulse := range 3 {
			out(pace*float64(i)+0.036*float64(pulse), glide(0.028, hertz*1.01, hertz*0.99, 0, level))
		}
	}
}

func drip(out emit, hertz float64, dice *rand.Rand) {
	hertz *= about(0.5, dice)
	out(0, ring(hertz, 0.022, 0.16, 1))
	if dice.IntN(3) == 0 {
		out(0.17*about(0.4, dice), ring(hertz*1.3, 0.014, 0.14, 0.4))
	}
}

// chime keeps to a pentatonic scale on its pitch, so that it can go with a tune.
func chime(out emit, hertz float64, dice *rand.Rand) {
	scale := []float64{0, 2, 4, 7, 9}
	for i := range 2 + dice.IntN(3) {
		at, pitch := 0.16*float64(i)+0.1*dice.Float64(), hertz*math.Exp2(scale[dice.IntN(len(scale))]/12)
		out(at, ring(pitch, 0.22, 0, 1/float64(i+1)))
	}
}

func crackle(out emit, hertz float64, dice *rand.Rand) {
	var at float64
	for range 1 + dice.IntN(4) {
		var band tape.Band
		soften := tape.LowPass(hertz)
		centre, decay, level := hertz*about(0.7, dice), 0.003*about(1, dice), 1.5*about(1, dice)
		out(at, tape.Sample(0.04, func(t float64) float64 {
			return level * soften(band.Next(dice.NormFloat64()*math.Exp(-t/decay), centre, 2.5))
		}))
		at += 0.04 * about(1.5, dice)
	}
}
