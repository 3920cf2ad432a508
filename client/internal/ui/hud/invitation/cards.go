// Package invitation is the HUD's widget for what other players ask: a card each, to accept or decline.
package invitation

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ID names the widget in layouts.
const ID = "invitations"

const (
	cardWidth, cardHeight, gap = 192, 56, 4
	buttonWidth                = 62
	// armingTime is how long a card must lie in its place, unclicked, before it takes an answer.
	armingTime = 700 * time.Millisecond
)

// Least is the smallest size that holds a card.
var Least = gmath.Vec{X: cardWidth, Y: cardHeight}

var titles = map[game.Activity]string{
	game.ActivityParty: "Party invitation", game.ActivityFriend: "Friend request",
	game.ActivityTrade: "Trade request", game.ActivityDuel: "Pet duel",
}

// Cards remembers what lies in each place. The zero Cards is ready.
type Cards struct{ places []place }

type place struct {
	activity game.Activity
	from     string
	// left tells a renewed invitation from the one before, and since is when arming began.
	left  time.Duration
	since time.Time
}

// Samples returns invitations for the layout editor.
func Samples() []replica.Invitation {
	return []replica.Invitation{
		{Activity: game.ActivityParty, From: "Wren", Left: 42 * time.Second, Total: time.Minute},
		{Activity: game.ActivityTrade, From: "Juniper", Left: 25 * time.Second, Total: time.Minute},
	}
}

// Draw fills size with as many cards as fit, oldest first. The last says how many more are waiting.
func (cards *Cards) Draw(c kit.Canvas, size gmath.Vec, s *replica.Snapshot, send func(protocol.Message)) {
	columns, rows := max(1, int((size.X+gap)/(cardWidth+gap))), max(1, int((size.Y+gap)/(cardHeight+gap)))
	shown, width := min(len(s.Invitations), columns*rows), (size.X+gap)/float64(columns)-gap
	cards.places = append(cards.places[:min(shown, len(cards.places))], make([]place, max(0, shown-len(cards.places)))...)
	for i, in := range s.Invitations[:shown] {
		card := c.Named(string(in.Activity)).Named(in.From).At(gmath.Vec{X: float64(i%columns) * (width + gap), Y: float64(i/columns) * (cardHeight + gap)}, 1)
		armed := cards.places[i].arm(card, in)
		waiting := 0
		if i == shown-1 {
			waiting = len(s.Invitations) - shown
		}
		drawCard(card, width, in, waiting)
		if reply := drawButtons(card, width, in, armed && !s.Offline() && !answered(in, s)); reply != nil {
			send(reply)
		}
	}
}

// arm reports whether the card takes an answer. One that comes up under a hand
// that is clicking away at the world takes none until the hand has paused.
func (p *place) arm(c kit.Canvas, in replica.Invitation) bool {
	fresh := p.activity != in.Activity || p.from != in.From || in.Left > p.left
	if fresh || c.PressedWithin() && c.Now.Sub(p.since) < armingTime {
		p.activity, p.from, p.since = in.Activity, in.From, c.Now
	}
	p.left = in.Left
	return c.Now.Sub(p.since) >= armingTime
}

func answered(in replica.Invitation, s *replica.Snapshot) bool {
	return slices.ContainsFunc(s.Unanswered, func(m protocol.Message) bool {
		reply, ok := m.(*game.Reply)
		return ok && reply.Activity == in.Activity && reply.From == in.From
	})
}

func drawCard(c kit.Canvas, width float64, in replica.Invitation, waiting int) {
	r, room := kit.Box(0, 0, width, cardHeight), width-buttonWidth-20
	c.Panel("panel", r)
	c.Outline(r, 10, 1.5, kit.Gold)
	c.Label(cmp.Or(titles[in.Activity], string(in.Activity)), kit.Box(10, 5, room, 14), kit.Style{Size: 11.5, Bold: true, Color: kit.Gold})
	name := kit.Style{Size: kit.BodySize, Bold: true}
	name.Size = gmath.Clamp(math.Floor(2*name.Size*(room-2)/c.Measure(in.From, name))/2, 9.5, name.Size)
	c.Label(in.From, kit.Box(10, 19, room, 18), name)

	note := fmt.Sprintf("%.0f s", math.Ceil(in.Left.Seconds()))
	if waiting > 0 {
		note += fmt.Sprintf(" · %d more", waiting)
	}
	taken := c.Label(note, kit.Box(10, 38, room, 13), kit.Style{Size: 10.5, Color: kit.Muted, Align: kit.Right})
	c.Bar(kit.Box(10, 41.5, room-max(taken, 22)-6, 6), float64(in.Left)/float64(in.Total), kit.Gold, "")
}

// drawButtons returns the answer that was clicked, or nil.
func drawButtons(c kit.Canvas, width float64, in replica.Invitation, armed bool) *game.Reply {
	accept, decline := kit.Main, kit.Ordinary
	if !armed {
		accept, decline = kit.Disabled, kit.Disabled
	}
	// A press that began before the card was armed must not end as a click.
	c = c.About(fmt.Sprint(armed))
	top := kit.Box(width-buttonWidth-6, 5, buttonWidth, 22)
	accepted, declined := c.Button("accept", "Accept", top, accept), c.Button("decline", "Decline", top.Add(gmath.Vec{Y: 24}), decline)
	if !accepted && !declined {
		return nil
	}
	return &game.Reply{Activity: in.Activity, From: in.From, Accept: accepted}
}
