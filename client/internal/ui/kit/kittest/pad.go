package kittest

import (
	"slices"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
)

var padArrows = []struct{ button, key keymap.Key }{
	{keymap.PadUp, "ArrowUp"}, {keymap.PadDown, "ArrowDown"}, {keymap.PadLeft, "ArrowLeft"}, {keymap.PadRight, "ArrowRight"},
}

// Push presses a gamepad's buttons, one after another. The gamepad is the device in use from then on.
func (d *Driver) Push(buttons ...keymap.Key) {
	d.Pad = true
	d.Frame(input.Frame{})
	for _, button := range buttons {
		d.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: button}, Pad: true}}})
		d.Frame(input.Frame{})
	}
}

// routes returns the buttons that lead from a control to each other under a prefix.
func (d *Driver) routes(prefix, from string) map[string][]keymap.Key {
	routes := map[string][]keymap.Key{from: nil}
	for open := []string{from}; len(open) > 0; open = open[1:] {
		for _, arrow := range padArrows {
			next := d.UI.Neighbour(prefix, open[0], arrow.key)
			if _, known := routes[next]; next != "" && !known {
				routes[next], open = append(slices.Clone(routes[open[0]]), arrow.button), append(open, next)
			}
		}
	}
	return routes
}

// SteerTo moves the focus to a control with a gamepad's cross, among those under a prefix.
func (d *Driver) SteerTo(prefix, name string) {
	d.T.Helper()
	d.Push()
	for steps := 0; d.UI.Focused() != prefix+name; steps++ {
		route := d.routes(prefix, d.UI.Focused())[prefix+name]
		if len(route) == 0 || steps > 200 {
			d.T.Fatalf("the cross does not lead from %q to %s", d.UI.Focused(), prefix+name)
		}
		d.Push(route[0])
	}
}

func (d *Driver) wantReachable(prefix, moment string) {
	d.T.Helper()
	stops := d.UI.Stops(prefix)
	if len(stops) == 0 {
		return
	}
	routes := d.routes(prefix, stops[0])
	if lost := slices.DeleteFunc(stops, func(name string) bool { _, ok := routes[name]; return ok }); len(lost) > 0 {
		d.T.Errorf("%s: the arrows do not reach %v", moment, lost)
	}
}
