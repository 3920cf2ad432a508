// Package synth makes the game's sound effects and chooses when they play. It needs no device.
package synth

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/wildbond/wildbond/shared/content"
)

// SampleRate is in samples a second.
const SampleRate = 44100

// Effect names a sound.
type Effect uint8

// The effects, in the order of content.SoundIDs, and how many there are.
const (
	Hit Effect = iota
	Crit
	Dodge
	Heal
	Death
	Level
	TameStart
	Tamed
	TameFailed
	Summon
	TakeOff
	Coins
	Loot
	QuestStarted
	QuestMet
	QuestFinished
	Warn
	Slam
	Open
	Close
	Click
	Invited
	Effects
)

// ID returns the name under which a world replaces the effect.
func (e Effect) ID() content.SoundID { return content.SoundIDs()[e] }

// voice is a tone that glides between two pitches, or noise dulled above them.
type voice struct {
	start, length float64 // seconds
	from, to      float64 // hertz
	gain          float64
	noise         bool
	// swell is the share of its length over which it rises.
	swell float64
}

func chime(gap, length float64, pitches ...float64) []voice {
	voices := make([]voice, len(pitches))
	for i, pitch := range pitches {
		voices[i] = voice{start: gap * float64(i), length: length, from: pitch, to: pitch, gain: 0.25}
	}
	return voices
}

var scores = [Effects][]voice{
	Hit: {{length: 0.12, from: 190, to: 70, gain: 0.45}, {length: 0.07, from: 3000, to: 700, gain: 0.45, noise: true}},
	Crit: {
		{length: 0.2, from: 240, to: 55, gain: 0.45}, {length: 0.12, from: 6000, to: 900, gain: 0.4, noise: true},
		{start: 0.02, length: 0.22, from: 1320, to: 1250, gain: 0.15},
	},
	Dodge:      {{length: 0.18, from: 900, to: 4200, gain: 0.45, noise: true, swell: 0.4}},
	Heal:       chime(0.07, 0.35, 659, 831, 988),
	Death:      {{length: 0.5, from: 300, to: 60, gain: 0.4}, {start: 0.2, length: 0.25, from: 700, to: 150, gain: 0.5, noise: true}},
	Level:      append(chime(0.09, 0.4, 392, 523, 659, 784), voice{start: 0.4, length: 0.8, from: 1047, to: 1047, gain: 0.3}),
	TameStart:  {{length: 0.45, from: 392, to: 587, gain: 0.22, swell: 0.3}, {start: 0.12, length: 0.45, from: 587, to: 880, gain: 0.15, swell: 0.3}},
	Tamed:      chime(0.1, 0.6, 587, 740, 880, 1175, 1480),
	TameFailed: {{length: 0.2, from: 415, to: 392, gain: 0.3}, {start: 0.17, length: 0.4, from: 330, to: 247, gain: 0.3}},
	Summon:     {{length: 0.22, from: 300, to: 950, gain: 0.28, swell: 0.2}, {length: 0.25, from: 2500, to: 600, gain: 0.3, noise: true, swell: 0.15}},
	TakeOff: {
		{length: 0.18, from: 400, to: 1100, gain: 0.8, noise: true, swell: 0.35},
		{start: 0.17, length: 0.32, from: 500, to: 2200, gain: 0.7, noise: true, swell: 0.3},
	},
	Coins:         chime(0.05, 0.18, 2093, 2637, 2349),
	Loot:          {{length: 0.1, from: 1500, to: 500, gain: 0.4, noise: true, swell: 0.3}, {start: 0.05, length: 0.12, from: 420, to: 700, gain: 0.25}},
	QuestStarted:  chime(0.13, 0.5, 440, 587),
	QuestMet:      chime(0.08, 0.4, 784, 1175),
	QuestFinished: append(chime(0.12, 0.3, 523, 523, 659), chime(0, 1, 392, 784)...),
	Warn:          {{length: 0.16, from: 233, to: 311, gain: 0.3, swell: 0.2}, {start: 0.16, length: 0.4, from: 233, to: 330, gain: 0.3, swell: 0.15}},
	Slam:          {{length: 0.55, from: 110, to: 32, gain: 0.6}, {length: 0.45, from: 1800, to: 120, gain: 0.7, noise: true}},
	Invited:       {{length: 0.5, from: 659, to: 659, gain: 0.13, swell: 0.08}, {start: 0.14, length: 0.7, from: 880, to: 880, gain: 0.12, swell: 0.08}},
	Open:          {{length: 0.11, from: 700, to: 2400, gain: 0.35, noise: true, swell: 0.5}},
	Close:         {{length: 0.1, from: 2000, to: 500, gain: 0.35, noise: true, swell: 0.25}},
	Click:         {{length: 0.04, from: 900, to: 600, gain: 0.14}},
}

// Render returns an effect as mono, signed 16-bit, little-endian samples.
func Render(e Effect) []byte {
	seconds := 0.0
	for _, v := range scores[e] {
		seconds = max(seconds, v.start+v.length)
	}
	mix := make([]float64, int(seconds*SampleRate)+2)
	for _, v := range scores[e] {
		v.addTo(mix[int(v.start*SampleRate):])
	}
	pcm := make([]byte, 0, 2*len(mix))
	for _, sample := range mix {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Tanh(sample)*math.MaxInt16)))
	}
	return pcm
}

func (v voice) addTo(mix []float64) {
	random := rand.New(rand.NewPCG(1, 2))
	count := int(v.length * SampleRate)
	rise := max(v.swell, 0.003/v.length) // a sudden start would click
	var phase, sample float64
	for i := range count {
		t := float64(i) / float64(count)
		step := 2 * math.Pi * (v.from + (v.to-v.from)*t) / SampleRate
		if v.noise {
			sample += (2*random.Float64() - 1 - sample) * min(step, 1)
		} else {
			phase += step
			sample = math.Sin(phase) + 0.25*(1-t)*math.Sin(2*phase)
		}
		mix[i] += sample * v.gain * min(t/rise, 1) * (1 - t) * (1 - t)
	}
}
