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
}

func (f *frame) draw(screen kit.Canvas, v *View, top bool) {
	if f.Sized != nil {
		f.Size = f.Sized(v)
	}
	size := f.Size.Add(gmath.Vec{X: 2 * Margin, Y: titleHeight + 2*Margin})
	scale := min(1, screen.Size().X/size.X, screen.Size().Y/size.Y)
	half := screen.Size().Sub(size.Mulf(scale)).Mulf(0.5)
	corner := half.Add(half.Mul(f.place))
	c := screen.At(corner, scale)

	c.Plate(gmath.Rect{Max: size})
	c.Region("panel", gmath.Rect{Max: size})
	bar, titleColor := kit.Box(0, 0, size.X, titleHeight), kit.Muted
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
	c.Icon(f.Icon, kit.Box(Margin, 9, 20, 20), kit.Gold)
	c.Label(title, kit.Box(Margin+28, 0, size.X-Margin-68, titleHeight), kit.Style{Size: kit.HeadingSize, Bold: true, Color: titleColor})
	if c.IconButton("close", "icons/close.svg", "Close", kit.Box(size.X-32, 7, 24, 24)) {
		v.Desk.Close(f.Action)
	}
	f.Draw(c.At(gmath.Vec{X: Margin, Y: titleHeight + Margin}, 1), f.Size, v)
}

// DrawEmpty says, in the middle of r, why there is nothing to show.
func DrawEmpty(c kit.Canvas, r gmath.Rect, icon, title, advice string) {
	style := kit.Style{Color: kit.Muted, Align: kit.Centre}
	width := min(r.Width()-2*Margin, 320)
	at := r.Center().Sub(gmath.Vec{X: width, Y: 84 + c.ParagraphHeight(advice, width, style)}.Mulf(0.5))
	c.Icon(icon, kit.Box(at.X, at.Y, width, 48), kit.Edge)
	c.Label(title, kit.Box(at.X, at.Y+56, width, 22), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre})
	c.Paragraph(advice, at.Add(gmath.Vec{Y: 84}), width, style)
}

// DrawWell draws the sunken plate of a row or a group.
func DrawWell(c kit.Canvas, r gmath.Rect) { c.Fill(r, 8, kit.Alpha(kit.Night, 0.5)) }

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
