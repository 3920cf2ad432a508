// Package probe lets tests see what the client shows. It is read-only, holds no
// password or token, and is not a stable interface: any release may change it.
package probe

import (
	"encoding/json"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Screen names what fills the window.
type Screen string

// The screens.
const (
	LogIn Screen = "logIn"
	World Screen = "world"
	Ended Screen = "ended"
)

// State is one frame. Its rectangles are in device pixels.
type State struct {
	// Frame counts the frames drawn until Time.
	Frame int
	Time  time.Time
	// Shows is the moment that the frame is a picture of.
	Shows time.Time
	// Rasterised counts the pictures, labels and shapes made so far.
	Rasterised int

	Screen Screen
	Phase  replica.Phase
	Cause  protocol.Cause
	Role   protocol.Role

	Window   gmath.Rect
	Controls map[string]gmath.Rect
	// Scrolled holds the controls that are scrolled out of view, wholly or partly.
	Scrolled map[string]Scrolled
	Focus    string
	// Texts is every piece of text that the interface drew.
	Texts []string
	// Tunes and Ambience are those that sound, the oldest first. There are several during a cross-fade.
	Tunes, Ambience []content.Hash

	You      Entity
	Entities []Entity
	Target   protocol.Target
	Status   protocol.Status
	Roster   protocol.Roster
	Sheet    protocol.Sheet
	Quests   protocol.Quests
	Channel  replica.Channel
	Settled  bool
	Chat     []string
	// Typed is the chat line that has not been sent yet.
	Typed string
}

// Scrolled is where a control would lie, and the scroll area's window on it.
type Scrolled struct{ Whole, View gmath.Rect }

// Entity is something in view. Bounds is empty if it is off the screen.
type Entity struct {
	replica.Entity
	Bounds gmath.Rect
}

func (s State) encode() ([]byte, error) {
	s.Time = time.Now()
	return json.Marshal(s)
}
