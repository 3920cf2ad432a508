// Package looks is the windows for how players look: one's own appearance, and inspecting another's.
package looks

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/wardrobe"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// The windows have no keys. The player menu opens them.
const (
	Appearance keymap.Action = "window.appearance"
	Inspect    keymap.Action = "window.inspect"
)

// mirror tries an appearance on. Nobody else sees it until it is applied.
type mirror struct {
	picker wardrobe.Picker
	// worn is the appearance that the picker began from.
	worn content.Appearance
}

// AppearanceWindow returns the window in which the player changes their appearance.
func AppearanceWindow() desk.Window {
	m := &mirror{}
	return desk.Window{
		Action: Appearance, Title: "Appearance", Icon: "icons/emote.svg", Size: wardrobe.Size.Add(gmath.Vec{Y: 38}), Home: gmath.Vec{X: -0.45, Y: -0.2},
		Draw: m.draw, Closed: func(*desk.View) { m.picker.Chosen = m.worn },
	}
}

func (m *mirror) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if worn := v.Catalog.Wardrobe.Decode(v.You.Appearance); worn != m.worn {
		m.worn, m.picker.Chosen = worn, worn
	}
	col := kit.NewColumn(gmath.Rect{Max: size}, 6)
	buttons := kit.NewRow(col.Last(c.Target(32)), 6).Even(3)
	if !m.picker.Draw(c, col.Rest(), v.Catalog, v.You.Class) {
		return
	}
	chosen := m.picker.Chosen
	if c.Button("original", "Original", buttons[0], desk.Enabled(chosen != content.Appearance{}, kit.Ordinary)) {
		m.picker.Chosen = content.Appearance{}
	}
	if c.Button("undo", "Undo", buttons[1], desk.Enabled(chosen != m.worn, kit.Ordinary)) {
		m.picker.Chosen = m.worn
	}
	desk.SendButton(c, "apply", "Apply", buttons[2], desk.Enabled(chosen != m.worn, kit.Main), &game.ChangeAppearance{To: chosen}, v)
}
