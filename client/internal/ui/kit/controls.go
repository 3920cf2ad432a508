package kit

import (
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// Response is what the player is doing to a control.
type Response struct {
	Hovered bool
	// Held is set from a press on the control until the release, wherever the cursor goes.
	Held bool
	// Clicked is a press and release on it, or Enter or Space while it is Focused.
	Clicked bool
	// RightClicked is a press of the other button on it.
	RightClicked bool
	Focused      bool
	// index is one more than the control's place in the frame's list.
	index int
}

// Region makes r take the mouse from whatever is under it, and draws nothing.
func (c Canvas) Region(name string, r gmath.Rect) Response { return c.register(name, r, false) }

// Clickable is a Region that the keyboard can reach too.
func (c Canvas) Clickable(name string, r gmath.Rect) Response {
	response := c.register(name, r, true)
	if response.Hovered {
		c.cursor = ebiten.CursorShapePointer
	}
	if response.Focused {
		c.ring(r)
		if c.Struck("Enter") || c.Struck("Space") {
			response.Clicked = true
			c.UseUpStrokes()
		}
	}
	return response
}

func (c Canvas) register(name string, r gmath.Rect, focusable bool) Response {
	name = c.prefix + name
	control := Control{Name: name, Area: c.visible(r), placed: c.place(r), subject: c.subject, focusable: focusable}
	c.controls = append(c.controls, control)
	c.openers = slices.DeleteFunc(c.openers, func(o input.Opener) bool { return control.Area.ContainsRect(o.Area) })
	hovered, held := c.hot == name, c.pressed == control.identity()
	response := Response{
		Hovered: hovered, Held: held, Focused: c.focus == name,
		index:   len(c.controls),
		Clicked: hovered && held && c.Input.Left.Released && !c.dropped, RightClicked: hovered && c.Input.Right.Pressed,
	}
	c.respondToFingers(&control, &response)
	return response
}

// HoveredWithin reports whether the cursor is on a control of this canvas.
func (c Canvas) HoveredWithin() bool { return strings.HasPrefix(c.hot, c.prefix) }

// PressedWithin reports whether a mouse button has just gone down on a control
// that is named under this canvas.
func (c Canvas) PressedWithin() bool {
	return (c.Input.Left.Pressed || c.Input.Right.Pressed) && strings.HasPrefix(c.hot, c.prefix)
}

// Modal shades the screen, and puts all that was described before out of reach.
func (c Canvas) Modal() {
	glass := c.root
	glass.reach = glass.clip
	c.controls, c.lines, c.openers = c.controls[:0], c.lines[:0], nil
	glass.Region(c.prefix+"shade", c.Glass())
	glass.Fill(c.Glass(), 0, Alpha(Night, 0.55))
	c.HoldFocus()
}

// Panel draws the plate that widgets and windows stand on. It takes the mouse.
func (c Canvas) Panel(name string, r gmath.Rect) Response {
	c.Plate(r)
	return c.Region(name, r)
}

// Plate is a Panel that lets the mouse through. It is opaque, so the world under it is not drawn.
func (c Canvas) Plate(r gmath.Rect) {
	c.Outline(Inset(r, -2).Add(gmath.Vec{Y: 1}), panelRadius+2, 4, Alpha(Night, 0.22))
	c.Fill(r, panelRadius, Slate)
	c.Outline(r, panelRadius, 1.5, Edge)
}

// Bar draws a gauge that is filled to a share from 0 to 1, with a caption on it.
func (c Canvas) Bar(r gmath.Rect, share float64, tint color.NRGBA, caption string) {
	radius := min(5, r.Height()/2)
	c.Fill(r, radius, Night)
	if inner := Inset(r, 1); share > 0 {
		inner.Max.X = inner.Min.X + max(inner.Width()*min(share, 1), 2)
		c.Fill(inner, radius-1, tint)
		if inner.Height() >= 8 {
			c.Fill(Box(inner.Min.X+2, inner.Min.Y+1.5, inner.Width()-4, inner.Height()*0.28), 2, Alpha(White, 0.22))
		}
	}
	c.Label(caption, r, Style{Size: min(SmallSize, r.Height()-2), Bold: true, Outlined: true, Align: Centre})
}

// Emphasis is how much a button stands out.
type Emphasis uint8

// The emphases.
const (
	Ordinary Emphasis = iota
	Main
	Disabled
	// Grave is for what cannot be undone.
	Grave
)

// Button draws a button and reports whether it was used. With another label it
// is another button, as with About.
func (c Canvas) Button(name, label string, r gmath.Rect, emphasis Emphasis) bool {
	response := c.About(label).ButtonFace(name, r, emphasis)
	c.ButtonLabel(label, r, emphasis)
	return response.Clicked
}

// ButtonLabel writes on a ButtonFace as Button does.
func (c Canvas) ButtonLabel(label string, r gmath.Rect, emphasis Emphasis) {
	style := Style{Size: min(HeadingSize, r.Height()*0.58), Bold: true, Align: Centre}
	if emphasis == Disabled {
		style.Color = Muted
	}
	c.Label(label, Inset(r, 4), style)
}

// ButtonWidth returns the least width of a Button that shows the whole of a label.
func (c Canvas) ButtonWidth(label string) float64 {
	return c.Target(c.Measure(label, Style{Size: HeadingSize, Bold: true}) + 20)
}

// ButtonFace is a button on which the caller draws.
func (c Canvas) ButtonFace(name string, r gmath.Rect, emphasis Emphasis) Response {
	if emphasis == Disabled {
		c.Fill(r, controlRadius, Alpha(Plum, 0.5))
		c.Outline(r, controlRadius, 1.5, Alpha(Edge, 0.6))
		spot := c.Spot(name, r)
		c.controls[spot.index-1].disabled = true
		return Response{Hovered: spot.Hovered, index: spot.index}
	}
	fill, rim := Plum, Edge
	switch emphasis {
	case Main:
		fill, rim = Jade, Teal
	case Grave:
		fill, rim = Brick, Danger
	}
	response := c.Clickable(name, r)
	c.controls[response.index-1].main = emphasis == Main
	c.Fill(r, controlRadius, fill)
	switch {
	case response.Hovered && response.Held:
		c.Fill(r, controlRadius, Alpha(Night, 0.25))
	case response.Hovered:
		c.Fill(r, controlRadius, Alpha(White, 0.12))
	}
	c.Outline(r, controlRadius, 1.5, rim)
	return response
}

// IconButton draws a button that shows a picture of assets/ui and says what it
// does in a tooltip.
func (c Canvas) IconButton(name, icon, tip string, r gmath.Rect) bool {
	response := c.ButtonFace(name, r, Ordinary)
	c.Icon(icon, Inset(r, r.Height()*0.2), White)
	c.Tooltip(response, tip)
	return response.Clicked
}

// Checkbox draws a labelled box, and reports whether the player changed on.
func (c Canvas) Checkbox(name, label string, r gmath.Rect, on *bool) bool {
	const side = 18
	response := c.Clickable(name, r)
	if response.Clicked {
		*on = !*on
	}
	box, rim := Box(r.Min.X+2, r.Center().Y-side/2, side, side), Edge
	if response.Hovered {
		rim = Muted
	}
	c.Fill(box, 5, Night)
	c.Outline(box, 5, 1.5, rim)
	if *on {
		c.Fill(Inset(box, 4), 2.5, Teal)
	}
	r.Min.X = box.Max.X + 8
	c.Label(label, r, Style{})
	return response.Clicked
}
