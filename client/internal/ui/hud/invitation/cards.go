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

// Least and LeastTall are the smallest sizes that hold a card and a Tall one.
var Least, LeastTall = gmath.Vec{X: cardWidth, Y: cardHeight}, gmath.Vec{X: 188, Y: 86}

var titles = map[game.Activity]string{
	game.ActivityParty: "Party invitation", game.ActivityFriend: "Friend request",
	game.ActivityTrade: "Trade request", game.ActivityDuel: "Pet duel",
}

// Cards remembers what lies in each place. The zero Cards is ready.
type Cards struct {
	// Tall cards have buttons for fingers, under their words.
	Tall bool
	// HowToAnswer, if set, takes the place of the seconds that are left.
	HowToAnswer string

	places []place
}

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
	least := Least
	if cards.Tall {
		least = LeastTall
	}
	columns, rows := max(1, int((size.X+gap)/(least.X+gap))), max(1, int((size.Y+gap)/(least.Y+gap)))
	shown, width := min(len(s.Invitations), columns*rows), (size.X+gap)/float64(columns)-gap
	cards.places = append(cards.places[:min(shown, len(cards.places))], make([]place, max(0, shown-len(cards.places)))...)
	for i, in := range s.Invitations[:shown] {
		card := c.Named(string(in.Activity)).Named(in.From).At(gmath.Vec{X: float64(i%columns) * (width + gap), Y: float64(i/columns) * (least.Y + gap)}, 1)
		armed := cards.places[i].arm(card, in)
		waiting := 0
		if i == shown-1 {
			waiting = len(s.Invitations) - shown
		}
		parts := cards.divide(kit.Box(0, 0, width, least.Y))
		cards.drawCard(card, parts, in, waiting)
		if reply := drawButtons(card, parts, in, armed && !s.Offline() && !answered(in, s)); reply != nil {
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

// parts are the places on a card. Only a low one has its bar beside the note.
type parts struct{ whole, title, name, note, bar, accept, decline gmath.Rect }

func (cards *Cards) divide(r gmath.Rect) parts {
	p := parts{whole: r}
	if cards.Tall {
		col := kit.NewColumn(kit.Pad(r, 6, 4), 0)
		buttons := kit.NewRow(col.Last(kit.TouchTarget), 6).Even(2)
		p.accept, p.decline, p.title, p.name = buttons[0], buttons[1], kit.Pad(col.Next(14), 3, 0), kit.Pad(col.Next(15), 3, 0)
		p.note, p.bar = p.title, col.Next(4)
		return p
	}
	row := kit.NewRow(kit.Pad(r, 6, 5), 4)
	row.Next(0)
	buttons := kit.NewColumn(row.Last(buttonWidth), 2)
	words := kit.NewColumn(row.Rest(), 0)
	p.accept, p.decline, p.title, p.name, p.note = buttons.Next(22), buttons.Next(22), words.Next(14), words.Next(18), words.Last(13)
	return p
}

func (cards *Cards) drawCard(c kit.Canvas, p parts, in replica.Invitation, waiting int) {
	c.Panel("panel", p.whole)
	c.Outline(p.whole, 10, 1.5, kit.Gold)
	c.Label(cmp.Or(titles[in.Activity], string(in.Activity)), p.title, kit.Style{Size: 11.5, Bold: true, Color: kit.Gold})
	name := kit.Style{Size: kit.BodySize, Bold: true}
	name.Size = gmath.Clamp(math.Floor(2*name.Size*(p.name.Width()-2)/c.Measure(in.From, name))/2, 9.5, name.Size)
	c.Label(in.From, p.name, name)
	note, style := fmt.Sprintf("%.0f s", math.Ceil(in.Left.Seconds())), kit.Style{Size: 10.5, Color: kit.Muted, Align: kit.Right}
	if cards.HowToAnswer != "" {
		note, style.Color = cards.HowToAnswer, kit.Teal
	} else if waiting > 0 {
		note += fmt.Sprintf(" · %d more", waiting)
	}
	if taken := c.Label(note, p.note, style); !cards.Tall {
		p.bar = kit.Pad(p.note, 0, 3.5)
		p.bar.Max.X -= max(taken, 22) + 6
	}
	c.Bar(p.bar, float64(in.Left)/float64(in.Total), kit.Gold, "")
}

// drawButtons returns the answer that was clicked, or nil.
func drawButtons(c kit.Canvas, p parts, in replica.Invitation, armed bool) *game.Reply {
	accept, decline := kit.Main, kit.Ordinary
	if !armed {
		accept, decline = kit.Disabled, kit.Disabled
	}
	// A press that began before the card was armed must not end as a click.
	c = c.About(fmt.Sprint(armed))
	accepted, declined := c.Button("accept", "Accept", p.accept, accept), c.Button("decline", "Decline", p.decline, decline)
	if !accepted && !declined {
		return nil
	}
	return &game.Reply{Activity: in.Activity, From: in.From, Accept: accepted}
}
