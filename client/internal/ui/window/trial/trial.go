// Package trial is the windows of a trial: the one with its rules and its table of
// the best, and the small one in which a pet is chosen before each wave.
package trial

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

const rowHeight, rowGap, prizeSide = 26, 2, 36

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
	head := func(c kit.Canvas, col *kit.Column) {
		c.Text(col, text, style)
		col.Skip(8)
		drawRewards(c, col, def, table, v)
		col.Skip(8)
	}
	col := kit.NewColumn(gmath.Rect{Max: size}, 6)
	drawFooter(c, col, def, v)
	if table != nil && table.Own.Rank > 0 {
		// The player's own row is pinned below the others, unless it is in sight without scrolling.
		inSight := int((col.Rest().Height()-c.HeightOf(size.X, rowGap, head))/(rowHeight+rowGap)) - 1
		if !slices.Contains(table.Top[:gmath.Clamp(inSight, 0, len(table.Top))], table.Own) {
			drawRow(c.Named("own"), col.Last(rowHeight), table.Own, v)
		}
	}
	c.Page("list", col.Rest(), rowGap, &b.scroll, func(c kit.Canvas, col *kit.Column) {
		head(c, col)
		drawTable(c.Named("list"), col, table, v)
	})
}

func drawRewards(c kit.Canvas, col *kit.Column, def *content.Trial, table *game.TrialTable, v *desk.View) {
	small, count := kit.Style{Size: kit.SmallSize, Color: kit.Muted}, len(def.Prizes)
	if def.GoldPerWave > 0 {
		count++
	}
	cells := col.Grid(count, prizeSide+58, prizeSide, 4)
	if def.GoldPerWave > 0 {
		row := kit.NewRow(cells[0], 6)
		desk.DrawCoin(c, kit.Middle(row.Next(16), 16, 16))
		c.Label(fmt.Sprint(def.GoldPerWave, " a wave"), row.Rest(), small)
		cells = cells[1:]
	}
	best := 0
	if table != nil {
		best = int(table.Own.Best.Waves)
	}
	for i, prize := range def.Prizes {
		row := kit.NewRow(cells[i], 5)
		slot := row.Next(prizeSide)
		desk.DrawWell(c, slot)
		desk.DrawStack(c, slot, protocol.Stack{Item: prize.Item, Count: int32(prize.Count)}, v)
		if item := v.Catalog.Items[prize.Item]; item != nil {
			c.Tooltip(c.Region(fmt.Sprint("prize", i), slot), fmt.Sprintf("%s × %d, the first time that you clear wave %d.", item.Name, prize.Count, prize.Wave))
		}
		label, style := fmt.Sprint("Wave ", prize.Wave), small
		if prize.Wave <= best {
			label, style.Color = "Won", kit.Leaf
		}
		c.Label(label, row.Rest(), style)
	}
}

func drawTable(c kit.Canvas, col *kit.Column, table *game.TrialTable, v *desk.View) {
	const emptyHeight = 140
	switch {
	case table == nil:
		c.Label("Reading the table…", col.Next(emptyHeight), kit.Style{Color: kit.Muted, Align: kit.Centre})
	case len(table.Rows()) == 0:
		desk.DrawEmpty(c, col.Next(emptyHeight), "icons/elite.svg", "Nobody has cleared a wave", "The table of the best is waiting for its first name.")
	default:
		heading := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted}
		desk.DrawCaption(c, "Pets", drawCells(c, col.Next(18), heading, "Rank", "Name", "Waves", "Time"))
		for i, row := range table.Top {
			drawRow(c.Named(fmt.Sprint("row", i)), col.Next(rowHeight), row, v)
		}
	}
}

// drawCells returns the last cell, which is for pets.
func drawCells(c kit.Canvas, r gmath.Rect, style kit.Style, rank, name, waves, time string) gmath.Rect {
	row, right := kit.NewRow(kit.Pad(r, 2, 0), 6), style
	right.Align = kit.Right
	c.FittedLabel(rank, row.Next(36), right)
	pets := row.Last(max(44, (r.Width()-300)*0.8))
	c.FittedLabel(time, row.Last(58), right)
	c.Label(waves, row.Last(42), right)
	c.FittedLabel(name, row.Rest(), style)
	return pets
}

func drawRow(c kit.Canvas, r gmath.Rect, row game.TrialRank, v *desk.View) {
	const side = rowHeight - 2
	desk.DrawWell(c, r)
	style := kit.Style{Color: kit.Paper}
	if row.Name == v.You.Name {
		style = kit.Style{Bold: true, Color: kit.Gold}
	}
	pets := drawCells(c, r, style, fmt.Sprint(row.Rank), row.Name, fmt.Sprint(row.Best.Waves), notice.Stopwatch(row.Best.Millis))
	kinds := row.Best.Kinds()
	shown := kinds[:min(len(kinds), int(2*pets.Width()/side)-1)] // none is more than half hidden
	portraits := kit.NewRow(kit.Pad(pets, 0, 1), min(2, (pets.Width()-side)/float64(max(1, len(shown)-1))-side))
	for _, id := range shown {
		depict.Portrait(c, art.LookOfEntity(v.Catalog, id), portraits.Next(side), kit.Edge)
	}
	c.StyledTooltip(c.Region("pets", r), func() (lines []kit.TipLine) {
		for _, id := range kinds {
			lines = append(lines, kit.TipLine{Text: cmp.Or(v.Catalog.Entities[id].Name, string(id))})
		}
		return lines
	})
}

// drawFooter has the next step, or what stands in its way. The server has the last word.
func drawFooter(c kit.Canvas, col *kit.Column, def *content.Trial, v *desk.View) {
	style := kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	if v.Trial.Run.Wave > 0 {
		button := desk.TakeFooter(c, col, "The waves that you have cleared count, however the run ends.", style)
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
	button := desk.TakeFooter(c, col, cmp.Or(obstacle, fmt.Sprintf("For one player of level %d or above, and their pets.", def.Level)), style)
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
