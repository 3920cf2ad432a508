// Package chat is the HUD's log of lines, and its field for saying things.
package chat

import (
	"image/color"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// ID names the widget in layouts.
	ID = "chat"
	// chatField is the full name of the control that holds what is being typed.
	chatField = ID + ".input"

	maxChatLines  = 300
	maxHistory    = 50
	maxLineLength = 500
	entryHeight   = 26
	// mobIndent is the room for the mark beside a mob's speech.
	mobIndent = 20
)

// Chat is the log of lines, and the field for saying things.
type Chat struct {
	// Layouts are the names that Tab completes after /layout.
	Layouts []string
	// Intercept, if set, sees each line first, and reports whether it has dealt with it.
	Intercept func(line string) bool

	lines  []chatLine
	scroll kit.Scroll
	field  kit.Field
	// history is what was sent, oldest first. recalled counts back into it, and
	// draft is what was typed before the first step back.
	history    []string
	recalled   int
	draft      string
	completion completion
	// partyChosen sends plain lines to the party.
	partyChosen bool
	// sheet is set while a handheld layout should show the whole chat.
	sheet bool
}

// Game is all that the chat reads and does.
type Game struct {
	*replica.Snapshot
	Keys keymap.Map
	// Say takes a typed line.
	Say func(line string)
	// OpenMenu takes the name of a player who has been clicked.
	OpenMenu func(name string)
}

type chatLine struct {
	text    string
	color   color.NRGBA
	fromMob bool
	// player is whose name stands in the text, after lead. It is empty for nobody's.
	player, lead string
	// shown is the first frame that could draw it among the lines that fade.
	shown time.Time
}

func (l chatLine) indent() float64 {
	if l.fromMob {
		return mobIndent
	}
	return 0
}

func (l chatLine) height(c kit.Canvas, width float64) float64 {
	return c.ParagraphHeight(l.text, width-l.indent(), kit.Style{})
}

// draw returns the line's height. A mob's speech has a plate and a mark, which
// nothing that a player types can produce, however it wraps.
func (l chatLine) draw(c kit.Canvas, top, width float64) float64 {
	style := kit.Style{Color: l.color}
	if l.fromMob {
		c.Fill(kit.Box(0, top+0.5, width, l.height(c, width)-1), 4, kit.Plum)
		c.Icon("icons/talk.svg", kit.Inset(kit.Box(0, top, mobIndent, style.LineHeight()), 2.5), kit.Gold)
	}
	return c.Paragraph(l.text, gmath.Vec{X: l.indent(), Y: top}, width-l.indent(), style)
}

// New returns an empty chat.
func New() *Chat {
	return &Chat{scroll: kit.Scroll{AtEnd: true}, field: kit.Field{Limit: maxLineLength}}
}

// IsOpen reports whether the chat has the keyboard.
func (*Chat) IsOpen(ui *kit.UI) bool { return ui.Focused() == chatField }

// Open gives the chat the keyboard. A start other than "" replaces an unsent line.
func (ch *Chat) Open(root kit.Canvas, start string) {
	ch.sheet = true
	root.Focus(chatField)
	root.OfferPadKeyboard()
	if start != "" {
		ch.field.SetText(start)
	}
}

// Lines returns the log, oldest first.
func (ch *Chat) Lines() []string {
	lines := make([]string, len(ch.lines))
	for i, line := range ch.lines {
		lines[i] = line.text
	}
	return lines
}

// Typed returns the line that has not been sent yet.
func (ch *Chat) Typed() string { return ch.field.Text() }

// Add puts a line at the end of the log.
func (ch *Chat) Add(line protocol.Line) {
	if line.Voice == game.VoiceParty {
		ch.lines = append(ch.lines, partyChatLine(line))
		return
	}
	player := line.From
	if line.FromMob {
		player = ""
	}
	tint := colorOf(line.Voice)
	if line.Emote {
		tint, line.From, line.Text = kit.Leaf, typeset.Isolate(line.From), game.EmoteLine(typeset.Isolate(line.Words()), line.Gesture).Text
	} else if line.String() != line.Text { // somebody's words, with their name before them
		line.From, line.Text = typeset.Isolate(line.From), typeset.Isolate(line.Text)
	}
	text := line.String()
	if line.FromMob && line.Voice == protocol.VoiceSay {
		text = line.From + " says: " + line.Text // a player's name has no space
	}
	ch.lines = append(ch.lines, chatLine{text: text, color: tint, fromMob: line.FromMob, player: player, lead: leadOf(line)})
}

// leadOf returns what stands before the speaker's name in a line.
func leadOf(line protocol.Line) string {
	line.From = "\n" // which "[World]" cannot hold, as it could a name
	lead, _, _ := strings.Cut(line.String(), line.From)
	return lead
}

// drawName makes the speaker's name a link, and reports whether it was clicked.
func (l chatLine) drawName(c kit.Canvas, top, width float64) bool {
	var style kit.Style
	r := kit.Box(c.Measure(l.lead, style), top, c.Measure(l.player, style), style.LineHeight())
	r.Max.X = min(r.Max.X, width)
	response := c.Region("from."+l.player, r)
	if response.Hovered && r.Contains(c.Cursor()) {
		c.SetCursor(ebiten.CursorShapePointer)
		c.Fill(kit.Box(r.Min.X, r.Max.Y-2, r.Width(), 1), 0, l.color)
	}
	return response.Clicked || response.RightClicked
}

