package picture

import (
	"image"
	"image/draw"
	"runtime"
	"testing"
)

// room has a gradient, a tall sliver that slants, and a stroked curve, which all cross many bands.
const room = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<linearGradient id="g" x2="0" y2="1"><stop stop-color="#036"/><stop offset="1" stop-color="#9cf"/></linearGradient>
<rect width="100" height="100" fill="#fff"/><rect x="80" width="5" height="100" fill="url(#g)"/>
<path d="M10 0H13L24.3 100H20.1Z"/><circle cx="50" cy="50" r="40" fill="none" stroke="#c00" stroke-width="2"/></svg>`

func TestTheBandsOfALargePartHaveNoSeamsAndTakeLittleMemory(t *testing.T) {
	const scale = 15
	part := &parse(t, room).Parts[0]
	want := part.Render(scale)
	got := image.NewRGBA(image.Rectangle{Max: want.Rect.Size()})
	var (
		hull          Hull
		before, after runtime.MemStats
	)
	runtime.ReadMemStats(&before)
	for band := range part.Bands(scale) {
		draw.Draw(got, band.Rect, band, band.Rect.Min, draw.Over)
		hull.AddBand(band, got.Rect.Size())
	}
	runtime.ReadMemStats(&after)

	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(len(got.Pix))/2 {
		t.Errorf("painting %d bytes took %d", len(got.Pix), used)
	}
	if hull != HullOf(got) {
		t.Errorf("the bands' hull is %v, want %v", hull, HullOf(got))
	}
	for i := range want.Pix {
		if off := int(got.Pix[i]) - int(want.Pix[i]); max(off, -off) > 16 {
			t.Fatalf("pixel (%d, %d) is %d from what painting all at once gives", i%want.Stride/4, i/want.Stride, off)
		}
	}
}
