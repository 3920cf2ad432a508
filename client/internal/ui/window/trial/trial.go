// Package trial is the windows of a trial: the one with its rules and its table of
// the best, and the small one in which a pet is chosen before each wave.
package trial

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	rowPitch    = 28
	footer      = 42
	prizeSide   = 36
	buttonWidth = 130
	// petsLeft is where a row's pets begin.
	petsLeft = 320
)

type board struct {
	// shown is the last showing that was acted on. Its result is old news once another run has begun.
	shown  *game.TrialShown
	result string
	// asked is set once the table has been asked for since the window opened.
	asked, running bool
	scroll         kit.Scroll
}

// Window returns the window of a trial, which the server opens.
func Window() desk.Window {
	b := &board{}
	return desk.Window{
		Action: hud.TrialWindow, Icon: "icons/elite.svg", Size: gmath.Vec{X: 520, Y: 470}, Home: gmath.Vec{Y: -0.2}, Watch: b.watch, Draw: b.draw,
		Heading: func(v *desk.View) string {
			if def := trialIn(v); def != nil {
				return def.Name
			}
			return "Trial"
		},
	}
}

// trialIn returns the trial that the window is about, or nil.
func trialIn(v *desk.View) *content.Trial {
	id := v.Trial.Run.Trial
	if v.Trial.Shown != nil {
		id = cmp.Or(id, v.Trial.Shown.Trial)
	}
	return v.Catalog.Trials[id]
}

func (b *board) watch(v *desk.View) {
	def, running := trialIn(v), v.Trial.Run.Wave > 0
	switch {
	case def == nil || v.Session.Phase == replica.Reconnecting:
		v.Desk.Close(hud.TrialWindow)
	case running && !b.running:
		b.result = ""
		v.Desk.Close(hud.TrialWindow)
	case v.Trial.Shown != b.shown && v.Trial.Shown != nil:
		b.result, b.asked = v.Trial.Shown.Result, false
		v.Desk.Open(hud.TrialWindow)
	}
	b.shown, b.running = v.Trial.Shown, running
	open := v.Desk.IsOpen(hud.TrialWindow)
	if open && !b.asked {
		v.Do.Send(&game.TrialOrder{Verb: game.TrialTop, Trial: def.ID})
	}
	b.asked = open
}

func (b *board) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	def := trialIn(v)
	if def == nil {
		return
	}
	var table *game.TrialTable
	if v.Trial.Table != nil && v.Trial.Table.Trial == def.ID {
		table = v.Trial.Table
	}
	text, style := def.Description, kit.Style{Color: kit.Paper}
	if b.result != "" {
		text, style = b.result, kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Gold}
	}
	// A long description gives way to the table.
	y := min(c.ParagraphHeight(text, size.X, style), size.Y/3)
	c.Clipped(kit.Box(0, 0, size.X, y)).Paragraph(text, gmath.Vec{}, size.X, style)
	y += 10
	if def.GoldPerWave > 0 || len(def.Prizes) > 0 {
		drawRewards(c, kit.Box(0, y, size.X, prizeSide), def, v)
		y += prizeSide + 10
	}
	b.drawTable(c, kit.Box(0, y, size.X, size.Y-y-footer), table, v)
	drawFooter(c, kit.Box(0, size.Y-32, size.X, 32), def, v)
}

// drawRewards shows as many prizes as fit, and leaves out those already won first.
func drawRewards(c kit.Canvas, r gmath.Rect, def *content.Trial, v *desk.View) {
	const pitch = prizeSide + 62
	small := kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	if def.GoldPerWave > 0 {
		desk.DrawCoin(c, kit.Box(0, r.Center().Y-8, 16, 16))
		r.Min.X = 22
		r.Min.X += 14 + c.Label(fmt.Sprint(def.GoldPerWave, " a wave"), r, small)
	}
	best := 0
	if table := v.Trial.Table; table != nil && table.Trial == def.ID {
		best = int(table.Own.Best.Waves)
	}
	prizes, fit := def.Prizes, int(r.Width()/pitch)
	for len(prizes) > fit && prizes[0].Wave <= best {
		prizes = prizes[1:]
	}
	for i, prize := range prizes[:min(len(prizes), fit)] {
		slot := kit.Box(r.Min.X+float64(i)*pitch, r.Min.Y, prizeSide, prizeSide)
		desk.DrawWell(c, slot)
		desk.DrawStack(c, slot, protocol.Stack{Item: prize.Item, Count: int32(prize.Count)}, v)
		if item := v.Catalog.Items[prize.Item]; item != nil {
			c.Tooltip(c.Region(fmt.Sprint("prize", i), slot), fmt.Sprintf("%s × %d, the first time that you clear wave %d.", item.Name, prize.Count, prize.Wave))
		}
		label, style := fmt.Sprint("Wave ", prize.Wave), small
		if prize.Wave <= best {
			label, style.Color = "Won", kit.Leaf
		}
		c.Label(label, kit.Box(slot.Max.X+5, r.Min.Y, pitch-prizeSide-5, prizeSide), style)
	}
}

