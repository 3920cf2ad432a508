//go:build !js

package track

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/jfreymuth/oggvorbis"

	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
)

// frame is a sample for the left and one for the right.
type frame [2]float32

// decoder gives a file's frames at its own rate.
type decoder struct {
	data            []byte
	reader          *oggvorbis.Reader
	buffer, waiting []float32
}

// guarded turns the library's panic over a malformed file into an error.
func guarded(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the recording is malformed: %v", cause)
		}
	}()
	return do()
}

// rewind opens the file again, because seeking would lose samples at its start.
func (d *decoder) rewind() error {
	return guarded(func() (err error) {
		d.reader, err = oggvorbis.NewReader(bytes.NewBuffer(d.data))
		return err
	})
}

// next returns false at the end of the file, or of what can be decoded of it.
func (d *decoder) next() (frame, bool) {
	if len(d.waiting) == 0 && d.reader != nil {
		_ = guarded(func() error { // an error shows as a lack of samples
			n, err := d.reader.Read(d.buffer)
			d.waiting = d.buffer[:n]
			return err
		})
	}
	if len(d.waiting) == 0 {
		return frame{}, false
	}
	channels := d.reader.Channels()
	f := frame{d.waiting[0], d.waiting[channels-1]}
	d.waiting = d.waiting[channels:]
	return f, true
}

// stream gives a file's frames at the device's rate. One that loops is resampled across its seam.
type stream struct {
	decoder
	loops bool
	// The next frame lies at phase between near[1] and near[2], and step further for each one after.
	near        [4]frame
	phase, step float64
	// pastEnd counts the silent frames that have followed the file's last.
	pastEnd int
}

func openStream(data []byte, loops bool) (*stream, error) {
	const bufferSamples = 2048
	s := &stream{decoder: decoder{data: data, buffer: make([]float32, bufferSamples)}, loops: loops, phase: 3}
	if err := s.rewind(); err != nil {
		return nil, err
	}
	if s.reader.Channels() > 2 || s.reader.SampleRate() <= 0 {
		return nil, errors.New("the recording is neither mono nor stereo, or has no rate")
	}
	s.step = float64(s.reader.SampleRate()) / synth.SampleRate
	return s, nil
}

func (s *stream) advance() {
	f, ok := s.decoder.next()
	if !ok && s.loops && s.pastEnd == 0 && s.rewind() == nil {
		f, ok = s.decoder.next()
	}
	if !ok {
		s.pastEnd++
	}
	s.near = [4]frame{s.near[1], s.near[2], s.near[3], f}
}

// next interpolates with a Catmull-Rom spline. Its error is io.EOF.
func (s *stream) next() (f frame, err error) {
	for ; s.phase >= 1; s.phase-- {
		s.advance()
	}
	if s.pastEnd >= 3 {
		return f, io.EOF
	}
	t := float32(s.phase)
	for side := range f {
		a, b, c, d := s.near[0][side], s.near[1][side], s.near[2][side], s.near[3][side]
		f[side] = b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
	}
	s.phase += s.step
	return f, nil
}
