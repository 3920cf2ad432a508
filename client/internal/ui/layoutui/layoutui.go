// Package layoutui draws the HUD layout editor, and turns keys, the mouse, fingers
// and a gamepad into calls on package editor.
package layoutui

import (
	"strings"
	"time"
	"unicode"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// draftInterval spaces out the writing of an unsaved draft to the device.
const draftInterval = time.Second

// Device is what the editor needs of the machine that it runs on.
type Device struct {
	Memory   editor.Memory
	Remember func(editor.Memory)
	Copy     func(string)
	// Window returns the window's size before the UI scale, and UIScaleIn the UI scale in a window of any size.
	Window    func() gmath.Vec
	UIScaleIn func(window gmath.Vec) float64
}

// View is the editor on the screen. It also keeps the HUD's layout up to date.
type View struct {
	editor        *editor.Editor
	hud           *hud.HUD
	widgets       []hudlayout.WidgetID
	device        Device
	written       time.Time
	arrivals      chan arrival
	showcase      *hud.Showcase
	readClipboard func(deliver func(arrival))
	visit
}

// visit is the state that starts afresh each time the editor opens.
type visit struct {
	drawn               bool
	selected, pointedAt hudlayout.WidgetID
	// preview is the screen that is being previewed, or zero.
	preview preview
	gesture gesture
	// sizing is set while arrows resize the selected widget instead of moving it.
	sizing bool
	// keyed is set from when a key works the editor until the mouse or a finger does.
	keyed bool
	// focus is the control that had it in the last frame.
	focus   string
	notice  editor.Notice
	panel   panel
	numbers [4]kit.Field
	share   shareTab
	dialog  *dialog
	// afterSave is what the player was doing when they were asked to save first.
	afterSave func()
}

// New returns a closed editor of a HUD's layout, which answers /layout in its chat.
func New(server editor.Server, h *hud.HUD, device Device) *View {
	widgets := h.Widgets()
	v := &View{editor: editor.New(server, widgets, device.Memory), hud: h, widgets: widgets, device: device, arrivals: make(chan arrival, 1)}
	h.Chat.Intercept, v.readClipboard = v.command, readClipboard
	return v
}

// IsOpen reports whether the editor has the screen, the keys and the mouse.
func (v *View) IsOpen() bool { return v.editor.Draft != nil }

// Open opens the editor.
func (v *View) Open() {
	if !v.IsOpen() {
		v.visit, v.showcase = visit{}, hud.NewShowcase()
		v.editor.Open()
	}
}

// command carries out a line of chat if it is /layout, and reports whether it was.
func (v *View) command(line string) bool {
	word, name, _ := strings.Cut(line, " ")
	if !strings.EqualFold(word, command.Layout) {
		return false
	}
	name = strings.TrimSpace(name)
	if len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' && !v.editor.Has(name) {
		name = name[1 : len(name)-1]
	}
	switch {
	case name == "":
		v.Open()
	case strings.EqualFold(name, "reset"):
		v.leaveDraft(v.editor.Reset)
	default:
		v.leaveDraft(func() { v.editor.Use(name) })
	}
	return true
}

// Update must be called in each frame, open or not, before the HUD is drawn.
func (v *View) Update(c kit.Canvas) {
	v.editor.Suit(kindOf(c))
	v.takeFiles()
	for _, notice := range v.editor.Update() {
		notice.Text = phrase.Capitalised(notice.Text)
		switch {
		case v.IsOpen():
			v.notice = notice
		case notice.Failed:
			v.hud.Hear(protocol.Line{Voice: protocol.VoiceRefusal, Text: notice.Text})
		default:
			v.hud.Hear(protocol.Line{Text: notice.Text})
		}
	}
	if then := v.afterSave; then != nil && !v.editor.Busy() {
		if v.afterSave = nil; !v.editor.Dirty() {
			v.hud.Hear(protocol.Line{Text: v.notice.Text})
			then()
		}
	}
	v.hud.Layout, v.hud.Chat.Layouts = v.editor.InUse(), v.hud.Chat.Layouts[:0]
	for _, entry := range v.editor.Entries() {
		v.hud.Chat.Layouts = append(v.hud.Chat.Layouts, entry.Name)
	}
	if !v.editor.Dirty() || c.Now.Sub(v.written) >= draftInterval {
		v.written = c.Now
		v.Remember()
	}
}

func kindOf(c kit.Canvas) editor.Kind {
	switch {
	case !c.Input.Fingers:
		return editor.Desktop
	case c.Compact():
		return editor.Phone
	default:
		return editor.Tablet
	}
}

// Remember tells the device of any change to the chosen layout or the unsaved draft.
func (v *View) Remember() {
	if memory := v.editor.Memory(); memory != v.device.Memory {
		v.device.Memory = memory
		v.device.Remember(memory)
	}
}

// Draw describes the open editor, in place of the HUD.
func (v *View) Draw(root kit.Canvas, game *gameview.View) {
	c := root.Named("layout")
	if c.Input.Problem != "" {
		v.notice = editor.Notice{Text: c.Input.Problem, Failed: true}
	}
	if c.Input.Left.Pressed && !c.Navigating() && v.dialog == nil || !v.drawn {
		v.drawn, v.keyed, v.panel.focused = true, false, false
		c.Navigate(false) // a field that is clicked takes the keyboard again
		v.editor.Draft.Release()
	}
	if c.Focused() != v.focus {
		v.focus = c.Focused()
		v.editor.Draft.Release()
	}
	listening := v.dialog == nil && !v.hud.Chat.IsOpen(c.UI)
	if listening {
		v.handleKeys(c, game.Keys)
	}
	if !v.IsOpen() {
		return
	}
	hints, s, posed := v.hints(c), v.setStage(c), *game
	if s.fingers && !c.Input.Fingers { // the device in the preview has no keys
		posed.Keys = nil
	}
	v.showcase.Fill(&posed)
	v.showcase.Follow(v.editor.Draft.Layout())
	v.followGesture(s, listening && !v.panel.focused)
	v.drawStage(s)
	v.drawPanel(s, hints, game.Status.InCombat)
	if !v.IsOpen() {
		return
	}
	if !c.Input.Left.Down && c.Focused() == "" && len(c.Input.Held) == 0 && v.gesture.by != bySticks {
		v.editor.Draft.Release()
	}
	if v.hud.Chat.IsOpen(c.UI) {
		v.hud.DrawChat(root, game)
	}
	if v.dialog != nil {
		v.drawDialog(c)
	}
	if v.IsOpen() && !v.sheetIsOpen(c) {
		v.drawHints(s, hints)
	}
}

// title returns a widget's name for the player: "Progress bar" for progressBar.
func title(id hudlayout.WidgetID) string {
	var words strings.Builder
	for _, r := range id {
		if unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	return phrase.Capitalised(strings.Replace(words.String(), "xp ", "XP ", 1))
}
