// Package settings is the window for display, sound, keys, the password, the account and the credits.
package settings

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// Device is what the settings window reads and changes.
type Device interface {
	Options() prefs.Options
	SetOptions(prefs.Options)
	// LargestUIScale is the most that the window has room for.
	LargestUIScale() float64
	// SaveKeys stores the view's Keys, which have been changed in place.
	SaveKeys()
	// ChangePassword gives one result, in time.
	ChangePassword(old, wanted string) <-chan error
	// DownloadData and DeleteAccount give one result, in time. A deletion that succeeds ends the session instead.
	DownloadData(password string) <-chan Outcome
	DeleteAccount(password string) <-chan Outcome
}

type settings struct {
	device   Device
	page     int
	keys     keysPage
	password passwordPage
	account  accountPage
	credits  creditsPage

	volume, music, ambience slider
}

// Window returns the settings window.
func Window(device Device) desk.Window {
	s := &settings{device: device}
	return desk.Window{
		Action: keymap.Settings, Title: "Settings", Icon: "icons/settings.svg", Size: gmath.Vec{X: 520, Y: 392}, Draw: s.draw,
		Closed: func(*desk.View) {
			s.keys, s.password = keysPage{}, passwordPage{pending: s.password.pending}
			s.account = accountPage{pending: s.account.pending, deleting: s.account.deleting && s.account.pending != nil}
		},
	}
}

func (s *settings) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const tabHeight, gap = 30, 8
	s.keys.listen(c.Named("keys").Named("list"), v.Keys, s.device)
	tabs := [][2]string{{"general", "General"}, {"keys", "Keys"}, {"password", "Password"}, {"account", "Account"}}
	if v.Snapshot != nil && v.Catalog != nil && len(v.Catalog.Credits) > 0 {
		tabs = append(tabs, [2]string{"credits", "Credits"})
	}
	s.page %= len(tabs) // the last pack may have been removed
	width := (size.X + gap) / float64(len(tabs))
	for i, tab := range tabs {
		r := kit.Box(float64(i)*width, 0, width-gap, tabHeight)
		if drawSetting(c, "tab."+tab[0], tab[1], r, i == s.page) {
			if s.page = i; tab[0] == "password" {
				c.Focus("password.old")
			}
		}
	}
	page := c.Named(tabs[s.page][0]).At(gmath.Vec{Y: tabHeight + 12}, 1)
	size.Y -= tabHeight + 12
	switch s.page {
	case 0:
		s.drawGeneral(page, size)
	case 1:
		s.keys.draw(page, size, v.Keys, s.device)
	case 2:
		s.password.draw(page, size, s.device)
	case 3:
		s.account.draw(page, size, s.device, v.Session.Name)
	default:
		s.credits.draw(page, size, v.Catalog.Credits)
	}
}

// drawSetting draws one of a row of buttons. The chosen one is underlined too.
func drawSetting(c kit.Canvas, name, label string, r gmath.Rect, chosen bool) bool {
	emphasis := kit.Ordinary
	if chosen {
		emphasis = kit.Main
	}
	used := c.Button(name, label, r, emphasis)
	if chosen {
		c.Fill(kit.Box(r.Center().X-12, r.Max.Y-5, 24, 2), 1, kit.Paper)
	}
	return used
}