func colorOf(voice protocol.Voice) color.NRGBA {
	switch voice {
	case protocol.VoiceRefusal:
		return kit.Danger
	case protocol.VoiceReward:
		return kit.Gold
	case protocol.VoiceTaming:
		return kit.Teal
	case protocol.VoiceCombat:
		return kit.Muted
	case protocol.VoiceSay:
		return kit.White
	case protocol.VoiceYell:
		return kit.Amber
	case protocol.VoiceStory:
		return kit.Lilac
	case protocol.VoiceWorld:
		return kit.Sky
	case protocol.VoiceWhisper, protocol.VoiceWhisperSent:
		return kit.Rose
	default:
		return kit.Paper
	}
}

// Draw draws the chat from the canvas's origin.
func (ch *Chat) Draw(c kit.Canvas, size gmath.Vec, v Game) {
	c.Panel("panel", gmath.Rect{Max: size})
	foot := kit.NewRow(kit.NewColumn(kit.Inset(gmath.Rect{Max: size}, 8), 0).Last(entryHeight), 4)
	log := kit.Margins(gmath.Rect{Max: size}, 12, 7, 4, entryHeight+13)
	ch.field.Placeholder = ""
	ch.field.OnStroke = func(s input.Stroke) { ch.handleKey(c, s.Key, log.Height(), v) }
	if key := v.Keys.Label(keymap.Chat); key != "" && !ch.IsOpen(c.UI) {
		ch.field.Placeholder = key + " to chat, or /help"
	}
	ch.drawLog(c, log, v)
	drawEmotes(c, foot.Last(entryHeight), v)
	if c.TextField("input", ch.drawChannel(c, foot.Rest(), v), &ch.field) {
		ch.send(v)
		c.Blur()
	}
}

func drawEmotes(c kit.Canvas, r gmath.Rect, v Game) {
	if c.IconButton("emotes", "icons/emote.svg", "Emotes, and your appearance", r) {
		v.OpenMenu(v.You.Name)
	}
}

// drawLog follows the newest line unless the player has scrolled back.
func (ch *Chat) drawLog(c kit.Canvas, r gmath.Rect, v Game) {
	var style kit.Style
	width := r.Width() - kit.ScrollbarWidth
	for ; len(ch.lines) > maxChatLines; ch.lines = ch.lines[1:] {
		ch.scroll.Offset -= ch.lines[0].height(c, width)
	}
	// Whole lines only, so that the top one is not cut through.
	r.Min.Y = r.Max.Y - float64(int(r.Height()/style.LineHeight()))*style.LineHeight()
	height := 0.0
	for _, line := range ch.lines {
		height += line.height(c, width)
	}
	if ch.scroll.AtEnd {
		ch.scroll.Offset = max(0, height-r.Height())
	}
	page, y := c.ScrollArea("log", r, height, &ch.scroll), 0.0
	for _, line := range ch.lines {
		middle := y + style.LineHeight()/2 - ch.scroll.Offset
		if line.player != "" && middle > 0 && middle < r.Height() && line.drawName(page, y, width) {
			v.OpenMenu(line.player)
		}
		y += line.draw(page, y, width)
	}
}

func (ch *Chat) handleKey(c kit.Canvas, key keymap.Key, pageHeight float64, v Game) {
	switch key {
	case "ArrowUp":
		ch.recall(ch.recalled + 1)
	case "ArrowDown":
		ch.recall(ch.recalled - 1)
	case "PageUp":
		ch.scroll = kit.Scroll{Offset: ch.scroll.Offset - pageHeight}
	case "PageDown":
		ch.scroll.Offset += pageHeight
	case "Tab":
		ch.completion.game = v.Snapshot
		ch.completion.layouts, ch.completion.role = ch.Layouts, v.Session.Role
		ch.field.SetText(ch.completion.next(ch.field.Text(), v.Roster.Pets))
	case "Escape":
		ch.close()
		ch.CloseSheet(c.UI)
	}
}

func (ch *Chat) recall(steps int) {
	if steps < 0 || steps > len(ch.history) {
		return
	}
	if ch.recalled == 0 {
		ch.draft = ch.field.Text()
	}
	if ch.recalled = steps; steps == 0 {
		ch.field.SetText(ch.draft)
	} else {
		ch.field.SetText(ch.history[len(ch.history)-steps])
	}
}

func (ch *Chat) send(v Game) {
	if text := strings.TrimSpace(ch.field.Text()); text != "" {
		if taken := ch.Intercept != nil && ch.Intercept(text); !taken {
			v.Say(ch.addressed(text))
		}
		ch.history = append(slices.DeleteFunc(ch.history, func(old string) bool { return old == text }), text)
		ch.history = ch.history[max(0, len(ch.history)-maxHistory):]
		ch.scroll.AtEnd = true
	}
	ch.close()
}

func (ch *Chat) close() {
	ch.field.SetText("")
	ch.recalled = 0
}
