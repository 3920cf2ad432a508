package kit

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
)

const (
	padKeyColumns, padKeyRows = 12, 4
	padKeyHeight, padKeyGap   = 32, 3
	padKeyboardHeight         = padKeyRows*(padKeyHeight+padKeyGap) + 44
)

// padCharacters holds every printable ASCII character, so that any such password can be typed. The second set is on the trigger.
var padCharacters = [2]string{
	"1234567890-=" + "qwertyuiop[]" + `asdfghjkl;'\` + "zxcvbnm,./` ",
	"!@#$%^&*()_+" + "QWERTYUIOP{}" + `ASDFGHJKL:"|` + "ZXCVBNM<>?~ ",
}

// padEdits are the keys that buttons stand for while it is open.
var padEdits = map[keymap.Key]keymap.Key{
	keymap.PadX: "Backspace", keymap.PadLB: "ArrowLeft", keymap.PadRB: "ArrowRight", keymap.PadRT: "Tab", keymap.PadStart: "Enter",
}

// padKeyboard is the keyboard on the screen with which a gamepad fills in a field.
type padKeyboard struct {
	open        bool
	column, row int
}

// OfferPadKeyboard opens it for the field that has the focus, if the player is using a gamepad. A on a field does the same.
func (u *UI) OfferPadKeyboard() {
	u.keyboard = padKeyboard{open: u.Input.Device == input.Gamepad, row: 1}
}

// hear returns what a gamepad's strokes type.
func (k *padKeyboard) hear(strokes []input.Stroke) (typed []input.Stroke) {
	for _, s := range strokes {
		way := arrows[padKeys[s.Key]]
		k.column, k.row = (k.column+int(way.X)+padKeyColumns)%padKeyColumns, (k.row+int(way.Y)+padKeyRows)%padKeyRows
		switch s.Key {
		case keymap.PadA:
			typed = append(typed, input.Stroke{Text: padCharacter(k.row*padKeyColumns+k.column, s.Shift)})
		case keymap.PadY:
			typed = append(typed, input.Stroke{Text: " "})
		case keymap.PadB:
			k.open = false
		default:
			if key, ok := padEdits[s.Key]; ok {
				typed = append(typed, input.Stroke{Chord: keymap.Chord{Key: key}})
			}
		}
	}
	return typed
}

func padCharacter(i int, secondSet bool) string {
	if secondSet {
		return padCharacters[1][i : i+1]
	}
	return padCharacters[0][i : i+1]
}

// drawPadKeyboard ends a frame. Its keys are the controls "padKeys.q" and so on, and "padKeys.chosen".
func (u *UI) drawPadKeyboard() {
	k := &u.keyboard
	if k.open = k.open && (u.typing.Active || u.refocused); !k.open {
		return
	}
	c := u.root.Named("padKeys").At(gmath.Vec{Y: u.lift / u.root.scale}, 1)
	c.reach = c.clip
	panel := Middle(NewColumn(gmath.Rect{Max: u.size}, 0).Last(padKeyboardHeight), min(520, u.size.X), padKeyboardHeight)
	c.Panel("panel", panel)
	col := NewColumn(Inset(panel, 8), padKeyGap)
	for i, cell := range col.cells(padKeyRows*padKeyColumns, padKeyColumns, padKeyHeight, padKeyGap) {
		label, style := padCharacter(i, u.Input.Pad.SecondSet), Style{Size: HeadingSize, Bold: true, Align: Centre}
		c.Region(label, cell)
		if c.Fill(cell, 5, Plum); i == k.row*padKeyColumns+k.column {
			c.Region("chosen", cell)
			c.Fill(cell, 5, Gold)
			style.Color = Night
		}
		if label == " " {
			c.Fill(Middle(cell, cell.Width()/2, 2), 1, Muted)
		}
		c.Label(label, cell, style)
	}
	c.Label("A type · X delete · Y space · LT capitals · Start enter · B close", col.Rest(), Style{Size: SmallSize, Color: Muted, Align: Centre})
}
