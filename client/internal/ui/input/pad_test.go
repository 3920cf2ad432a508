package input

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAGamepadStrikesOnceRepeatsArrowsAndLetsGoWhenUnplugged(t *testing.T) {
	var s Source
	start, east := time.Unix(0, 0), Pad{Left: gmath.Vec{X: 1}}
	stroke := func(key keymap.Key, second, repeat bool) []Stroke {
		return []Stroke{{Chord: keymap.Chord{Key: key, Shift: second}, Repeat: repeat, Pad: true}}
	}
	for i, step := range []struct {
		at      time.Duration
		reading padReading
		want    []Stroke
	}{
		{0, padReading{Pad: Pad{SecondSet: true}, down: []keymap.Key{keymap.PadA}}, stroke(keymap.PadA, true, false)},
		{time.Second, padReading{down: []keymap.Key{keymap.PadA}}, nil},
		{2 * time.Second, padReading{Pad: east}, stroke(keymap.PadRight, false, true)},
		{2*time.Second + padRepeatInterval, padReading{Pad: east}, nil},
		{2*time.Second + padRepeatDelay, padReading{Pad: east, down: nil}, stroke(keymap.PadRight, false, true)},
		{3 * time.Second, padReading{}, nil},
	} {
		s.hearPads(step.reading, start.Add(step.at))
		f := s.deal()
		testutil.Equal(t, f.Strokes, step.want, "step", i)
		testutil.Equal(t, f.Pad, step.reading.Pad, "step", i)
		testutil.Equal(t, len(f.Held), len(step.reading.down), "step", i)
		testutil.Equal(t, f.Device, Gamepad)
	}
}

func TestAMouseTakesOverFromAGamepadByMovingButNotBySlipping(t *testing.T) {
	var s Source
	for i, step := range []struct {
		x    float64
		down []keymap.Key
		want Device
	}{
		{300, []keymap.Key{keymap.PadA}, Gamepad},
		{310, nil, Gamepad},
		{340, nil, Keyboard},
		{400, []keymap.Key{keymap.PadA}, Gamepad},
		{400, nil, Gamepad},
	} {
		s.live.Cursor.X = step.x
		s.hearPads(padReading{down: step.down}, time.Unix(int64(i), 0))
		testutil.Equal(t, s.deal().Device, step.want, "step", i)
	}
}
