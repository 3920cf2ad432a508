//go:build !js

// Package track turns Ogg Vorbis files into what the desktop's device takes: signed
// 16-bit, little-endian stereo at synth.SampleRate. A browser decodes them itself.
package track

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"sync/atomic"

	"github.com/wildbond/wildbond/client/internal/ui/sound/loop"
	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
	"github.com/wildbond/wildbond/internal/oggfile"
)

// FrameBytes is the size of a sample for each side.
const FrameBytes = 4

func (f frame) appendTo(pcm []byte, gain float64) []byte {
	for _, sample := range f {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(max(-1, min(float64(sample)*gain, 1))*math.MaxInt16)))
	}
	return pcm
}

// Decode returns the whole of an effect.
func Decode(data []byte) (pcm []byte, err error) {
	s, err := openStream(data, false)
	if err != nil {
		return nil, err
	}
	for range int(oggfile.Effect.Seconds * synth.SampleRate) {
		f, err := s.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		pcm = f.appendTo(pcm, 1)
	}
	return pcm, nil
}

// Loop is a tune that is decoded as it is read, round and round. One goroutine may read it while another fades it.
type Loop struct {
	stream *stream
	level  float64
	// target holds the bits of a float64.
	target atomic.Uint64
}

// Open returns a loop at level 0.
func Open(data []byte) (*Loop, error) {
	s, err := openStream(data, true)
	return &Loop{stream: s}, err
}

// Fade moves the level towards 0 or 1 with each sample that is read.
func (l *Loop) Fade(to float64) { l.target.Store(math.Float64bits(to)) }

func (l *Loop) Read(p []byte) (int, error) {
	pace := 1 / (loop.FadeTime.Seconds() * synth.SampleRate)
	pcm, target, gain := p[:0], math.Float64frombits(l.target.Load()), loop.Gain(l.level)
	for range len(p) / FrameBytes {
		f, err := l.stream.next()
		if err != nil {
			return len(pcm), err
		}
		if l.level != target {
			l.level = max(l.level-pace, min(target, l.level+pace))
			gain = loop.Gain(l.level)
		}
		pcm = f.appendTo(pcm, gain)
	}
	return len(pcm), nil
}
