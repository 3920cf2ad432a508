//go:build !js

package input

import (
	"runtime"
	"slices"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 35 * time.Millisecond
)

// device reads Ebitengine's input, which has no order within a frame.
type device struct {
	composer  textinput.Composer
	committed string
	repeating ebiten.Key
	repeatAt  time.Time
	// clipboard carries results back: on Linux the clipboard is another program.
	clipboard chan clipboardResult
}

type clipboardResult struct {
	pasted string
	err    error
}

func (s *Source) listen() {
	s.clipboard = make(chan clipboardResult, 8)
	s.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: s.typing.Caret} }
	s.composer.OnComposition = func(c *textinput.Composition) { s.live.Composing = c.Text() }
	s.composer.OnCommit = func(c *textinput.Commit) { s.committed += c.Text() }
}

// Copy puts text on the clipboard.
func (s *Source) Copy(text string) {
	go func() { s.clipboard <- clipboardResult{err: clipboard.WriteAll(text)} }()
}

func (s *Source) paste() {
	go func() {
		text, err := clipboard.ReadAll()
		s.clipboard <- clipboardResult{text, err}
	}()
}

func (s *Source) poll() {
	s.pollKeyboard()
	s.pollMouse()
	select {
	case result := <-s.clipboard:
		if result.err != nil {
			s.live.Problem = "The clipboard cannot be used: " + result.err.Error()
		} else if s.typing.Active {
			s.text(result.pasted)
		}
	default:
	}
}

// pollKeyboard orders a frame's keys so that typing cannot set off an action:
// what opens a field comes before the text, and other keys after it.
func (s *Source) pollKeyboard() {
	wasComposing := s.live.Composing != ""
	text := s.typed()
	keys := inpututil.AppendJustPressedKeys(nil)
	if wasComposing || s.live.Composing != "" {
		keys = nil // they were the input method's
	}
	if i := slices.Index(keys, ebiten.KeyEnter); i >= 0 && !s.typing.Active {
		s.press(keys[i])
		keys = slices.Delete(keys, i, i+1)
	}
	for _, r := range text {
		s.text(string(r))
	}
	for _, key := range keys {
		s.press(key)
	}
	if now := time.Now(); s.repeatAt.IsZero() || !ebiten.IsKeyPressed(s.repeating) {
		s.repeatAt = time.Time{}
	} else if now.After(s.repeatAt) {
		s.repeatAt = now.Add(repeatInterval)
		s.stroke(Stroke{Chord: chordOf(s.repeating), Repeat: true})
	}

	s.live.Held = s.live.Held[:0]
	if ebiten.IsFocused() {
		for _, key := range inpututil.AppendPressedKeys(nil) {
			s.live.Held = append(s.live.Held, keyNamed(key.String()))
		}
	}
}

func (s *Source) press(key ebiten.Key) {
	chord := chordOf(key)
	s.stroke(Stroke{Chord: chord})
	s.repeating, s.repeatAt = key, time.Now().Add(repeatDelay)
	if chord == (keymap.Chord{Key: "V", Ctrl: true}) || chord == (keymap.Chord{Key: "Insert", Shift: true}) {
		s.paste()
	}
}

// typed returns this frame's text: from the input method where there is one,
// and else from the plain keyboard.
func (s *Source) typed() string {
	text := string(ebiten.AppendInputChars(nil))
	if s.typing.Active && !s.typing.Secret {
		s.committed = ""
		if handled, err := s.composer.Update(); err == nil && (handled || s.committed != "") {
			text = s.committed
		}
	}
	// Option types on a Mac, and so does AltGr, which Windows reports with Ctrl.
	if runtime.GOOS != "darwin" && ebiten.IsKeyPressed(ebiten.KeyAltLeft) && !ebiten.IsKeyPressed(ebiten.KeyControl) {
		return ""
	}
	return text
}

func (s *Source) retarget(t Typing) {
	was, is := s.typing.Active && !s.typing.Secret, t.Active && !t.Secret
	switch {
	case was && !is:
		s.composer.Cancel()
	case is && !was:
		// A new session replays this frame's text, which has been dealt already.
		// If it cannot start, typed falls back on the plain keyboard.
		s.typing = t
		_, _ = s.composer.Update()
	}
}

func (s *Source) pollMouse() {
	s.live.Cursor.X, s.live.Cursor.Y = ebiten.CursorPositionF()
	_, s.live.Wheel = ebiten.Wheel()
	for _, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		right := button == ebiten.MouseButtonRight
		if inpututil.IsMouseButtonJustPressed(button) {
			s.click(pressed, right)
		}
		if inpututil.IsMouseButtonJustReleased(button) {
			s.click(released, right)
		}
	}
}

func chordOf(key ebiten.Key) keymap.Chord {
	return keymap.Chord{
		Key:   keyNamed(key.String()),
		Ctrl:  ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		Alt:   ebiten.IsKeyPressed(ebiten.KeyAlt),
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
	}
}
