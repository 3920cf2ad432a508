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
