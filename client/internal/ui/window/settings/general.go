package settings

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

var noteStyle = kit.Style{Size: kit.SmallSize, Color: kit.Muted}

// generalPage is for the display and the sound.
type generalPage struct{ volume, music, ambience slider }

func (p *generalPage) draw(c kit.Canvas, col *kit.Column, device Device) {
	was := device.Options()
	options := was
	desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) { drawScales(c, col, &options.UIScale, device.LargestUIScale()) })
	desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) {
		cells := col.Grid(4, 200, c.Target(28), 0)
		c.Checkbox("fullScreen", "Full screen", cells[0], &options.FullScreen)
		c.Checkbox("brightNights", "Brighter nights", cells[1], &options.BrightNights)
		c.Checkbox("savesBattery", "Save battery (30 fps)", cells[2], &options.SavesBattery)
		c.Checkbox("reducedMotion", "Reduced motion", cells[3], &options.ReducedMotion)
		c.Text(col, "Reduced motion stills swaying trees, ripples, bobbing and bursts.", noteStyle)
	})
	desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) {
		if sound := !options.Muted; c.Checkbox("sound", "Sound", col.Next(c.Target(24)), &sound) {
			options.Muted = !sound
		}
		p.volume.draw(c, "volume", "Volume", col.Next(c.Target(24)), &options.Volume)
		p.music.draw(c, "music", "Music", col.Next(c.Target(24)), &options.MusicVolume)
		p.ambience.draw(c, "ambience", "Ambience", col.Next(c.Target(24)), &options.AmbienceVolume)
	})
	if options != was {
		device.SetOptions(options)
	}
}

func drawScales(c kit.Canvas, col *kit.Column, chosen *float64, largest float64) {
	scales := []float64{prefs.MinUIScale, 0.9, 1, 1.25, 1.5, 1.75, prefs.MaxUIScale}
	c.Text(col, "UI scale", kit.Style{Bold: true})
	for i, cell := range col.Grid(len(scales), 60, c.Target(32), 6) {
		percent, emphasis := fmt.Sprintf("%.0f", 100*scales[i]), kit.Ordinary
		if c.Input.Fingers && scales[i] < prefs.MinTouchUIScale {
			emphasis = kit.Disabled
		} else if scales[i] == *chosen {
			emphasis = kit.Main
		}
		if c.Button("scale"+percent, percent+"%", cell, emphasis) {
			*chosen = scales[i]
		}
		if emphasis == kit.Main { // colour is not the only sign
			c.Fill(kit.Middle(kit.NewColumn(cell, 0).Last(8), 24, 2), 1, kit.Paper)
		}
	}
	advice := "The size of the HUD, windows and menus."
	if *chosen > largest {
		advice = fmt.Sprintf("Held at %.0f%% until the game's window is larger.", math.Floor(100*largest))
	}
	if c.Input.Fingers && *chosen < prefs.MinTouchUIScale {
		advice = fmt.Sprintf("Held at %d%% on a touchscreen, so that buttons can be hit.", 100*prefs.MinTouchUIScale)
	}
	if shrunk := hudlayout.Zoom(c.Size()); shrunk < 0.99 && !c.Input.Fingers {
		inUse := min(*chosen, largest)
		advice = fmt.Sprintf("This window has room for the HUD at %.0f%%, and for the rest at %.0f%%.", 100*inUse*shrunk, math.Floor(100*inUse))
	}
	c.Text(col, advice, noteStyle)
}

// slider sets a volume.
type slider struct {
	// volume is where it is being held, which is stored once it is let go.
	volume  float64
	sliding bool
}

func (s *slider) draw(c kit.Canvas, name, label string, r gmath.Rect, volume *float64) {
	const steps, knob = 20, 18
	row := kit.NewRow(r, 6)
	c.Label(label, row.Next(82), kit.Style{})
	caption := row.Last(46)
	response, track := c.Clickable(name, row.Rest()), kit.Middle(row.Rest(), row.Rest().Width()-knob, 8)
	snap := func(share float64) float64 { return math.Round(gmath.Clamp(share, 0, 1)*steps) / steps }
	if response.Held {
		s.volume, s.sliding = snap((c.Cursor().X-track.Min.X)/track.Width()), true
	}
	if response.Focused {
		if step := c.TakeKey("ArrowRight") - c.TakeKey("ArrowLeft"); step != 0 {
			*volume = snap(*volume + float64(step)/steps)
		}
	}
	// A finger that goes on to scroll is never released, and changes nothing.
	if s.sliding && c.Input.Left.Released {
		*volume = s.volume
	}
	if s.sliding = s.sliding && (c.Input.Left.Down || c.Measuring()); !s.sliding {
		s.volume = snap(*volume)
	}
	c.Bar(track, s.volume, kit.Teal, "")
	c.Fill(kit.Box(track.Min.X+track.Width()*s.volume-knob/2, r.Center().Y-knob/2, knob, knob), knob, kit.Paper)
	c.Label(fmt.Sprintf("%.0f%%", 100*s.volume), caption, kit.Style{Bold: true, Align: kit.Right})
}
