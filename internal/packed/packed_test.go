package packed

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

func readAll(b []byte) (changes []Change, err error) {
	err = ReadChanges(b, func(c Change) { changes = append(changes, c) })
	return changes, err
}

// Released clients read these bytes, so they never change.
func TestTheFormOfAChangeAndASample(t *testing.T) {
	c := Change{
		Slot: 300, Fields: Identity | Place | Course | Health | MaxHealth, ID: 7,
		At: terrain.Point{X: 80, Y: 1}, Step: terrain.Point{X: -1, Z: 2}, Facing: 9, HP: 5, MaxHP: 128,
	}
	want := []byte{0xac, 2, 0x3f, 7, 0xa0, 1, 2, 0, 1, 0, 4, 9, 5, 0x80, 1}
	if got := c.AppendTo(nil); !slices.Equal(got, want) {
		t.Errorf("the change is % x, want % x", got, want)
	}
	if got, err := readAll(want); err != nil || !slices.Equal(got, []Change{c}) {
		t.Errorf("it reads as %+v, %v", got, err)
	}
	for n := 1; n < len(want); n++ {
		if Check(want[:n], nil) == nil {
			t.Errorf("its first %d bytes pass for whole", n)
		}
	}
	if got := SampleOf(terrain.Point{X: 0x102, Y: 3}, 4).AppendTo(nil, 300); !slices.Equal(got, []byte{0xac, 2, 2, 3, 4}) {
		t.Errorf("the sample is % x", got)
	}
}

func TestASampleIsExactFromAnywhereInReach(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		body, gap := motion.Body{At: terrain.Point{X: dice.Int32N(1e5), Y: dice.Int32N(1e5), Z: 80}, Facing: motion.Heading(dice.IntN(256))}, dice.Int32N(1<<dice.IntN(20))
		last := body.At.Add(terrain.Point{X: dice.Int32N(2*SampleReach+1) - SampleReach, Y: dice.Int32N(2*SampleReach+1) - SampleReach})
		var slot int32
		var got motion.Body
		err := ReadSamples(SampleOf(body.At, body.Facing).AppendTo(nil, gap), func(n int32, s Sample) { slot, got = n, s.From(last) })
		if err != nil || slot != gap || got != body {
			t.Fatalf("slot %d at %+v reads from %v as slot %d at %+v, %v", gap, body, last, slot, got, err)
		}
	}
}

func FuzzChanges(f *testing.F) {
	f.Add([]byte{0xac, 2, 0x3f, 7, 0xa0, 1, 2, 0, 1, 0, 4, 9, 5, 0x80, 1})
	f.Fuzz(func(t *testing.T, b []byte) {
		_ = Check(nil, b)
		read, _ := readAll(b)
		var written []byte
		for _, c := range read {
			written = c.AppendTo(written)
		}
		if again, err := readAll(written); err != nil || !slices.Equal(again, read) {
			t.Fatalf("%+v comes back as %+v, %v", read, again, err)
		}
	})
}
