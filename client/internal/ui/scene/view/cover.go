package view

import "image"

// AppendUncovered adds what shows of r round some covers, as rectangles that don't overlap.
func AppendUncovered(parts []image.Rectangle, r image.Rectangle, covers []image.Rectangle) []image.Rectangle {
	if r.Empty() {
		return parts
	}
	for i, cover := range covers {
		if !cover.Overlaps(r) {
			continue
		}
		cut := cover.Intersect(r)
		for _, side := range [...]image.Rectangle{
			image.Rect(r.Min.X, r.Min.Y, r.Max.X, cut.Min.Y), image.Rect(r.Min.X, cut.Max.Y, r.Max.X, r.Max.Y),
			image.Rect(r.Min.X, cut.Min.Y, cut.Min.X, cut.Max.Y), image.Rect(cut.Max.X, cut.Min.Y, r.Max.X, cut.Max.Y),
		} {
			parts = AppendUncovered(parts, side, covers[i+1:])
		}
		return parts
	}
	return append(parts, r)
}
