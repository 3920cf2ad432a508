package desk

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	titleHeight = 38
	// Margin is the space around a window's contents.
	Margin = 12
)

// frame is a Window on the desk.
type frame struct {
	Window
	name string
	// place is as Home: a share of the free room, so no screen size can lose the window.
	place gmath.Vec
	// grip is where the title is held, from the window's corner.
	grip    gmath.Vec
	wasOpen bool
	// yielded is set while the game keeps the focus, though this is the top window.
	yielded bool
}

// Roomy returns the size that contents want if they want size for a mouse.
func Roomy(c kit.Canvas, size gmath.Vec) gmath.Vec {
	if c.Input.Fingers {
		return size.Mul(gmath.Vec{X: 1.2, Y: 1.35})
	}
	return size
}

// fit returns the size of the contents. On a phone, those that do not fit as they are take all the room.
func (f *frame) fit(c kit.Canvas, room gmath.Vec, v *View) gmath.Vec {
	size := Roomy(c, f.Size)
	if f.Sized != nil {
		size = f.Sized(c, room, v)
	}
	if c.Compact() && (size.X > room.X || size.Y > room.Y) {
		return room
	}
	return gmath.Vec{X: min(size.X, room.X), Y: min(size.Y, room.Y)}
}

func (f *frame) draw(screen kit.Canvas, v *View, top bool) {
	barHeight, closeSide := screen.Target(titleHeight-6)+6, screen.Target(24)
	chrome := gmath.Vec{X: 2 * Margin, Y: barHeight + 2*Margin}
	contents := f.fit(screen, screen.Size().Sub(chrome), v)
	size := contents.Add(chrome)
	half := screen.Size().Sub(size).Mulf(0.5)
	corner := half.Add(half.Mul(f.place))
	c := screen.At(corner, 1)

	if half.Len() < 1 {
		screen.Root().Fill(screen.Glass(), 0, kit.Slate)
	} else {
		c.Plate(gmath.Rect{Max: size})
	}
	c.Region("panel", gmath.Rect{Max: size})
	bar, titleColor := kit.NewColumn(gmath.Rect{Max: size}, 0).Next(barHeight), kit.Muted
	if top {
		titleColor = kit.Paper
	}
	c.Fill(kit.Inset(bar, 3), 8, kit.Alpha(kit.Plum, 0.75))
	if c.Region("title", bar).Held {
		if c.Input.Left.Pressed {
			f.grip = screen.Cursor().Sub(corner)
		}
		off := screen.Cursor().Sub(f.grip).Sub(half)
		f.place = gmath.Vec{X: gmath.Clamp(off.X/max(1, half.X), -1, 1), Y: gmath.Clamp(off.Y/max(1, half.Y), -1, 1)}
	}
	title := f.Title
	if f.Heading != nil {
		title = f.Heading(v)
	}
	row := kit.NewRow(kit.Pad(bar, Margin, 0), 8)
	c.Icon(f.Icon, kit.Middle(row.Next(20), 20, 20), kit.Gold)
	closer := kit.Middle(kit.NewRow(kit.Pad(bar, (barHeight-closeSide)/2, 0), 0).Last(closeSide), closeSide, closeSide)
	row.Last(closeSide - 8)
	c.Label(title, row.Rest(), kit.Style{Size: kit.HeadingSize, Bold: true, Color: titleColor})
	if c.IconButton("close", "icons/close.svg", "Close", closer) {
		v.Desk.Close(f.Action)
	}
	f.Draw(c.At(gmath.Vec{X: Margin, Y: barHeight + Margin}, 1), contents, v)
}

// DrawEmpty says, in the middle of r, why there is nothing to show.
func DrawEmpty(c kit.Canvas, r gmath.Rect, icon, title, advice string) {
	style := kit.Style{Color: kit.Muted, Align: kit.Centre}
	width := min(r.Width()-2*Margin, 320)
	col := kit.NewColumn(kit.Middle(r, width, 84+c.ParagraphHeight(advice, width, style)), 7)
	c.Icon(icon, col.Next(48), kit.Edge)
	c.Label(title, col.Next(22), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre})
	c.Text(col, advice, style)
}

// DrawWell draws the sunken plate of a row or a group.
func DrawWell(c kit.Canvas, r gmath.Rect) { c.Fill(r, 8, kit.Alpha(kit.Night, 0.5)) }

// DrawGroup takes a well from a column, as high as the rows that it holds. They are measured by HeightOf.
func DrawGroup(c kit.Canvas, col *kit.Column, rows kit.Rows) {
	const padding, gap = 10, 6
	r := col.Next(c.HeightOf(col.Width()-2*padding, gap, rows) + 2*padding)
	DrawWell(c, r)
	rows(c, kit.NewColumn(kit.Inset(r, padding), gap))
}

// Enabled returns emphasis, or Disabled unless on.
func Enabled(on bool, emphasis kit.Emphasis) kit.Emphasis {
	if on {
		return emphasis
	}
	return kit.Disabled
}

// DrawCaption heads a group of controls.
func DrawCaption(c kit.Canvas, text string, r gmath.Rect) {
	c.Label(text, r, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
}
