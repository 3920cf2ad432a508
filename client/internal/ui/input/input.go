// Package input turns the keyboard, the mouse, fingers, gamepads, input methods and the clipboard
// into one ordered stream, and deals it out a frame at a time so that nothing
// is lost however slowly frames come.
package input

import (
	"image"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

// Stroke is a key going down, or else text that was typed or pasted.
//
// A key is named for its place, with three exceptions. With Ctrl it is named for
// its letter, as shortcuts are. One that types a slash is keymap.CommandKey. One
// that types with AltGr gives only its text.
type Stroke struct {
	keymap.Chord
	// Repeat is set when a held key repeats.
	Repeat bool
	Text   string
	// Pad is set for a gamepad's button, whatever key it stands for.
	Pad bool
}

// Button is a mouse button in one frame. A quick click is Pressed and Released at once.
type Button struct{ Pressed, Down, Released bool }

// Frame is one frame's input. Whatever may move the keyboard's focus (a click,
// Enter, Tab, Esc, a slash, a gamepad's button) comes last in its frame.
type Frame struct {
	Strokes []Stroke
	// Held is the keys that are down. It is empty while the window has no focus.
	Held []keymap.Key
	// Composing is the text that an input method has not yet committed.
	Composing string

	// Cursor is in device pixels.
	Cursor      gmath.Vec
	Left, Right Button
	// Wheel is in notches; away from the player is positive.
	Wheel float64

	// Touches are the fingers that are down, or have just left.
	Touches []Touch
	Pad     Pad
	// Device is the one that was used last.
	Device Device
	// Fingers is set while the player points with fingers and not a mouse. Keys and a gamepad leave it as it is.
	Fingers bool
	// Notches is the rim of the screen that the interface keeps out of, and Covered the height that an
	// on-screen keyboard takes from its bottom. Both are in device pixels.
	Notches Rim
	Covered float64

	// Problem says why copying or pasting has just failed.
	Problem string
}

// Device is a way to play.
type Device uint8

// The devices.
const (
	Keyboard Device = iota // with the mouse
	Touchscreen
	Gamepad
)

// Rim is a width for each edge of the screen.
type Rim struct{ TopLeft, BottomRight gmath.Vec }

// Opener is a place where a tap begins typing. Area is in device pixels.
type Opener struct {
	Area   gmath.Rect
	Secret bool
}

// Typing describes the text field that has the keyboard, if Active.
type Typing struct {
	Active bool
	// Secret keeps input methods away from the text.
	Secret bool
	// Caret is in device pixels.
	Caret image.Rectangle
	// AnyKey is set while a control waits for a key to bind.
	AnyKey bool
	// Openers are listed since a phone opens its keyboard only within a tap, before the next frame.
	Openers []Opener
}

type eventKind uint8

const (
	stroked eventKind = iota
	pressed
	released
)

type event struct {
	kind   eventKind
	stroke Stroke
	right  bool
	at     gmath.Vec
}

// Source is the player's devices.
type Source struct {
	device
	queue    []event
	contacts contacts
	pads     gamepads
	typing   Typing
	keys     keymap.Map
	layout   keymap.KeyboardLayout
	// live is what the devices say now, whatever is still queued.
	live        Frame
	left, right bool
}

// NewSource starts listening.
func NewSource() *Source {
	s := &Source{layout: keymap.KeyboardLayout{}}
	s.listen()
	return s
}

// Next returns the input for this frame. Call it once in each Update, with the
// player's keys, which a browser is kept from acting on.
func (s *Source) Next(keys keymap.Map) Frame {
	s.keys = keys
	s.poll()
	s.hearPads(readPads(), time.Now())
	return s.deal()
}

// SetTyping says where text goes from now on. Call it at the end of each Update.
func (s *Source) SetTyping(t Typing) {
	s.retarget(t)
	s.typing = t
}

func (s *Source) stroke(stroke Stroke) {
	// A phone's keyboard is part of its touchscreen.
	if s.live.Device != Touchscreen || !s.typing.Active {
		s.live.Device = Keyboard
	}
	s.queue = append(s.queue, event{stroke: stroke})
}

func (s *Source) text(text string) {
	if text != "" {
		s.stroke(Stroke{Text: text})
	}
}

func (s *Source) click(kind eventKind, right bool) {
	if kind == pressed {
		s.live.Device = Keyboard
	}
	s.queue = append(s.queue, event{kind: kind, right: right, at: s.live.Cursor})
}

func (s *Source) deal() Frame {
	f := s.live
	f.Held, f.Touches = slices.Concat(f.Held, s.pads.last.down), s.contacts.deal(s.typing.Active && len(s.queue) > 0) // text goes to the field that it was typed in
	s.live.Wheel, s.live.Problem = 0, ""
	for len(s.queue) > 0 {
		e := s.queue[0]
		if e.kind != stroked && len(f.Strokes) > 0 {
			break // the strokes belong to whatever had the focus before the click
		}
		s.queue = s.queue[1:]
		if e.kind == stroked {
			if f.Strokes = append(f.Strokes, e.stroke); s.mayMoveFocus(e.stroke) {
				break
			}
			continue
		}
		s.apply(e, &f)
		if e.kind == pressed && len(s.queue) > 0 && s.queue[0] == (event{kind: released, right: e.right, at: e.at}) {
			s.apply(s.queue[0], &f)
			s.queue = s.queue[1:]
		}
		break
	}
	f.Left.Down, f.Right.Down = s.left, s.right
	return f
}

func (s *Source) apply(e event, f *Frame) {
	button, down := &f.Left, &s.left
	if e.right {
		button, down = &f.Right, &s.right
	}
	f.Cursor, *down = e.at, e.kind == pressed
	button.Pressed = button.Pressed || *down
	button.Released = !*down
}

func (s *Source) mayMoveFocus(stroke Stroke) bool {
	return stroke.Pad || stroke.Key == "Enter" || stroke.Key == "Tab" || stroke.Key == "Escape" || stroke.Text == "/" && !s.typing.Active
}

// keyNamed makes the two Enter keys one.
func keyNamed(name string) keymap.Key {
	if name == "NumpadEnter" {
		return "Enter"
	}
	return keymap.Key(name)
}
