package desk

import (
	"reflect"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Awaited reports whether the same order has been sent and not yet answered.
func Awaited(order protocol.Message, v *View) bool {
	return slices.ContainsFunc(v.Unanswered, func(sent protocol.Message) bool { return reflect.DeepEqual(sent, order) })
}

// OrderButton is a button that leads to an order, and reports whether it was used.
// While the server has yet to answer that order, it says so and takes no click.
func OrderButton(c kit.Canvas, name, label string, r gmath.Rect, emphasis kit.Emphasis, order protocol.Message, v *View) bool {
	if Awaited(order, v) {
		label, emphasis = "Wait…", kit.Disabled
	}
	response := c.ButtonFace(name, r, emphasis)
	c.ButtonLabel(label, r, emphasis)
	return response.Clicked
}

// SendButton is an OrderButton that sends its order with no question asked.
func SendButton(c kit.Canvas, name, label string, r gmath.Rect, emphasis kit.Emphasis, order protocol.Message, v *View) {
	if OrderButton(c, name, label, r, emphasis, order, v) {
		v.Do.Send(order)
	}
}

// AboutStack returns a canvas whose controls act on a stack, however many it holds.
func AboutStack(c kit.Canvas, s protocol.Stack) kit.Canvas {
	return c.About(string(s.Item) + " " + string(s.Gear.ID) + " " + string(s.Pet.ID))
}
