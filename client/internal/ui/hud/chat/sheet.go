package chat

import (
	"slices"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// On a handheld layout the chat is a button and a few lines that fade. The button opens a sheet with all the rest.

const (
	// lineTime is how long a line stays over the world, the last fadeTime of it fading.
	lineTime, fadeTime = 9 * time.Second, time.Second
	sheetWidth         = 640
	// wideSheet is the width from which the tools lie beside the field, which leaves the log some room above a keyboard.
	wideSheet = 520
)

// SheetOpen reports whether the sheet is up.
func (ch *Chat) SheetOpen() bool { return ch.sheet }

// CloseSheet takes the sheet down. What has been typed is kept.
func (ch *Chat) CloseSheet(ui *kit.UI) {
	if ch.sheet = false; ch.IsOpen(ui) {
		ui.Blur()
	}
}

// ForgetSheet is for a layout that has no sheet, so that none opens on a change to one that has.
func (ch *Chat) ForgetSheet() { ch.sheet = false }

// DrawBrief draws the button and the newest lines, which take no taps. With fade unset they stay.
func (ch *Chat) DrawBrief(c kit.Canvas, size gmath.Vec, fade bool, v Game) {
	const side = kit.TouchTarget
	ch.lines = ch.lines[max(0, len(ch.lines)-2*maxChatLines):] // an open log drops its own, and keeps its place
	button, room := kit.Box(0, size.Y-side, side, side), gmath.Rect{Max: size}
	if size.Y < 2*side {
		room.Min.X = side + 4
	} else {
		room.Max.Y -= side + 4
	}
	response := c.Clickable("open", button)
	c.Fill(button, side, kit.Alpha(kit.Slate, 0.86))
	c.Outline(button, side, 1.5, kit.Alpha(kit.Paper, 0.55))
	c.Icon("icons/talk.svg", kit.Inset(button, 11), kit.White)
	c.Label(v.Keys.Label(keymap.Chat), kit.NewColumn(button, 0).Next(12), kit.Style{Size: 11, Bold: true, Outlined: true, Align: kit.Centre})
	if response.Clicked {
		ch.sheet, ch.scroll.AtEnd = true, true
	}
	for i := len(ch.lines) - 1; i >= 0 && ch.lines[i].shown.IsZero(); i-- {
		ch.lines[i].shown = c.Now
	}
	col, style := kit.NewColumn(room, 0), kit.Style{Size: kit.SmallSize}
	for i, line := range slices.Backward(ch.lines) {
		left, indent := lineTime, 4+line.indent()
		if fade {
			left -= c.Now.Sub(line.shown)
		}
		rows, free := c.Wrap(line.text, room.Width()-indent-4, style), int((col.Rest().Height()+0.5)/style.LineHeight())
		if left <= 0 || len(rows) > free && i < len(ch.lines)-1 {
			break
		}
		if style.Color = line.color; len(rows) > free && free > 0 { // the sheet has the rest
			last := rows[free-1]
			rows = append(rows[:free-1:free-1], last[:max(0, strings.LastIndexByte(last, ' '))]+"…")
		}
		c, block := c.Faded(float64(left)/float64(fadeTime)), kit.NewColumn(col.Last(float64(len(rows))*style.LineHeight()), 0)
		for n, text := range rows {
			r := block.Next(style.LineHeight())
			r.Max.X = r.Min.X + indent + c.Measure(text, style) + 4
			if c.Fill(r, 4, kit.Alpha(kit.Night, 0.6)); line.fromMob && n == 0 {
				c.Icon("icons/talk.svg", kit.Inset(kit.NewRow(r, 0).Next(indent), 2.5), kit.Gold)
			}
			r.Min.X += indent
			c.Label(text, r, style)
		}
	}
}

// DrawSheet draws the log and the field over as much of the screen as an on-screen keyboard leaves.
func (ch *Chat) DrawSheet(c kit.Canvas, v Game) {
	const gap, side = 6, kit.TouchTarget
	room := gmath.Rect{Max: c.Size()}
	if covered := c.Input.Covered - c.Input.Notches.BottomRight.Y; covered > 0 {
		room.Max.Y -= c.Logical(gmath.Rect{Max: gmath.Vec{Y: covered}}).Height()
	}
	room = kit.Inset(room, gap)
	panel := kit.Middle(room, min(room.Width(), sheetWidth), room.Height())
	c.Modal()
	c.Panel("panel", panel)
	col := kit.NewColumn(kit.Inset(panel, gap), gap)
	entry := kit.NewRow(col.Last(side), gap)
	tools := entry
	if panel.Width() < wideSheet {
		tools = col.Row(side, gap)
		c.Label("Chat", kit.Pad(tools.Rest(), gap, 0), kit.Style{Size: 17, Bold: true, Color: kit.Gold})
	}
	closed := c.IconButton("close", "icons/close.svg", "Close", tools.Last(side))
	drawEmotes(c, tools.Last(side), v)
	log, send := kit.Pad(col.Rest(), 4, 0), entry.Last(64)
	ch.drawLog(c, log, v)

	ch.field.Placeholder = "Say something, or /help"
	ch.field.OnStroke = func(s input.Stroke) { ch.handleKey(c, s.Key, log.Height(), v) }
	entered := c.TextField("input", ch.drawChannel(c, entry.Rest(), v), &ch.field)
	sent := c.Button("send", "Send", send, kit.Main)
	if c.OpensKeyboard(send, false); entered || sent {
		c.Focus("input")
		ch.send(v)
	}
	// A player with keys or a gamepad is back in the game at once, as on the desktop.
	if closed || c.Struck("Escape") || entered && !c.Input.Fingers {
		c.UseUpStrokes()
		ch.CloseSheet(c.UI)
	}
}
