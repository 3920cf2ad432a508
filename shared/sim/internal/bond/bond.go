// Package bond owns the taming of a creature that has been beaten: it gets up
// again, harmless, and everybody who fought it has one try of their own.
package bond

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// pauseTicks is how long it lies before it gets up, and stays after the last try.
	pauseTicks = 3 * motion.TicksPerSecond / 2
	// lastCallSeconds is how long before it leaves those with a try left are reminded.
	lastCallSeconds = 30
	// clearBlocks is how far north of its loot it stands, so as not to hide that.
	clearBlocks = 1.5
)

// Feature is taming what has been beaten.
var Feature = feature.New(func(h *feature.Host) *Bonds {
	b := &Bonds{
		world: h.World, commits: h.Commits, combat: feature.Get[combat.Combat](h), mobs: feature.Get[mob.Manager](h),
		selection: feature.Get[selection.Selection](h),
	}
	h.World.Track(&b.foes)
	world.On(h.World, func(e combat.Provoked) { b.noteFoes(e.Mob) })
	world.On(h.World, b.beat)
	world.On(h.World, func(e world.Joined) { b.remind(e.Player) })
	world.On(h.World, func(e taming.Tamed) { b.spend(e.Tamer, e.Creature, true) })
	world.On(h.World, func(e taming.Failed) {
		if e.Rolled {
			b.spend(e.Tamer, e.Creature, false)
		}
	})
	feature.Get[taming.Taming](h).Restrict(b.checkTry)
	h.Step(feature.Load, b.step)
	return b
})

// Bonds holds the beaten creatures on a map.
type Bonds struct {
	world     *world.World
	commits   *commit.Commits
	combat    *combat.Combat
	mobs      *mob.Manager
	selection *selection.Selection

	// foes names the players who have been in a mob's present fight, if it has a bond.
	foes  world.Table[[]string]
	bonds []*bond
}

// bond is one beaten creature. It knows players by name, so that neither a new
// log-in nor a change of party gives or takes a try.
type bond struct {
	template *content.Entity
	body     motion.Body
	nature   world.Nature
	// creature is nil until it has got up.
	creature          *world.Entity
	risesAt, leavesAt world.Tick
	// waiting have their try left, and tried have had it.
	waiting, tried []string
}

func bonds(e *world.Entity) bool { return e.IsMob() && e.Template.Bonds() && !e.Beaten() }

func (b *Bonds) noteFoes(e *world.Entity) {
	if !bonds(e) {
		return
	}
	foes := b.foes.Ensure(e)
	for _, player := range b.world.Players() {
		if b.combat.Resents(e, player) {
			*foes = append(*foes, player.Name)
		}
	}
	slices.Sort(*foes)
	*foes = slices.Compact(*foes)
}

func (b *Bonds) beat(death combat.Died) {
	w, e := b.world, death.Victim
	if !bonds(e) || len(death.Credits) == 0 || !w.Tuning().Features.Pets {
		return
	}
	waiting := *b.foes.Ensure(e)
	for _, credit := range death.Credits {
		if !slices.Contains(waiting, credit.Player.Name) {
			waiting = append(waiting, credit.Player.Name)
		}
	}
	body := e.Body
	if behind := body.At.Add(motion.North.Offset(terrain.Units(clearBlocks))); w.Ground.Passable(body.At, behind) {
		body.At = behind
	}
	b.bonds = append(b.bonds, &bond{
		template: beaten(e.Template), body: body, nature: e.Nature, waiting: waiting,
		risesAt: w.Tick + pauseTicks, leavesAt: w.Tick + pauseTicks + world.Ticks(e.Template.Bond.Seconds),
	})
}

// beaten returns a template that keeps the look of another, and its reactions to taming.
func beaten(was *content.Entity) *content.Entity {
	return &content.Entity{
		ID: was.ID, File: was.File, Name: was.Name, Level: was.Level, Class: was.Class, Gender: was.Gender, MobType: was.MobType,
		Keywords: was.Keywords, LookDescription: was.LookDescription, Art: was.Art, Bond: was.Bond,
		Aggression: content.Passive, UseDefaultStats: true, Tameable: true, Beaten: true,
		Reactions: slices.DeleteFunc(slices.Clone(was.Reactions), func(r content.Reaction) bool {
			return r.Event != content.OnTamed && r.Event != content.OnTameFailed
		}),
	}
}

