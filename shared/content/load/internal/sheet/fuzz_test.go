package sheet

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
)

// speckled is 32 × 16 px.
func speckled() []byte {
	pixels := image.NewNRGBA(image.Rect(0, 0, 32, 16))
	for i := range pixels.Pix {
		pixels.Pix[i] = byte(i % 7 * 40)
	}
	return encode(pixels)
}

// checkCut holds that a sheet is refused in words, or gives what a client can play.
func checkCut(t *testing.T, result *Result, fault *Error) {
	t.Helper()
	if fault != nil {
		if fault.Message == "" || result != nil {
			t.Fatalf("a fault of %+v, with the result %v", fault, result)
		}
		return
	}
	atlas, err := png.Decode(bytes.NewReader(result.Atlas))
	if _, stillErr := png.Decode(bytes.NewReader(result.Standing)); err != nil || stillErr != nil {
		t.Fatal(err, stillErr)
	}
	a := result.Animation
	for action, facing := range a.Clips {
		if content.Action(action) != content.ActionAttack && (facing[left] == nil || facing[right] == nil) {
			t.Errorf("action %d lacks a side", action)
		}
		for _, steps := range facing {
			for _, s := range steps {
				if f := a.Frames[s.Frame]; s.Millis <= 0 || !image.Rect(f.X, f.Y, f.X+f.W, f.Y+f.H).In(atlas.Bounds()) {
					t.Errorf("%+v for %d ms, in an atlas of %v", f, s.Millis, atlas.Bounds())
				}
			}
		}
	}
	if !(a.Scale > 0 && a.Scale < 1000) {
		t.Errorf("the scale is %g", a.Scale)
	}
}

func FuzzAseprite(f *testing.F) {
	f.Add(`{"frames":{"a":{"frame":{"x":0,"y":0,"w":16,"h":16},"duration":50},"b":{"frame":{"x":16,"y":0,"w":16,"h":16}}}}`, "")
	f.Add(`{"frames":[{"frame":{"x":1,"y":2,"w":3,"h":4},"spriteSourceSize":{"x":5,"y":6},"sourceSize":{"w":9,"h":12}}],
"meta":{"size":{"w":32,"h":16},"frameTags":[{"name":"walk_up","from":0,"to":0,"direction":"pingpong"},{"name":"Peck L"}]}}`, "peck")
	data := speckled()
	f.Fuzz(func(t *testing.T, json, attack string) {
		result, fault := Cut(content.Sheet{Layout: content.SheetAseprite, Attack: content.Words(attack)}, data, []byte(json))
		checkCut(t, result, fault)
	})
}

func FuzzGrid(f *testing.F) {
	f.Add(uint8(7), uint8(0), uint8(0), uint8(3), "down left", "0-2, 1", "row 0")
	f.Add(uint8(3), uint8(2), uint8(4), uint8(0), "up", "column 1", "")
	data := speckled()
	f.Fuzz(func(t *testing.T, width, margin, spacing, stride uint8, directions, walk, attack string) {
		s := content.Sheet{
			Layout: content.SheetGrid, Width: new(int(width) + 1), Margin: new(int(margin)), Spacing: new(int(spacing)), Stride: new(int(stride) + 1),
			Directions: content.Words(directions), Walk: content.Words(walk), Attack: content.Words(attack),
		}
		result, fault := Cut(s, data, nil)
		checkCut(t, result, fault)
	})
}
