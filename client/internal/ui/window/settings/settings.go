// Package settings is the window for display, sound, keys, the gamepad, the password, the account and the credits.
package settings

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Device is what the settings window reads and changes.
type Device interface {
	Options() prefs.Options
	SetOptions(prefs.Options)
	// LargestUIScale is the most that the window has room for.
	LargestUIScale() float64
	Bindings() (keys, pad keymap.Map)
	// SaveKeys stores the Bindings, which have been changed in place.
	SaveKeys()
	// ChangePassword gives one result, in time.
	ChangePassword(old, wanted string) <-chan error
	// DownloadData and DeleteAccount give one result, in time. A deletion that succeeds ends the session instead.
	DownloadData(password string) <-chan Outcome
	DeleteAccount(password string) <-chan Outcome
}

type settings struct {
	device    Device
	tab       string
	scroll    kit.Scroll
	general   generalPage
	keys, pad keysPage
	password  passwordPage
	account   accountPage
}

// Window returns the settings window.
func Window(device Device) desk.Window {
	s := &settings{device: device}
	return desk.Window{
		Action: keymap.Settings, Title: "Settings", Icon: "icons/settings.svg", Size: gmath.Vec{X: 520, Y: 404}, Draw: s.draw,
		Closed: func(*desk.View) {
			s.keys, s.pad, s.password = keysPage{}, keysPage{}, passwordPage{pending: s.password.pending}
			s.account = accountPage{pending: s.account.pending, deleting: s.account.deleting && s.account.pending != nil}
		},
	}
}

func (s *settings) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	keys, pad := s.device.Bindings()
	s.keys.listen(c.Named("keys.list"), keys, s.device)
	s.pad.listen(c.Named("gamepad.list"), pad, s.device)
	tabs := []string{"general", "keys", "gamepad", "password", "account"}
	if v.Snapshot != nil && v.Catalog != nil && len(v.Catalog.Credits) > 0 {
		tabs = append(tabs, "credits")
	}
	col := kit.NewColumn(gmath.Rect{Max: size}, 10)
	if desk.DrawTabs(c, col, tabs, &s.tab) {
		if s.scroll = (kit.Scroll{}); s.tab == "password" && c.Input.Device == input.Keyboard {
			c.Focus("password.old")
		}
	}
	c = c.Named(s.tab)
	page := func(rows kit.Rows) { c.Page("page", col.Rest(), 8, &s.scroll, rows) }
	switch s.tab {
	case "general":
		page(func(c kit.Canvas, col *kit.Column) { s.general.draw(c, col, s.device) })
	case "keys":
		s.keys.draw(c, col, keys, s.device)
	case "gamepad":
		s.pad.draw(c, col, pad, s.device)
	case "password":
		page(func(c kit.Canvas, col *kit.Column) { s.password.draw(c, col, s.device) })
	case "account":
		page(func(c kit.Canvas, col *kit.Column) { s.account.draw(c, col, s.device, v.Session.Name) })
	default:
		page(func(c kit.Canvas, col *kit.Column) { drawCredits(c, col, v.Catalog.Credits) })
	}
}

// labelledField reports whether Enter was pressed in it.
func labelledField(c kit.Canvas, col *kit.Column, name, label string, field *kit.Field) bool {
	desk.DrawCaption(c, label, col.Next(16))
	return c.TextField(name, col.Next(c.Target(32)), field)
}
