//go:build !js

package sound

import (
	"bytes"
	"log/slog"
	"slices"
	"sync/atomic"

	"github.com/ebitengine/oto/v3"

	"github.com/wildbond/wildbond/client/internal/ui/sound/loop"
	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
	"github.com/wildbond/wildbond/client/internal/ui/sound/track"
)

// device is nil until it is open. This package drives Oto itself, because
// Ebitengine's audio package ends the game when there is no sound device.
var device atomic.Pointer[oto.Context]

// openDevice blocks, and reports whether there is one. A process can open it only once.
func openDevice() bool {
	opened, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Wildbond",
	})
	if err == nil {
		<-ready
		err = opened.Err()
	}
	if err != nil {
		slog.Info("playing without sound", "cause", err)
		return false
	}
	device.Store(opened)
	return true
}

func deviceRuns() bool {
	opened := device.Load()
	return opened != nil && opened.Err() == nil
}

func deviceHasRun() bool { return deviceRuns() }

// clip is an effect that is ready to play.
type clip struct{ pcm []byte }

// clipOf takes what synth renders.
func clipOf(mono []byte) *clip {
	var pcm []byte
	for sample := range slices.Chunk(mono, 2) {
		pcm = append(append(pcm, sample...), sample...) // left and right
	}
	return &clip{pcm}
}

func decodeClip(ogg []byte) (*clip, error) {
	pcm, err := track.Decode(ogg)
	return &clip{pcm}, err
}

// play returns a function that reports whether the clip still sounds.
func (c *clip) play(volume float64) func() bool {
	voice := device.Load().NewPlayer(bytes.NewReader(c.pcm))
	voice.SetVolume(volume)
	voice.Play()
	return voice.IsPlaying
}

// deviceTrack is a loop that the device mixes with all else.
type deviceTrack struct {
	loop  *track.Loop
	voice *oto.Player
}

func openTrack(ogg []byte, _ float64) (loop.Track, error) {
	// A fade is heard this much late, and a shorter buffer would run dry on a busy machine.
	const bufferFrames = synth.SampleRate / 4
	l, err := track.Open(ogg)
	if err != nil {
		return nil, err
	}
	voice := device.Load().NewPlayer(l)
	voice.SetBufferSize(bufferFrames * track.FrameBytes)
	return deviceTrack{l, voice}, nil
}

func (t deviceTrack) Fade(to float64) {
	t.loop.Fade(to)
	t.voice.Play()
}

func (t deviceTrack) SetVolume(volume float64) { t.voice.SetVolume(volume) }

// Close leaves the rest to Oto, which frees a player that is paused and no longer held.
func (t deviceTrack) Close() { t.voice.Pause() }
