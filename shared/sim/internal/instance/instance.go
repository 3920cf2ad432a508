// Package instance is a map's part in being one of several copies: which copy
// each player was last in, moving to another, and the wait that makes moving
// useless for farming.
package instance

import (
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// A move costs a commit and a whole view, so after a burst of them a player gets one every so many seconds.
const moveBurst, moveSeconds = 5, 5

// Record is what is saved.
type Record struct {
	// Visits has an entry for each map with instances that the player has been on.
	Visits []Visit `json:"instances,omitempty"`
	// Switched is set in the save with which a player moves to another instance.
	Switched bool    `json:"switchedInstance,omitempty"`
	Catches  []catch `json:"rareCatches,omitempty"`
	// RestedAt is when they will have a whole burst of moves again.
	RestedAt world.Moment `json:"instanceRestedAt,omitempty"`
}

// Visit is the instance of a map that a player is in, is bound for, or was last in.
type Visit struct {
	Map    content.MapID `json:"map"`
	Number int           `json:"number"`
	// LeftAt is 0 in a save that was made while they were there.
	LeftAt world.Moment `json:"leftAt,omitempty"`
}

// Visit returns nil for a map that the record does not name.
func (r *Record) Visit(id content.MapID) *Visit {
	if i := slices.IndexFunc(r.Visits, func(v Visit) bool { return v.Map == id }); i >= 0 {
		return &r.Visits[i]
	}
	return nil
}

// Directory is what one instance may ask about the others of its map. No method
// may block, and each error is a refusal.
type Directory interface {
	// List returns the open instances, in order of number.
	List() []game.Instance
	// Locate returns the number of the one that a player is in.
	Locate(name string) (int, error)
	// Reserve keeps a place in one for a player who is about to leave for it.
	Reserve(player game.ID, number int) error
}

// Feature is instances.
var Feature = feature.New(func(h *feature.Host) *Instance {
	in := &Instance{
		world: h.World, combat: feature.Get[combat.Combat](h), mobs: feature.Get[mob.Manager](h), taming: feature.Get[taming.Taming](h),
		movement: feature.Get[movement.Movement](h), number: 1, directory: alone{h.World}, parties: alone{},
	}
	h.World.Track(&in.records, &in.regrouping)
	feature.Keep(h, func(player *world.Entity, r *Record) { in.records.Set(player, r) }, in.records.Get)
	world.On(h.World, func(e world.Joined) { in.arrive(e.Player) })
	world.On(h.World, func(e taming.Tamed) { in.noteCatch(e.Tamer, e.Creature) })
	world.On(h.World, func(death combat.Died) {
		for _, credit := range death.Credits {
			in.noteCatch(credit.Player, death.Victim)
		}
	})
	in.combat.Protect(in.checkCatches)
	h.Step(feature.Resolve, in.stepRegrouping)
	h.Step(feature.Watch, in.watch)
	h.Panel(in.panel)
	feature.Intent(h, in.join)
	feature.Intent(h, in.regroup)
	feature.Intent(h, in.goBeside)
	h.Command("/instance", in.command)
	return in
}).Saving(feature.RecordOf[Record]{})

// Instance is this copy of the map.
type Instance struct {
	world    *world.World
	combat   *combat.Combat
	mobs     *mob.Manager
	taming   *taming.Taming
	movement *movement.Movement

	number    int
	directory Directory
	parties   PartyDirectory
	records   world.Table[Record]
	// regrouping holds those who wait to be brought over to their party.
	regrouping world.Table[struct{}]
	// shown is what players are sent. It is nil until there is something to show, and is replaced, never changed.
	shown *game.Instances
	// refreshAt is when shown is next compared with the directory.
	refreshAt world.Tick
}

// Set says which instance this is, before the first tick.
func (in *Instance) Set(number int, directory Directory) {
	in.number, in.directory = number, directory
	if number > 1 {
		in.mobs.WithholdRare()
	}
}

// oneOfSeveral reports whether the map has other instances that players can move to, or may get them.
func (in *Instance) oneOfSeveral() bool {
	return !in.Instanced() && (in.number > 1 || in.world.Catalog.Capacity(in.world.Map.ID) > 0 || len(in.directory.List()) > 1)
}

func (in *Instance) arrive(player *world.Entity) {
	r := in.records.Get(player)
	if !in.Instanced() && (in.number > 1 || r.Switched) {
		in.world.Tell(player, notice.InInstance(in.number, in.world.Map.Name))
	}
	r.Switched, in.refreshAt = false, 0
	r.Catches = slices.DeleteFunc(r.Catches, func(c catch) bool { return c.Until <= in.world.Now })
	in.remember(r, in.number)
}

func (in *Instance) remember(r *Record, number int) {
	here := in.world.Map.ID
	r.Visits = slices.DeleteFunc(r.Visits, func(v Visit) bool { return v.Map == here })
	if in.oneOfSeveral() {
		r.Visits = append(r.Visits, Visit{Map: here, Number: number})
	}
}

// Leave notes the time in the record of a player who is about to be saved for the last time here.
func (in *Instance) Leave(player *world.Entity) {
	r := in.records.Get(player)
	if !r.Switched {
		in.remember(r, in.number) // a reload may have given the map a capacity
	}
	if visit := r.Visit(in.world.Map.ID); visit != nil {
		visit.LeftAt = in.world.Now
	}
}

func (in *Instance) command(player *world.Entity, args string) error {
	word, rest := words.Cut(args)
	number, err := strconv.Atoi(word)
	switch {
	case rest != "":
		return command.ErrUsage
	case in.Instanced():
		return notice.OwnCopyOnly(in.world.Map.Name)
	case word == "":
		in.list(player)
		return nil
	case err == nil:
		return in.join(player, &game.JoinInstance{Number: number})
	default:
		return in.join(player, &game.JoinInstance{Player: word})
	}
}

func (in *Instance) list(player *world.Entity) {
	w, open := in.world, in.directory.List()
	if len(open) <= 1 {
		w.Tell(player, notice.OnlyInstance(w.Map.Name))
		return
	}
	w.Tell(player, notice.InstancesOf(w.Map.Name))
	for _, other := range open {
		switch {
		case other.Number == in.number:
			w.Tell(player, notice.YourInstance(other.Number, other.Players))
		case other.Full:
			w.Tell(player, notice.FullInstance(other.Number, other.Players))
		default:
			w.Tell(player, notice.OpenInstance(other.Number, other.Players))
		}
	}
}

func (in *Instance) join(player *world.Entity, m *game.JoinInstance) (err error) {
	if in.Instanced() {
		return notice.OwnCopyOnly(in.world.Map.Name)
	}
	number := m.Number
	if m.Player != "" {
		if number, err = in.locate(m.Player); err != nil {
			return err
		}
	}
	if number == in.number && player.Destination == "" {
		return notice.InInstanceAlready(number)
	}
	if err := in.checkFree(player); err != nil {
		return err
	}
	return in.moveTo(player, number)
}

// checkFree returns why a player cannot change instance just now, or nil.
func (in *Instance) checkFree(player *world.Entity) error {
	switch wait := in.world.Now.SecondsUntil(in.records.Get(player).RestedAt) - (moveBurst-1)*moveSeconds; {
	case player.Destination != "":
		return notice.Departing
	case in.combat.Embattled(player) || in.taming.Channel(player) != game.Channel{}:
		return notice.InstanceInCombat
	case wait > 0:
		return notice.InstanceTooOften(wait)
	}
	return nil
}

// moveTo sends a player to the same spot in another instance, the way that a portal would.
func (in *Instance) moveTo(player *world.Entity, number int) error {
	if err := in.directory.Reserve(player.ID, number); err != nil {
		return err
	}
	r := in.records.Get(player)
	r.Switched, r.RestedAt = true, max(r.RestedAt, in.world.Now).Add(moveSeconds)
	in.remember(r, number)
	in.movement.DepartInPlace(player)
	return nil
}

// locate refuses a name that chat would not have let through, since the answer repeats it.
func (in *Instance) locate(name string) (int, error) {
	if err := command.CheckLine(name); err != nil {
		return 0, err
	}
	return in.directory.Locate(name)
}

// watch looks at the directory once a round, and at once for a player who has arrived.
func (in *Instance) watch() {
	if in.world.Tick < in.refreshAt {
		return
	}
	in.refreshAt = in.world.Tick + world.Round
	if in.shown == nil && in.number == 1 && !in.oneOfSeveral() {
		return
	}
	now := game.Instances{Current: in.number, Capacity: in.world.Catalog.Capacity(in.world.Map.ID), Open: in.directory.List()}
	if was := in.shown; was == nil || was.Capacity != now.Capacity || !slices.Equal(was.Open, now.Open) {
		in.shown = new(now)
	}
}

func (in *Instance) panel(*world.Entity) feature.Panel {
	var sent *game.Instances
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if sent != in.shown {
			sent = in.shown
			screen.Frame.Add(sent)
		}
	}}
}

// alone is the Directory of a simulation that no server has given one.
type alone struct{ world *world.World }

func (a alone) List() []game.Instance {
	return []game.Instance{{Number: 1, Players: len(a.world.Players())}}
}

func (alone) Locate(string) (int, error) { return 1, nil }

func (alone) Reserve(_ game.ID, number int) error { return notice.NoSuchInstance(number) }
