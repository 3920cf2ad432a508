//go:build uitest && media

package uitest

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"testing"
	"time"
)

const (
	filmInterval = 50 * time.Millisecond
	// paletteSize leaves an index for transparency within 7 bits.
	paletteSize = 127
)

type still struct {
	*image.RGBA
	at time.Time
}

// recording films a screen until it is cut.
type recording struct {
	t            *testing.T
	stop, ended  chan struct{}
	stills       []still
	readingError error
}

func record(t *testing.T, screen *xWindow) *recording {
	r := &recording{t: t, stop: make(chan struct{}), ended: make(chan struct{})}
	go func() {
		defer close(r.ended)
		for ticks := time.Tick(filmInterval / 2); ; {
			select {
			case <-r.stop:
				return
			case <-ticks:
			}
			picture, err := screen.picture()
			if r.readingError = err; err != nil {
				return
			}
			if n := len(r.stills); n == 0 || !bytes.Equal(r.stills[n-1].Pix, picture.Pix) {
				r.stills = append(r.stills, still{picture, time.Now()})
			}
		}
	}()
	return r
}

func (r *recording) cut() []still {
	close(r.stop)
	<-r.ended
	must(r.t, r.readingError)
	return r.stills
}

// splice has a scene follow a film with no pause.
func splice(film, scene []still) []still {
	pause := scene[0].at.Sub(film[len(film)-1].at) - filmInterval
	for _, s := range scene {
		film = append(film, still{s.RGBA, s.at.Add(-pause)})
	}
	return film
}

// shade is a colour with 6 bits a channel, for indexing tables.
type shade uint32

const shades = 1 << 18

func shadeAt(pix []byte, i int) shade {
	return shade(pix[4*i]>>2)<<12 | shade(pix[4*i+1]>>2)<<6 | shade(pix[4*i+2]>>2)
}

func (s shade) color() color.RGBA {
	return color.RGBA{R: uint8(s>>12)<<2 | 2, G: uint8(s>>6)<<2 | 2, B: uint8(s)<<2 | 2, A: 255}
}

// quantise picks the colours one by one, each time the shade whose pixels are
// worst served so far. Flat art keeps its own colours that way, with no dithering.
func quantise(stills []still) (palette color.Palette, index []uint8) {
	counts := make([]int, shades)
	for _, s := range stills {
		for i := range len(s.Pix) / 4 {
			counts[shadeAt(s.Pix, i)]++
		}
	}
	errors, index := make([]int, shades), make([]uint8, shades)
	for s := range errors {
		errors[s] = 3 * 256 * 256
	}
	for n := range uint8(paletteSize) {
		var worst shade
		for s := range shade(shades) {
			if counts[s]*errors[s] > counts[worst]*errors[worst] {
				worst = s
			}
		}
		picked := worst.color()
		palette = append(palette, picked)
		for s := range shade(shades) {
			c := s.color()
			r, g, b := int(c.R)-int(picked.R), int(c.G)-int(picked.G), int(c.B)-int(picked.B)
			if distance := r*r + g*g + b*b; distance < errors[s] {
				errors[s], index[s] = distance, n
			}
		}
	}
	return append(palette, color.RGBA{}), index
}

// animate returns a looping GIF at the stills' own pace, with about a frame each interval.
func animate(stills []still, interval time.Duration) ([]byte, error) {
	const delayUnit = 10 * time.Millisecond
	palette, index := quantise(stills)
	bounds := stills[0].Rect
	film := gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}}
	var shown []uint8
	var shownAt, due time.Duration
	for _, s := range stills {
		at := s.at.Sub(stills[0].at).Round(delayUnit)
		if at < due {
			continue
		}
		frame := image.NewPaletted(bounds, palette)
		for i := range frame.Pix {
			frame.Pix[i] = index[shadeAt(s.Pix, i)]
		}
		whole := bytes.Clone(frame.Pix)
		if shown != nil {
			film.Delay[len(film.Delay)-1] = max(2, int((at-shownAt)/delayUnit)) // browsers slow anything quicker
			keepChanges(frame.Pix, shown)
		}
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, int(interval/delayUnit))
		shown, shownAt, due = whole, at, max(due+interval, at+interval/2)
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// keepChanges makes what is already shown transparent. While the view scrolls
// that would break up the runs of colour, so it then changes nothing.
func keepChanges(frame, shown []uint8) {
	changed := 0
	for i := range frame {
		if frame[i] != shown[i] {
			changed++
		}
	}
	if changed > len(frame)/8 {
		return
	}
	for i := range frame {
		if frame[i] == shown[i] {
			frame[i] = paletteSize
		}
	}
}
