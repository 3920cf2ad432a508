//go:build uitest

package uitest

import (
	"strconv"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"
)

type mouseEvent int

const (
	mouseDown mouseEvent = iota
	mouseMove
	mouseUp
)

// dragger is a driver that can hold the left button down. Both are.
type dragger interface {
	mouse(event mouseEvent, at gmath.Vec) error
}

func (b *chromium) mouse(event mouseEvent, at gmath.Vec) error {
	ratio, err := run(b, chromedp.Evaluate[float64]("devicePixelRatio"))
	if err != nil {
		return err
	}
	params := input.DispatchMouseEventParams{Type: "mouseMoved", X: at.X / ratio, Y: at.Y / ratio, Button: "left"}
	switch event {
	case mouseDown:
		params.Type = "mousePressed"
	case mouseUp:
		params.Type = "mouseReleased"
	}
	_, err = chromedp.Call(b.ctx, input.DispatchMouseEvent, params)
	return err
}

func (x *xWindow) mouse(event mouseEvent, at gmath.Vec) error {
	button := map[mouseEvent][]string{mouseDown: {"mousedown", "1"}, mouseUp: {"mouseup", "1"}}[event]
	return x.deliver(append([]string{"mousemove", "--window", x.id, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y))}, button...)...)
}

func (p *player) mouse(event mouseEvent, at gmath.Vec) {
	p.t.Helper()
	must(p.t, p.device.(dragger).mouse(event, at))
	p.waitForFrames(1)
}

// drag takes a control by its middle and moves it in two stages.
func (p *player) drag(control string, by gmath.Vec) {
	p.t.Helper()
	from := p.waitForControl(control).Center()
	p.mouse(mouseDown, from)
	p.mouse(mouseMove, from.Add(by.Mulf(0.5)))
	p.mouse(mouseUp, from.Add(by))
}
