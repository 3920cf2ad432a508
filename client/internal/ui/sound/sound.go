// Package sound plays the game's effects.
//
// It drives Oto itself, because Ebitengine's audio package ends the game when
// there is no sound device.
package sound

import (
	"bytes"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ebitengine/oto/v3"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
	"github.com/wildbond/wildbond/client/replica"
)

const maxPlaying = 8

type speaker struct {
	device  *oto.Context
	samples [synth.Effects][]byte
}

// A process can open the device only once. Until it is open, opened is nil.
var (
	opening sync.Once
	opened  atomic.Pointer[speaker]
)

func open() {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Wildbond",
	})
	if err == nil {
		<-ready // a browser waits for the first click or key
		err = device.Err()
	}
	if err != nil {
		slog.Info("playing without sound", "cause", err)
		return
	}
	s := &speaker{device: device}
	for effect := range synth.Effects {
		for sample := range slices.Chunk(synth.Render(effect), 2) {
			s.samples[effect] = append(append(s.samples[effect], sample...), sample...) // left and right
		}
	}
	opened.Store(s)
}

// Player plays a sound for what happens near the player. It serves one goroutine.
type Player struct {
	ear     synth.Ear
	volume  float64
	windows int
	playing []*oto.Player
}

// New returns a player at full volume. It never blocks, and with no device it stays silent.
func New() *Player {
	opening.Do(func() { go open() })
	return &Player{volume: 1}
}

// SetVolume sets the loudness of later sounds, from 0 to 1.
func (p *Player) SetVolume(v float64) { p.volume = gmath.Clamp(v, 0, 1) }

// Notice plays what is new. Call it every frame, even with no news: taking off
// and starting to tame are read from the snapshot.
func (p *Player) Notice(news replica.News, s *replica.Snapshot) {
	for effect, loudness := range p.ear.Hear(news, s) {
		if loudness > 0 {
			p.play(synth.Effect(effect), loudness)
		}
	}
}

// Click is the sound of a button.
func (p *Player) Click() { p.play(synth.Click, 1) }

// CountWindows plays a sound when more or fewer windows are open than at the last call.
func (p *Player) CountWindows(open int) {
	if open > p.windows {
		p.play(synth.Open, 1)
	} else if open < p.windows {
		p.play(synth.Close, 1)
	}
	p.windows = open
}

func (p *Player) play(effect synth.Effect, loudness float64) {
	out := opened.Load()
	if out == nil || out.device.Err() != nil || p.volume == 0 {
		return
	}
	p.playing = slices.DeleteFunc(p.playing, func(voice *oto.Player) bool { return !voice.IsPlaying() })
	if len(p.playing) < maxPlaying {
		voice := out.device.NewPlayer(bytes.NewReader(out.samples[effect]))
		voice.SetVolume(loudness * p.volume)
		voice.Play()
		p.playing = append(p.playing, voice)
	}
}
