package trade

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// settleTime is how long a number rests before it is offered, so that a run of keys or clicks is one change.
const settleTime = 600 * time.Millisecond

// amount is a number of the player's offer, which they type or step.
type amount struct {
	field kit.Field
	// text is what the field held in the last frame.
	text string
	// edited is when the player last changed it, and zero once that has been dealt with.
	edited time.Time
}

func (a *amount) pending() bool { return !a.edited.IsZero() }

// value takes an empty field as 0, and is negative for anything that is no number.
func (a *amount) value() int64 {
	n, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(a.field.Text()), "0"), 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// set is an edit by the player.
func (a *amount) set(n int64) {
	if n == 0 {
		a.field.SetText("")
	} else {
		a.field.SetText(strconv.FormatInt(n, 10))
	}
}

// draw shows the number that is on offer until the player edits it, and reports
// when they have settled on another from least to most.
func (a *amount) draw(c kit.Canvas, name string, r gmath.Rect, offered, least, most int64, v *desk.View) (n int64, settled bool) {
	a.field.Placeholder, a.field.Limit = "0", 16
	if !a.pending() && a.text == a.field.Text() && a.value() != offered && !offerAwaited(v) {
		a.set(offered)
		a.text = a.field.Text()
	}
	entered := c.TextField(name, r, &a.field)
	if c.HasFocus(name) && (entered || c.Input.Left.Pressed && len(c.Input.Touches) == 0 && !r.Contains(c.Cursor())) {
		c.Blur()
	}
	if text := a.field.Text(); text != a.text {
		a.text, a.edited = text, c.Now
	}
	switch n = a.value(); {
	case !a.pending():
	case n >= least && n <= most:
		if entered || c.Now.Sub(a.edited) >= settleTime {
			a.edited = time.Time{}
			return n, n != offered
		}
	case c.HasFocus(name):
		c.Outline(r, 7, 1.5, kit.Danger)
	default:
		a.edited = time.Time{}
		return n, n > least // the server says why it is too much
	}
	return 0, false
}