func (b *Bonds) step() {
	for e := range b.foes.All() {
		if b.combat.WorstEnemy(e) == nil {
			b.foes.Delete(e)
		}
	}
	b.bonds = slices.DeleteFunc(b.bonds, func(x *bond) bool { return x.creature != nil && !x.creature.Present() })
	for _, x := range b.bonds {
		switch now := b.world.Tick; {
		case now == x.risesAt:
			b.rise(x)
		case x.creature == nil:
		case now >= x.leavesAt && b.combat.Tamer(x.creature) == nil:
			b.tell(x.waiting, notice.BondOver(x.creature.Name))
			b.world.Show(game.Happening{Deed: game.DeedSummon}, nil, x.creature)
			b.world.Remove(x.creature)
		case now+world.Ticks(lastCallSeconds) == x.leavesAt:
			b.tell(x.waiting, notice.BondEnding(x.creature.Name, lastCallSeconds))
		}
	}
}

func (b *Bonds) rise(x *bond) {
	x.body.At = b.world.FreePlace(x.body.At)
	x.creature = b.mobs.Spawn(x.template, x.body)
	x.creature.HP, x.creature.Nature = 1, x.nature
	b.world.Show(game.Happening{Deed: game.DeedSummon}, nil, x.creature)
	for _, player := range b.world.Players() {
		b.offer(x, player)
	}
}

// remind is for a player who comes back with a try left.
func (b *Bonds) remind(player *world.Entity) {
	for _, x := range b.bonds {
		if x.creature.Present() {
			b.offer(x, player)
		}
	}
}

// offer selects the creature for a player with a try, so that the taming key is all they need.
func (b *Bonds) offer(x *bond, player *world.Entity) {
	w := b.world
	if !slices.Contains(x.waiting, player.Name) {
		return
	}
	w.Tell(player, notice.BondOffered(x.creature.Name, int(max(x.leavesAt, w.Tick)-w.Tick)/motion.TicksPerSecond, notice.TameKey))
	if b.combat.Foe(player) == nil && b.selection.Visible(player, x.creature.ID) != nil {
		b.selection.Set(player, x.creature)
	}
}

func (b *Bonds) of(creature *world.Entity) *bond {
	if i := slices.IndexFunc(b.bonds, func(x *bond) bool { return x.creature == creature }); i >= 0 {
		return b.bonds[i]
	}
	return nil
}

// checkTry returns why a player may not try a creature, or nil. It only reads.
func (b *Bonds) checkTry(tamer, creature *world.Entity) error {
	switch x := b.of(creature); {
	case x == nil || slices.Contains(x.waiting, tamer.Name):
		return nil
	case slices.Contains(x.tried, tamer.Name):
		return notice.TrySpent
	default:
		return notice.NoTry(creature.Name)
	}
}

// spend ends a player's try. The others hear of a success only once it is stored.
func (b *Bonds) spend(tamer, creature *world.Entity, tamed bool) {
	x := b.of(creature)
	if x == nil {
		return
	}
	x.waiting = slices.DeleteFunc(x.waiting, func(name string) bool { return name == tamer.Name })
	others := slices.Concat(x.waiting, x.tried)
	x.tried = append(x.tried, tamer.Name)
	if len(x.waiting) == 0 {
		x.leavesAt = b.world.Tick + pauseTicks
	}
	if tamed {
		b.commits.Together(tamer).Then(func() { b.tell(others, notice.OtherBonded(tamer.Name, creature.Name)) })
	} else {
		b.tell(others, notice.OtherFailed(creature.Name, tamer.Name))
	}
}

func (b *Bonds) tell(names []string, news *notice.Notice) {
	for _, player := range b.world.Players() {
		if slices.Contains(names, player.Name) {
			b.world.Tell(player, news)
		}
	}
}
