package input

import (
	"slices"
	"time"

	"github.com/quasilyte/gmath"
)

// LongPress is how long a finger rests on something to see what hovering would show.
const LongPress = 450 * time.Millisecond

// Touch is a finger in one frame. One that is neither Down nor Released was cancelled by the system.
type Touch struct {
	ID int
	// At is in device pixels.
	At gmath.Vec
	Button
	// Brisk is set if it last moved or left sooner than LongPress after its press, by the system's clock. Frames may have been slower.
	Brisk bool
}

// contact is a finger that frames have yet to hear the end of.
type contact struct {
	id       int
	from, at gmath.Vec
	// began and stirred are when it came down, and last moved or left.
	began, stirred time.Duration
	// dealt is set once a frame has had its press.
	dealt            bool
	lifted, withheld bool
}

// contacts are the fingers, in the order in which they came down.
type contacts []contact

func (cs *contacts) begin(id int, at gmath.Vec, when time.Duration) {
	*cs = append(*cs, contact{id: id, from: at, at: at, began: when, stirred: when})
}

// down returns a finger that is on the screen, or nil.
func (cs contacts) down(id int) *contact {
	if i := slices.IndexFunc(cs, func(c contact) bool { return c.id == id && !c.lifted }); i >= 0 {
		return &cs[i]
	}
	return nil
}

func (cs contacts) move(id int, at gmath.Vec, when time.Duration) {
	if c := cs.down(id); c != nil {
		c.at, c.stirred = at, when
	}
}

func (cs contacts) end(id int, cancelled bool) {
	if c := cs.down(id); c != nil {
		c.lifted, c.withheld = true, cancelled
	}
}

func (cs contacts) cancelAll() {
	for _, c := range cs {
		cs.end(c.id, true)
	}
}

// deal returns a frame's fingers. A finger is pressed where it came down, however far it has gone
// since, and one that came after another's release waits for a frame of its own. With busy, every new one waits.
func (cs *contacts) deal(busy bool) (touches []Touch) {
	var kept contacts
	for _, c := range *cs {
		if !c.dealt && busy {
			kept = append(kept, c)
			continue
		}
		t := Touch{ID: c.id, At: c.at, Button: Button{Pressed: !c.dealt, Down: !c.lifted, Released: c.lifted && !c.withheld}}
		if t.Brisk = c.stirred-c.began < LongPress; t.Pressed && c.at != c.from {
			t.At, t.Down, t.Released = c.from, true, false
		}
		touches, busy, c.dealt = append(touches, t), busy || c.lifted, true
		if t.Down {
			kept = append(kept, c)
		}
	}
	*cs = kept
	return touches
}