func (b *board) drawTable(c kit.Canvas, r gmath.Rect, table *game.TrialTable, v *desk.View) {
	switch {
	case table == nil:
		c.Label("Reading the table…", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	case len(table.Rows()) == 0:
		desk.DrawEmpty(c, r, "icons/elite.svg", "Nobody has cleared a wave", "The table of the best is waiting for its first name.")
		return
	}
	width, heading := r.Width()-kit.ScrollbarWidth, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted}
	drawCells(c.At(r.Min, 1), 18, heading, "Rank", "Name", "Waves", "Time")
	desk.DrawCaption(c, "Pets", kit.Box(petsLeft, r.Min.Y, 60, 18))
	r.Min.Y += 20
	// The player's own row is pinned below the others, unless it is in sight without scrolling.
	if inSight := min(len(table.Top), int(r.Height()/rowPitch)); table.Own.Rank > 0 && !slices.Contains(table.Top[:inSight], table.Own) {
		r.Max.Y -= rowPitch + 4
		drawRow(c.Named("own").At(gmath.Vec{Y: r.Max.Y + 6}, 1), width, table.Own, v)
	}
	list := c.ScrollArea("list", r, float64(len(table.Top))*rowPitch, &b.scroll)
	for i, row := range table.Top {
		drawRow(list.Named(fmt.Sprint("row", i)).At(gmath.Vec{Y: float64(i) * rowPitch}, 1), width, row, v)
	}
}

func drawCells(c kit.Canvas, height float64, style kit.Style, rank, name, waves, time string) {
	hud.DrawFitted(c, name, kit.Box(62, 0, 130, height), style)
	style.Align = kit.Right
	hud.DrawFitted(c, rank, kit.Box(2, 0, 48, height), style)
	c.Label(waves, kit.Box(192, 0, 46, height), style)
	c.Label(time, kit.Box(242, 0, 64, height), style)
}

func drawRow(c kit.Canvas, width float64, row game.TrialRank, v *desk.View) {
	const height, side = rowPitch - 2, rowPitch - 4
	desk.DrawWell(c, kit.Box(0, 0, width, height))
	style := kit.Style{Color: kit.Paper}
	if row.Name == v.You.Name {
		style = kit.Style{Bold: true, Color: kit.Gold}
	}
	drawCells(c, height, style, fmt.Sprint(row.Rank), row.Name, fmt.Sprint(row.Best.Waves), notice.Stopwatch(row.Best.Millis))
	kinds := row.Best.Kinds()
	pitch := min(side+2, (width-petsLeft-side-4)/float64(max(1, len(kinds)-1)))
	for i, id := range kinds {
		portrait := kit.Box(petsLeft+float64(i)*pitch, 1, side, side)
		hud.Portrait(c, art.LookOfEntity(v.Catalog, id), portrait, kit.Edge)
		c.Tooltip(c.Region(fmt.Sprint("pet", i), portrait), cmp.Or(v.Catalog.Entities[id].Name, string(id)))
	}
}

// drawFooter has the next step, or what stands in its way. The server has the last word.
func drawFooter(c kit.Canvas, r gmath.Rect, def *content.Trial, v *desk.View) {
	button := kit.Box(r.Max.X-buttonWidth, r.Min.Y, buttonWidth, r.Height())
	r.Max.X = button.Min.X - 8
	style := kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	if v.Trial.Run.Wave > 0 {
		hud.DrawFitted(c, "The waves that you have cleared count, however the run ends.", r, style)
		desk.SendButton(c, "stop", "Give up", button, kit.Ordinary, &game.TrialOrder{Verb: game.TrialStop}, v)
		return
	}
	inside, obstacle := v.Map.Room(def.Room) != nil, ""
	switch {
	case int(v.You.Level) < def.Level:
		obstacle = fmt.Sprintf("Come back at level %d.", def.Level)
	case len(v.Party.Members) > 0:
		obstacle = "It is for one player. Leave your party first."
	case !inside && def.Keeper == "":
		obstacle = "Find the way there on foot."
	case !inside && !keeperNear(def, v):
		obstacle = "To enter, stand by the " + v.Catalog.Entities[def.Keeper].Name + "."
	}
	if obstacle != "" {
		style.Color = kit.Amber
	}
	hud.DrawFitted(c, cmp.Or(obstacle, fmt.Sprintf("For one player of level %d or above, and their pets.", def.Level)), r, style)
	if emphasis := desk.Enabled(obstacle == "", kit.Main); inside {
		desk.SendButton(c, "start", "Begin", button, emphasis, &game.TrialOrder{Verb: game.TrialStart}, v)
	} else {
		desk.SendButton(c, "enter", "Enter", button, emphasis, &game.TrialOrder{Verb: game.TrialEnter, Trial: def.ID}, v)
	}
}

func keeperNear(def *content.Trial, v *desk.View) bool {
	for i := range v.Entities {
		if e := &v.Entities[i]; e.Entity == def.Keeper && e.Pos.DistanceTo(v.You.Pos) <= v.Catalog.Rules.TalkRange {
			return true
		}
	}
	return false
}
