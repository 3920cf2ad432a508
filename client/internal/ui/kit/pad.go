package kit

import (
	"slices"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// padKeys are the keys that a gamepad's buttons stand for while the interface has it.
var padKeys = map[keymap.Key]keymap.Key{
	keymap.PadA: "Enter", keymap.PadB: "Escape", keymap.PadStart: "Escape", keymap.PadX: "ContextMenu", keymap.PadY: "Insert",
	keymap.PadUp: "ArrowUp", keymap.PadDown: "ArrowDown", keymap.PadLeft: "ArrowLeft", keymap.PadRight: "ArrowRight",
}

// TakePad has the gamepad's buttons stand for keys in the next frame, as they do while anything has or holds the focus.
func (u *UI) TakePad() { u.takesPad = true }

// hearPad begins a frame. It needs the state that the last one ended in.
func (u *UI) hearPad() {
	if u.keyboard.open = u.keyboard.open && u.Input.Device == input.Gamepad; u.keyboard.open {
		u.Input.Strokes = u.keyboard.hear(u.Input.Strokes)
		return
	}
	if (u.focus != "" || u.held || u.takesPad) && !u.typing.AnyKey {
		u.Input.Strokes = slices.Clone(u.Input.Strokes)
		for i, s := range u.Input.Strokes {
			if key, ok := padKeys[s.Key]; ok {
				u.Input.Strokes[i].Key = key
			}
		}
	}
}

// pointAtFocus puts the cursor on the focus while the player is Navigating, so that tooltips and menus
// appear there. The menu key is then the right button. Insert, or Shift and Space, holds the left one
// down, which drags, until it or Enter is struck again.
func (u *UI) pointAtFocus() (under Control, ok bool) {
	in := &u.Input
	i := indexOf(u.lastControls, u.focus)
	if i < 0 || !u.Navigating() {
		u.carrying = false
		return under, false
	}
	under = u.lastControls[i]
	if in.Cursor = under.inView().Center(); under.field && !u.carrying || u.typing.AnyKey {
		return under, true
	}
	grab := u.TakeKey("Insert") > 0 || slices.ContainsFunc(in.Strokes, func(s input.Stroke) bool { return s.Key == "Space" && s.Shift && !s.Repeat })
	switch {
	case !u.carrying && grab:
		u.carrying, in.Left = true, input.Button{Pressed: true, Down: true}
		u.UseUpStrokes()
	case !u.carrying:
		in.Right.Pressed = u.TakeKey("ContextMenu") > 0
	case grab || u.Struck("Enter") || u.Struck("Space") || u.Struck("Escape"):
		u.carrying, u.dropped, in.Left = false, true, input.Button{Released: !u.Struck("Escape")}
		u.UseUpStrokes()
	default:
		in.Left.Down = true
	}
	return under, true
}
