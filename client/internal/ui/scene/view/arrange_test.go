package view

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func box(x, y, w, h float64) gmath.Rect { return gmath.Rect{Min: xy(x, y), Max: xy(x+w, y+h)} }

func TestPickingPrefersMobsAndLoot(t *testing.T) {
	spots := []Hotspot{
		{1, protocol.KindPlayer, box(0, 0, 60, 60)}, {2, protocol.KindMob, box(25, 0, 60, 60)},
		{3, protocol.KindLoot, box(70, 15, 30, 30)}, {4, protocol.KindPet, box(20, 0, 30, 60)},
	}
	for x, want := range map[float64]protocol.ID{10: 1, 30: 2, 80: 3, 200: 0} {
		testutil.Equal(t, Pick(spots, xy(x, 30)), want, "at", x)
	}
}

func TestSpeechIsWrapped(t *testing.T) {
	for text, want := range map[string]string{
		" \n ":                    "",
		"goats  are up\nthe road": "goats are|up the|road",
		"ééééééééééé":             "ééééééééé|éé",
		"山羊は道の先にいる。":              "山羊は道|の先にい|る。",
		strings.Repeat("ab ", 40): "ab ab ab|ab ab ab|ab ab ab…",
	} {
		testutil.Equal(t, strings.Join(Wrap(text, 9, 3), "|"), want, text)
	}
}

func TestAFingerMayMissByALittle(t *testing.T) {
	const you, friend, goat = 1, 2, 3
	at := func(x float64) gmath.Rect { return gmath.Rect{Min: xy(x, 0), Max: xy(x+20, 20)} }
	spots := []Hotspot{
		{ID: you, Kind: protocol.KindPlayer, Bounds: at(0)}, {ID: goat, Kind: protocol.KindMob, Bounds: at(25)}, {ID: friend, Kind: protocol.KindPlayer, Bounds: at(50)},
	}
	for x, want := range map[float64]protocol.ID{-5: 0, 2: you, 18: goat, 46: goat, 51: friend, 80: friend, 90: 0} {
		if got := PickNear(spots, xy(x, 10), 16, you); got != want {
			t.Errorf("a tap at %g picks %d, want %d", x, got, want)
		}
	}
}
