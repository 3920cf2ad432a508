package view

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/protocol"
)

func box(x, y, w, h float64) gmath.Rect { return gmath.Rect{Min: xy(x, y), Max: xy(x+w, y+h)} }

func TestPlatesNeverCoverEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var plates Plates
	var shown []gmath.Rect
	for range 300 {
		want := box(random.Float64()*800, random.Float64()*400, 40+random.Float64()*80, 20)
		if shift, ok := plates.Place(want, 50); ok {
			if slices.ContainsFunc(shown, want.Add(shift).Intersects) || shift.Len() > 50 {
				t.Fatalf("the plate for %v, moved by %v, covers another or strays", want, shift)
			}
			shown = append(shown, want.Add(shift))
		}
	}
	if len(shown) < 100 {
		t.Errorf("only %d plates found room", len(shown))
	}
}

func TestAPetsPlateStepsAsideOrUp(t *testing.T) {
	for name, c := range map[string]struct {
		pet  gmath.Rect
		want gmath.Vec
	}{
		"clear":       {box(0, 0, 90, 20), xy(0, 0)},
		"brushing":    {box(20, 0, 90, 20), xy(-10, 0)},
		"right under": {box(80, 5, 90, 20), xy(0, -25)},
	} {
		var plates Plates
		plates.Place(box(100, 0, 50, 20), 50)
		if got, ok := plates.Place(c.pet, 50); !ok || got.DistanceTo(c.want) > 0.1 {
			t.Errorf("%s: moved by %v, placed %v; want %v", name, got, ok, c.want)
		}
	}
}

func TestPickingPrefersMobsAndLoot(t *testing.T) {
	spots := []Hotspot{
		{1, protocol.KindPlayer, box(0, 0, 60, 60)}, {2, protocol.KindMob, box(25, 0, 60, 60)},
		{3, protocol.KindLoot, box(70, 15, 30, 30)}, {4, protocol.KindPet, box(20, 0, 30, 60)},
	}
	for x, want := range map[float64]protocol.ID{10: 1, 30: 2, 80: 3, 200: 0} {
		if got := Pick(spots, xy(x, 30)); got != want {
			t.Errorf("picked %d at x = %v, want %d", got, x, want)
		}
	}
}

func TestSpeechIsWrapped(t *testing.T) {
	for text, want := range map[string]string{
		" \n ":                    "",
		"goats  are up\nthe road": "goats are|up the|road",
		"ééééééééééé":             "ééééééééé|éé",
		strings.Repeat("ab ", 40): "ab ab ab|ab ab ab|ab ab ab…",
	} {
		if got := strings.Join(Wrap(text, 9, 3), "|"); got != want {
			t.Errorf("Wrap(%q) = %q, want %q", text, got, want)
		}
	}
}
