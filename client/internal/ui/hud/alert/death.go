package alert

import (
	"fmt"
	"math"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// wakingTime is how long the dark takes to lift.
	wakingTime = 2500 * time.Millisecond
	// deathTime is the least that the card stays. It then waits for the player to walk off or close it.
	deathTime = 5 * time.Second
)

// deathCard is what is shown when the player has died. They may play on under it.
type deathCard struct {
	protocol.Death
	// since is the first frame that drew it.
	since time.Time
}

// ShowDeath puts up the card that says how the player died.
func (n *Notices) ShowDeath(death protocol.Death) { n.herald.death = &deathCard{Death: death} }

// ShowsDeath reports whether that card is up.
func (n *Notices) ShowsDeath() bool { return n.herald.death != nil }

// CloseDeath takes that card down, and reports whether it was up.
func (n *Notices) CloseDeath() bool {
	shown := n.herald.death != nil
	n.herald.death = nil
	return shown
}

// DrawDeath draws that card over everything, while there is one.
func (n *Notices) DrawDeath(c kit.Canvas, v *gameview.View) {
	if v.You.HasFallen() {
		drawFallen(c, v)
		return
	}
	card := n.herald.death
	if card == nil {
		return
	}
	if card.since.IsZero() {
		card.since = c.Now
	}
	age, dark := c.Now.Sub(card.since), 0.45
	if !v.ReducedMotion {
		dark += 0.55 * max(0, 1-float64(age)/float64(wakingTime))
	}
	c.Fill(c.Glass(), 0, kit.Alpha(kit.Night, dark))
	busy := !v.You.Velocity.IsZero() || v.You.Altitude > 0 || v.Dialog.Mob != 0 || v.Status.InCombat
	waking := "You wake at " + wakingPlace(v) + ". Nothing was lost."
	if closed := card.draw(c.Named("death"), "You have died", waking, "Get up", v); closed || busy && age >= deathTime {
		n.CloseDeath()
	}
}

// drawFallen draws the card of a player who lies waiting to be raised. It dims little, so that they can watch the fight.
func drawFallen(c kit.Canvas, v *gameview.View) {
	c.Fill(c.Glass(), 0, kit.Alpha(kit.Night, 0.25))
	seconds := math.Ceil(max(0, float64(v.Fallen.Until)-v.Tick) * motion.Tick.Seconds())
	advice := "Wait, and your party can raise you here. In " + phrase.Countdown(int32(seconds)) + " you wake at " + wakingPlace(v) + "."
	if card := (deathCard{Death: v.Fallen.Cause}); card.draw(c.Named("fallen"), "You have fallen", advice, "Wake now", v) {
		v.Do.Send(&game.Respawn{})
	}
}

// draw lays the card above the player if there is room, and reports whether its button was pressed.
func (d *deathCard) draw(c kit.Canvas, title, waking, button string, v *gameview.View) (pressed bool) {
	const margin, portrait, overPlayer = 18, 72, 70
	width, buttonHeight := min(400, c.Size().X-12), c.Target(32)
	left := margin + portrait + 14.0
	inner, cause, comfort := width-left-margin, kit.Style{Size: kit.HeadingSize, Bold: true}, kit.Style{Color: kit.Leaf}
	height := max(portrait, 36+c.ParagraphHeight(d.cause(v), inner, cause)+4+c.ParagraphHeight(waking, inner, comfort)) + 10 + buttonHeight + 2*margin
	c = c.At(gmath.Vec{X: (c.Size().X - width) / 2, Y: max(8, c.Size().Y/2-overPlayer-height)}, 1)

	r := kit.Box(0, 0, width, height)
	c.Region("panel", r)
	c.Plate(r)
	c.Outline(r, 10, 2, kit.Danger)
	look := art.LookOf(v.Catalog, v.You.Appear)
	if d.Entity != "" {
		look = art.LookOfEntity(v.Catalog, d.Entity)
	}
	body := kit.NewColumn(kit.Inset(r, margin), 0)
	foot, row := kit.NewRow(body.Last(buttonHeight), 10), kit.NewRow(body.Rest(), 14)
	depict.Portrait(c, look, kit.NewColumn(row.Next(portrait), 0).Next(portrait), kit.Danger)
	col := kit.NewColumn(row.Rest(), 4)
	c.Label(title, col.Next(30), kit.Style{Size: 26, Bold: true, Color: kit.Danger})
	col.Skip(2)
	c.Text(col, d.cause(v), cause)
	c.Text(col, waking, comfort)
	pressed = c.Button("close", button, foot.Last(110), kit.Main)
	c.Label(v.HowToAnswer(c), foot.Rest(), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right})
	return pressed
}

func (d *deathCard) cause(v *gameview.View) string {
	killer, ability := fmt.Sprintf("%s (level %d)", d.Killer, d.Level), v.Catalog.Abilities[d.Ability]
	switch {
	case d.Killer != "" && ability != nil:
		return killer + " felled you with " + ability.Name + "."
	case d.Killer != "":
		return killer + " felled you."
	case ability != nil:
		return ability.Name + " felled you."
	default:
		return "Something unseen felled you."
	}
}

func wakingPlace(v *gameview.View) string {
	if room := v.Map.RoomAt(terrain.PointAt(v.Map.Spawn)); room != nil {
		return room.Title + ", in " + v.Map.Name
	}
	return "the start of " + v.Map.Name
}