func (s *settings) drawGeneral(c kit.Canvas, size gmath.Vec) {
	was := s.device.Options()
	options, inner := was, size.X-2*desk.Margin
	heading, note := kit.Style{Bold: true}, kit.Style{Size: kit.SmallSize, Color: kit.Muted}

	desk.DrawWell(c, kit.Box(0, 0, size.X, 112))
	c.Label("UI scale", kit.Box(desk.Margin, 10, inner, 22), heading)
	scales, largest := []float64{prefs.MinUIScale, 0.9, 1, 1.25, 1.5, 1.75, prefs.MaxUIScale}, s.device.LargestUIScale()
	width := (inner + 6) / float64(len(scales))
	for i, scale := range scales {
		name, label := fmt.Sprintf("scale%.0f", 100*scale), fmt.Sprintf("%.0f%%", 100*scale)
		if drawSetting(c, name, label, kit.Box(desk.Margin+float64(i)*width, 38, width-6, 32), scale == options.UIScale) {
			options.UIScale = scale
		}
	}
	advice := "The size of the HUD, windows and menus."
	if options.UIScale > largest {
		advice = fmt.Sprintf("Held at %.0f%% until the game's window is larger.", math.Floor(100*largest))
	}
	if shrunk := hudlayout.Zoom(c.Size()); shrunk < 0.99 {
		inUse := min(options.UIScale, largest)
		advice = fmt.Sprintf("This window has room for the HUD at %.0f%%, and for the rest at %.0f%%.", 100*inUse*shrunk, math.Floor(100*inUse))
	}
	c.Label(advice, kit.Box(desk.Margin, 80, inner, 20), note)

	desk.DrawWell(c, kit.Box(0, 122, size.X, 102))
	c.Checkbox("fullScreen", "Full screen", kit.Box(desk.Margin, 130, inner/2, 30), &options.FullScreen)
	c.Checkbox("brightNights", "Brighter nights", kit.Box(size.X/2, 130, inner/2, 30), &options.BrightNights)
	c.Checkbox("reducedMotion", "Reduced motion", kit.Box(desk.Margin, 164, inner, 30), &options.ReducedMotion)
	c.Label("Stills swaying trees, ripples, bobbing and bursts.", kit.Box(desk.Margin+28, 194, inner-28, 20), note)

	desk.DrawWell(c, kit.Box(0, 234, size.X, size.Y-234))
	if sound := !options.Muted; c.Checkbox("sound", "Sound", kit.Box(desk.Margin, 243, 110, 30), &sound) {
		options.Muted = !sound
	}
	s.volume.draw(c, "volume", "Volume", kit.Box(desk.Margin+130, 243, inner-130, 30), &options.Volume)
	s.music.draw(c, "music", "Music", kit.Box(desk.Margin+130, 277, inner-130, 30), &options.MusicVolume)
	s.ambience.draw(c, "ambience", "Ambience", kit.Box(desk.Margin+130, 311, inner-130, 30), &options.AmbienceVolume)
	if options != was {
		s.device.SetOptions(options)
	}
}

// slider sets a volume.
type slider struct {
	// volume is where it is being held, which is stored once it is let go.
	volume  float64
	sliding bool
}

func (s *slider) draw(c kit.Canvas, name, label string, r gmath.Rect, volume *float64) {
	const steps, knob, labelWidth = 20, 18, 88
	c.Label(label, kit.Box(r.Min.X, r.Min.Y, labelWidth, r.Height()), kit.Style{})
	r.Min.X += labelWidth
	caption := kit.Box(r.Max.X-46, r.Min.Y, 46, r.Height())
	r.Max.X = caption.Min.X - 6
	response, track := c.Clickable(name, r), kit.Box(r.Min.X+knob/2, r.Center().Y-4, r.Width()-knob, 8)
	snap := func(share float64) float64 { return math.Round(gmath.Clamp(share, 0, 1)*steps) / steps }
	if response.Held {
		s.volume, s.sliding = snap((c.Cursor().X-track.Min.X)/track.Width()), true
	}
	if s.sliding && !c.Input.Left.Down {
		*volume, s.sliding = s.volume, false
	}
	if !s.sliding {
		s.volume = snap(*volume)
	}
	c.Bar(track, s.volume, kit.Teal, "")
	c.Fill(kit.Box(track.Min.X+track.Width()*s.volume-knob/2, r.Center().Y-knob/2, knob, knob), knob, kit.Paper)
	c.Label(fmt.Sprintf("%.0f%%", 100*s.volume), caption, kit.Style{Bold: true, Align: kit.Right})
}
