package settings

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const keyRowHeight, keySlotWidth = 36, 124

type keysPage struct {
	scroll kit.Scroll
	// waiting is the slot that takes the next key. It has the focus, which keeps that key from the game.
	waiting keySlot
	// problem is why the last change was refused.
	problem string
	// resetting is set while Reset waits to be confirmed.
	resetting bool
}

type keySlot struct {
	action keymap.Action
	index  int
}

func (s keySlot) name() string { return fmt.Sprint(s.action, ".", s.index) }

// listen must come before any control is described, or Enter and Space would work that control.
func (p *keysPage) listen(list kit.Canvas, keys keymap.Map, device Device) {
	if !list.HasFocus(p.waiting.name()) {
		p.waiting = keySlot{}
	} else if list.Input.Left.Pressed {
		p.waiting = keySlot{}
		list.Blur()
	}
	slot := p.waiting
	if slot.action == "" {
		return
	}
	list.AwaitKey()
	for _, stroke := range list.Input.Strokes {
		if stroke.Key == "" || stroke.Repeat || stroke.Key.IsModifier() {
			continue
		}
		if stroke.Key != "Escape" || slot.takesEscape() {
			p.settle(keys.Bind(slot.action, slot.index, stroke.Chord), device)
		}
		p.waiting = keySlot{}
		list.Blur()
		break
	}
	list.UseUpStrokes()
}

func (s keySlot) takesEscape() bool { return s.action == keymap.Menu || s.action == keymap.Stop }

func (p *keysPage) settle(err error, device Device) {
	if p.problem, p.resetting = "", false; err != nil {
		p.problem = hud.Capitalised(err.Error()) + "."
		return
	}
	device.SaveKeys()
}

func (p *keysPage) draw(c kit.Canvas, size gmath.Vec, keys keymap.Map, device Device) {
	const footHeight, resetWidth = 38, 110
	actions, clashes := keys.Listed(), 0
	area := kit.Box(0, 0, size.X, size.Y-footHeight-6)
	list := c.ScrollArea("list", area, float64(len(actions))*keyRowHeight, &p.scroll)
	for i, action := range actions {
		row := kit.Box(0, float64(i)*keyRowHeight, size.X-kit.ScrollbarWidth, keyRowHeight-3)
		desk.DrawWell(list, row)
		title := kit.Box(10, row.Min.Y, row.Width()-keymap.Slots*(keySlotWidth+4)-14, row.Height())
		if clash := clashOf(keys, action); clash != "" {
			clashes++
			list.Label(clash, kit.Box(title.Min.X, title.Min.Y+17, title.Width(), 14), kit.Style{Size: kit.SmallSize, Color: kit.Danger})
			title.Max.Y = title.Min.Y + 19
		}
		list.Label(action.Title(), title, kit.Style{})
		for index := range keymap.Slots {
			r := kit.Box(row.Max.X-float64(keymap.Slots-index)*(keySlotWidth+4), row.Min.Y+4, keySlotWidth, row.Height()-8)
			p.drawSlot(list, r, keySlot{action, index}, keys, device)
		}
	}

	advice, style := p.advice(clashes)
	width := size.X - resetWidth - 12
	c.Paragraph(advice, gmath.Vec{X: 2, Y: size.Y - (footHeight+c.ParagraphHeight(advice, width, style))/2}, width, style)
	label := "Reset all"
	if p.resetting {
		label = "Yes, reset"
	}
	if c.Button("reset", label, kit.Box(size.X-resetWidth, size.Y-footHeight+4, resetWidth, 30), kit.Ordinary) {
		if p.resetting = !p.resetting; !p.resetting {
			keys.Reset()
			p.settle(nil, device)
		}
	}
}

func (p *keysPage) advice(clashes int) (string, kit.Style) {
	style := kit.Style{Size: kit.SmallSize, Color: kit.Gold}
	switch {
	case p.waiting.action != "" && p.waiting.takesEscape():
		return fmt.Sprintf("Press a key for “%s”, with Alt or Shift if you like. A click cancels.", p.waiting.action.Title()), style
	case p.waiting.action != "":
		return fmt.Sprintf("Press a key for “%s”, with Alt or Shift if you like. Esc cancels.", p.waiting.action.Title()), style
	case p.resetting:
		return "Give every action its default keys?", style
	case p.problem != "":
		style.Color = kit.Danger
		return p.problem, style
	case clashes > 0:
		style.Color = kit.Danger
		return fmt.Sprintf("%d actions share a key with another. Such a key does both.", clashes), style
	default:
		style.Color = kit.Muted
		return "Click a slot, and then press the key.", style
	}
}

func (p *keysPage) drawSlot(c kit.Canvas, r gmath.Rect, slot keySlot, keys keymap.Map, device Device) {
	label, style := "—", kit.Style{Size: kit.SmallSize, Bold: true, Align: kit.Centre, Color: kit.Muted}
	bound := slot.index < len(keys[slot.action])
	if bound {
		chord := keys[slot.action][slot.index]
		if label, style.Color = chord.String(), kit.Gold; len(keys.Rivals(slot.action, chord)) > 0 {
			style.Color = kit.Danger
		}
	}
	if p.waiting == slot {
		label, style.Color = "Press a key…", kit.Paper
	}
	button := kit.Box(r.Min.X, r.Min.Y, r.Width()-24, r.Height())
	if c.ButtonFace(slot.name(), button, kit.Ordinary).Clicked {
		p.waiting, p.problem, p.resetting = slot, "", false
		c.Focus(slot.name())
	}
	c.Label(label, kit.Inset(button, 3), style)
	if !bound {
		return
	}
	cross := kit.Box(button.Max.X+2, r.Center().Y-10, 20, 20)
	response, tint := c.About(keys[slot.action][slot.index].String()).Clickable(slot.name()+".clear", cross), kit.Muted
	if response.Hovered {
		tint = kit.White
	}
	c.Icon("icons/close.svg", kit.Inset(cross, 4), tint)
	if c.Tooltip(response, "Clear"); response.Clicked {
		p.settle(keys.Clear(slot.action, slot.index), device)
	}
}

// clashOf says in words which other actions have an action's keys.
func clashOf(keys keymap.Map, action keymap.Action) string {
	var clashes []string
	for _, chord := range keys[action] {
		var titles []string
		for _, rival := range keys.Rivals(action, chord) {
			titles = append(titles, rival.Title())
		}
		if len(titles) > 0 {
			clashes = append(clashes, fmt.Sprintf("%s is also %s", chord, strings.Join(titles, ", ")))
		}
	}
	return strings.Join(clashes, "; ")
}
