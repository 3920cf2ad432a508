package editor

import "github.com/wildbond/wildbond/shared/hudlayout"

// Kind is a kind of device, named for the preset that it starts with.
type Kind string

// The kinds.
const (
	Desktop Kind = "default"
	Phone   Kind = "phone"
	Tablet  Kind = "tablet"
)

// origins are the presets that layouts descend from: the default one, and then those for handhelds.
type origins []hudlayout.Layout

// of returns the preset that a layout was most likely made from. The format cannot record that, since
// released clients refuse an unknown key. So a handheld layout's is the one that it has the most in common with.
func (o origins) of(layout hudlayout.Layout) hudlayout.Layout {
	best, most := o[0], -1
	if !layout.Handheld() {
		return best
	}
	for _, preset := range o {
		if common := inCommon(layout, preset); preset.Handheld() && common > most {
			best, most = preset, common
		}
	}
	return best
}

// inCommon counts the places and the sizes that two layouts share.
func inCommon(a, b hudlayout.Layout) (count int) {
	for key, p := range a.Widgets {
		q := b.Widgets[key]
		if p.Anchor == q.Anchor && p.X == q.X && p.Y == q.Y {
			count++
		}
		if p.Width == q.Width && p.Height == q.Height {
			count++
		}
	}
	return count
}

// complete places the widgets that a layout leaves out as its origin does, or else as the default preset does.
func (o origins) complete(layout hudlayout.Layout) hudlayout.Layout {
	return completed(layout, o.of(layout).WithDefaults(o[0]))
}
