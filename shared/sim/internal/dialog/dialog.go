// Package dialog owns the window in which a player deals with a mob. The
// features that offer something there each add a Provider.
package dialog

import (
	"reflect"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is talking to mobs.
var Feature = feature.New(func(h *feature.Host) *Dialogs {
	d := &Dialogs{world: h.World, selection: feature.Get[selection.Selection](h), combat: feature.Get[combat.Combat](h)}
	h.World.Track(&d.open)
	world.On(h.World, d.followReplacement)
	h.Step(feature.Watch, d.closeBroken)
	h.Panel(d.panel)
	feature.Intent(h, func(player *world.Entity, m *game.Talk) error {
		if m.Mob == 0 {
			d.open.Delete(player)
			return nil
		}
		if e := d.selection.Visible(player, m.Mob); e != nil && e.Thing != nil {
			return d.UseThing(player, e)
		}
		return d.With(player, m.Mob, 0, func(e *world.Entity) error { return d.Talk(player, e, 0) })
	})
	return d
})

// Provider is a feature's part in dialogs.
type Provider struct {
	// Services returns which of its services a kind of mob offers.
	Services func(*content.Entity) game.Services
	// Fill, which may be nil, adds what the mob offers the player now. It only reads.
	Fill func(player, mob *world.Entity, d *game.Dialog)
	// Talked, which may be nil, runs when the player has talked to the mob.
	Talked func(player, mob *world.Entity)
}

// Talked says that a player has talked to a mob, and that every Provider has had its turn.
type Talked struct {
	world.Past
	Player, Mob *world.Entity
}

// Dialogs holds the dialogs that are open on a map.
type Dialogs struct {
	world     *world.World
	selection *selection.Selection
	combat    *combat.Combat
	providers []Provider
	open      world.Table[conversation] // by player
	// UseThing is set by the feature that owns things.
	UseThing func(player, thing *world.Entity) error
}

type conversation struct {
	with *world.Entity
	// shows is the service that the player has asked for by command, or 0.
	shows game.Services
}

// Add takes up a provider.
func (d *Dialogs) Add(p Provider) { d.providers = append(d.providers, p) }

// Services returns what talking to a mob offers.
func (d *Dialogs) Services(e *world.Entity) (services game.Services) {
	for _, p := range d.providers {
		services |= p.Services(e.Template)
	}
	return services
}

// Talkative reports whether e, which may be nil, is a mob with something to say.
func (d *Dialogs) Talkative(e *world.Entity) bool {
	return e != nil && e.IsMob() && (d.Services(e) != 0 || e.Template.Greeting != "")
}

// Check returns why a player cannot deal with e, which may be nil, for a
// service or, with 0, at all.
func (d *Dialogs) Check(player *world.Entity, e *world.Entity, service game.Services) error {
	switch {
	case !player.Alive():
		return notice.YouAreFallen
	case !e.Alive() || !e.IsMob():
		return notice.NobodyThere
	case d.Services(e)&service != service:
		return notice.WrongTrade(e.Name, notice.Trade(service))
	case player.Distance(e) > d.world.Tuning().Player.TalkRange:
		return notice.TooFarToTalk(e.Name)
	case mob.Aggressive(e, player) || d.combat.Resents(e, player):
		return notice.WillNotDeal(e.Name)
	}
	return nil
}

// With calls do for the mob with an id, if the player can deal with it for a service.
func (d *Dialogs) With(player *world.Entity, id game.ID, service game.Services, do func(mob *world.Entity) error) error {
	e := d.selection.Visible(player, id)
	if err := d.Check(player, e, service); err != nil {
		return err
	}
	return do(e)
}

// Nearest returns the mob that a typed command is for: the player's target if
// it offers the service and is in reach, or else the nearest that does.
func (d *Dialogs) Nearest(player *world.Entity, service game.Services) (*world.Entity, error) {
	offers := func(e *world.Entity) bool {
		return e != nil && e.IsMob() && d.Services(e)&service != 0 && d.selection.Visible(player, e.ID) != nil
	}
	e := d.selection.Of(player)
	if !offers(e) || player.Distance(e) > d.world.Tuning().Player.TalkRange {
		e = d.world.Nearest(player, game.ViewDistance, offers)
	}
	if e == nil {
		return nil, notice.NoSuchTradeHere(notice.Trade(service))
	}
	return e, d.Check(player, e, service)
}

// Talk selects a mob that Check has passed, and opens its dialog.
func (d *Dialogs) Talk(player, e *world.Entity, shows game.Services) error {
	if !d.Talkative(e) {
		return notice.NothingToSay(e.Name)
	}
	// A mob that only reacts has nothing to put in a window.
	if d.Services(e) != game.ServiceTalk || e.Template.Greeting != "" || e.Template.Dialogue != "" {
		d.Open(player, e, shows)
	}
	d.world.Emit(Talked{Player: player, Mob: e})
	if !e.Template.Scenery {
		d.selection.Set(player, e)
	}
	for _, p := range d.providers {
		if p.Talked != nil {
			p.Talked(player, e)
		}
	}
	return nil
}

// Open opens a mob's dialog on one of its services.
func (d *Dialogs) Open(player, e *world.Entity, shows game.Services) {
	d.open.Set(player, &conversation{e, shows})
}

// Partner returns the mob whose dialog a player has open, or nil.
func (d *Dialogs) Partner(player *world.Entity) *world.Entity {
	if c := d.open.Get(player); c != nil {
		return c.with
	}
	return nil
}

// Close closes a player's dialog.
func (d *Dialogs) Close(player *world.Entity) {
	d.open.Delete(player)
	player.Touch()
}

func (d *Dialogs) followReplacement(e mob.Replaced) {
	for _, c := range d.open.All() {
		if c.with == e.Old {
			c.with = e.New
		}
	}
}

// closeBroken closes the dialogs that can no longer go on, and keeps the others up to date.
func (d *Dialogs) closeBroken() {
	for player, c := range d.open.All() {
		player.Touch()
		if d.Check(player, c.with, 0) != nil {
			d.open.Delete(player)
		}
	}
}

func (d *Dialogs) panel(player *world.Entity) feature.Panel {
	var sent game.Dialog
	return feature.Panel{Stored: func(screen *feature.Screen) {
		c := d.open.Get(player)
		if c == nil && sent.Mob == 0 {
			return
		}
		now := &game.Dialog{}
		if c != nil {
			greeting := notice.Authored(notice.Prose(c.with.Template.Greeting)).Line()
			*now = game.Dialog{Mob: c.with.ID, Services: d.Services(c.with) &^ game.ServiceTalk, Shows: c.shows, Greeting: greeting.Text, KeyedGreeting: greeting.Keyed}
			for _, p := range d.providers {
				if p.Fill != nil {
					p.Fill(player, c.with, now)
				}
			}
		}
		if !reflect.DeepEqual(now, &sent) {
			sent = *now
			screen.Frame.Add(now)
		}
	}}
}
