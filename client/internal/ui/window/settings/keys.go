package settings

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// padPatience is how long a gamepad's slot waits. Any button can be bound, so none is left to cancel with.
const padPatience = 5 * time.Second

// keysPage changes the bindings of the keyboard, or those of the gamepad.
type keysPage struct {
	scroll kit.Scroll
	// waiting is the slot that takes the next key. It has the focus, which keeps that key from the game.
	waiting keySlot
	// since is when it began to wait.
	since time.Time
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
	} else if list.Input.Left.Pressed || keys.ForPad() && list.Now.Sub(p.since) >= padPatience {
		p.stopWaiting(list)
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
		// The other device cancels.
		if stroke.Pad == keys.ForPad() && (stroke.Key != "Escape" || slot.takesEscape()) {
			p.settle(keys.Bind(slot.action, slot.index, stroke.Chord), device)
		}
		p.stopWaiting(list)
		break
	}
	list.UseUpStrokes()
}

func (p *keysPage) stopWaiting(list kit.Canvas) {
	if p.waiting = (keySlot{}); !list.Navigating() {
		list.Blur()
	}
}

func (s keySlot) takesEscape() bool { return s.action == keymap.Menu || s.action == keymap.Stop }

func (p *keysPage) settle(err error, device Device) {
	if p.problem, p.resetting = "", false; err != nil {
		p.problem = phrase.Capitalised(err.Error()) + "."
		return
	}
	device.SaveKeys()
}

func (p *keysPage) draw(c kit.Canvas, col *kit.Column, keys keymap.Map, device Device) {
	actions, clashes := keys.Listed(), 0
	foot := kit.NewRow(col.Last(48), 12)
	c.Page("list", col.Rest(), 3, &p.scroll, func(c kit.Canvas, col *kit.Column) {
		for _, action := range actions {
			clash := clashOf(keys, action)
			if p.drawRow(c.Named("list"), col, action, clash, keys, device); clash != "" {
				clashes++
			}
		}
	})

	reset := kit.Middle(foot.Last(110), 110, c.Target(30))
	advice, style := p.advice(c, clashes, keys.ForPad())
	words := foot.Rest()
	c.Text(kit.NewColumn(kit.Middle(words, words.Width(), c.ParagraphHeight(advice, words.Width(), style)), 0), advice, style)
	label := "Reset all"
	if p.resetting {
		label = "Yes, reset"
	}
	if c.Button("reset", label, reset, kit.Ordinary) {
		if p.resetting = !p.resetting; !p.resetting {
			keys.Reset()
			p.settle(nil, device)
		}
	}
}

// drawRow puts the slots beside the action's name, or under it in a narrow window.
func (p *keysPage) drawRow(c kit.Canvas, col *kit.Column, action keymap.Action, clash string, keys keymap.Map, device Device) {
	const gap, nameWidth = 4, 170
	height, width := c.Target(25), keymap.Slots*(c.Target(20)+108)
	lines := height
	stacked := col.Width() < nameWidth+width
	if stacked {
		lines += 22
	}
	warning := kit.Style{Size: kit.SmallSize, Color: kit.Danger}
	well := col.Next(lines + c.ParagraphHeight(clash, col.Width()-20, warning) + 2*gap)
	desk.DrawWell(c, well)
	inner := kit.NewColumn(kit.Pad(well, 10, gap), 0)
	name, slots := inner.Next(lines-height), inner.Next(height)
	if !stacked {
		row := kit.NewRow(slots, gap)
		slots = row.Last(width)
		name = row.Rest()
	}
	c.Label(action.Title(), name, kit.Style{})
	for index, r := range kit.NewRow(slots, gap).Even(keymap.Slots) {
		p.drawSlot(c, r, keySlot{action, index}, keys, device)
	}
	c.Text(inner, clash, warning)
}

func (p *keysPage) advice(c kit.Canvas, clashes int, pad bool) (string, kit.Style) {
	style := kit.Style{Size: kit.SmallSize, Color: kit.Gold}
	switch {
	case p.waiting.action != "" && pad:
		left := math.Ceil((padPatience - c.Now.Sub(p.since)).Seconds())
		return fmt.Sprintf("Press a button for “%s”, with LT for the second set, or wait %.0f s to cancel.", p.waiting.action.Title(), left), style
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
	case pad:
		style.Color = kit.Muted
		return c.ClickWord() + " a slot, and then press the button. The sticks walk and climb.", style
	default:
		style.Color = kit.Muted
		return c.ClickWord() + " a slot, and then press the key.", style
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
		label, style.Color = "Press…", kit.Paper
	}
	row := kit.NewRow(r, 2)
	cross, button := row.Last(c.Target(20)), row.Rest()
	if c.ButtonFace(slot.name(), button, kit.Ordinary).Clicked {
		p.waiting, p.since, p.problem, p.resetting = slot, c.Now, "", false
		c.Focus(slot.name())
	}
	c.Label(label, kit.Inset(button, 3), style)
	if !bound {
		return
	}
	response, tint := c.About(keys[slot.action][slot.index].String()).Clickable(slot.name()+".clear", cross), kit.Muted
	if response.Hovered {
		tint = kit.White
	}
	c.Icon("icons/close.svg", kit.Middle(cross, 12, 12), tint)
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
