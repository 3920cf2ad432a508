//go:build !js

package input

import (
	"runtime"
	"slices"
	"strings"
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
	// layoutInterval is how often to look whether the keyboard's layout has changed.
	layoutInterval = time.Second
	// textDelay is how long after its key an input method may hand over a character.
	textDelay = 100 * time.Millisecond
)

// device reads Ebitengine's input, which has no order within a frame.
type device struct {
	composer  textinput.Composer
	committed string
	repeating ebiten.Key
	repeatAt  time.Time
	layoutAt  time.Time
	// unsure is a key that may yet turn out to have typed something, until unsureUntil.
	unsure      keyPress
	unsureUntil time.Time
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
	s.pollLayout()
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
		if !s.repeatAt.IsZero() {
			// The last repeats of a key that was held for walking are not the start of a line.
			text = strings.TrimLeft(text, ebiten.KeyName(s.repeating))
		}
		s.press(keys[i], "")
		keys = slices.Delete(keys, i, i+1)
	}
	for _, r := range text {
		s.text(string(r))
	}
	if s.unsure.Key != "" && (text != "" || len(keys) > 0 || time.Now().After(s.unsureUntil)) {
		s.unsure.typed = text
		s.strike(s.unsure)
		s.unsure = keyPress{}
	}
	for _, key := range keys {
		s.press(key, text)
	}
	if now := time.Now(); s.repeatAt.IsZero() || !ebiten.IsKeyPressed(s.repeating) {
		s.repeatAt = time.Time{}
	} else if now.After(s.repeatAt) {
		s.repeatAt = now.Add(repeatInterval)
		s.stroke(Stroke{Chord: pressOf(s.repeating).chord(), Repeat: true})
	}

	s.live.Held = s.live.Held[:0]
	if ebiten.IsFocused() {
		for _, key := range inpututil.AppendPressedKeys(nil) {
			s.live.Held = append(s.live.Held, keyNamed(key.String()))
		}
	}
}

// press takes a key that went down in a frame in which text was typed.
func (s *Source) press(key ebiten.Key, text string) {
	s.repeating, s.repeatAt = key, time.Now().Add(repeatDelay)
	p := pressOf(key)
	if p.char != 0 {
		p.typed = text
		s.learn(p.Key, p.char)
	}
	if p.char != 0 && text == "" && (p.Shift || p.altGr) && !p.Ctrl && !s.typing.Active && s.unsure.Key == "" {
		s.unsure, s.unsureUntil = p, time.Now().Add(textDelay)
		return
	}
	s.strike(p)
}

func (s *Source) strike(p keyPress) {
	chord := p.chord()
	if chord.Key != "" {
		s.stroke(Stroke{Chord: chord})
	}
	if chord == (keymap.Chord{Key: "V", Ctrl: true}) || chord == (keymap.Chord{Key: "Insert", Shift: true}) {
		s.paste()
	}
}

// pollLayout asks only about letters and keys that have been pressed or bound,
// because Ebitengine ends the game when asked about a key that the keyboard lacks.
func (s *Source) pollLayout() {
	if time.Since(s.layoutAt) < layoutInterval {
		return
	}
	s.layoutAt = time.Now()
	bound := map[keymap.Key]bool{}
	for _, chords := range s.keys {
		for _, chord := range chords {
			bound[chord.Key] = !strings.HasPrefix(string(chord.Key), "Intl")
		}
	}
	layout := keymap.KeyboardLayout{}
	for key := range ebiten.KeyMax {
		if name := keyNamed(key.String()); name.IsLetter() || bound[name] || s.layout[name] != 0 {
			if char := soleRune(ebiten.KeyName(key)); char != 0 {
				layout[name] = char
			}
		}
	}
	s.setLayout(layout)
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

func pressOf(key ebiten.Key) keyPress {
	return keyPress{
		Chord: keymap.Chord{
			Key:   keyNamed(key.String()),
			Ctrl:  ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
			Alt:   ebiten.IsKeyPressed(ebiten.KeyAlt),
			Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		},
		char: soleRune(ebiten.KeyName(key)),
		// Where the right Alt is only an Alt, nothing is typed with it.
		altGr: runtime.GOOS != "darwin" && ebiten.IsKeyPressed(ebiten.KeyAltRight),
	}
}

// padIsOurs keeps a window in the background from hearing the gamepad.
func padIsOurs() bool { return ebiten.IsFocused() }

func unlockSound() {}
