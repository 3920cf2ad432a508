package window

import (
	"reflect"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// awaited reports whether the same order has been sent and not yet answered.
func awaited(order protocol.Message, v *View) bool {
	return slices.ContainsFunc(v.Unanswered, func(sent protocol.Message) bool { return reflect.DeepEqual(sent, order) })
}

// orderButton is a button that leads to an order, and reports whether it was used.
// While the server has yet to answer that order, it says so and takes no click.
func orderButton(c kit.Canvas, name, label string, r gmath.Rect, emphasis kit.Emphasis, order protocol.Message, v *View) bool {
	if awaited(order, v) {
		label, emphasis = "Wait…", kit.Disabled
	}
	response := c.ButtonFace(name, r, emphasis)
	c.ButtonLabel(label, r, emphasis)
	return response.Clicked
}

// sendButton is an orderButton that sends its order with no question asked.
func sendButton(c kit.Canvas, name, label string, r gmath.Rect, emphasis kit.Emphasis, order protocol.Message, v *View) {
	if orderButton(c, name, label, r, emphasis, order, v) {
		v.Do.Send(order)
	}
}

// aboutStack returns a canvas whose controls act on a stack, however many it holds.
func aboutStack(c kit.Canvas, s protocol.Stack) kit.Canvas {
	return c.About(string(s.Item) + " " + string(s.Gear.ID) + " " + string(s.Pet.ID))
}
