package world

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Entity is a player, a mob, a pet that is out, a sack of loot or a thing. The fields
// that every tick reads come first, to share cache lines.
type Entity struct {
	ID   game.ID
	Kind game.EntityKind
	gone bool
	slot int32
	cell int32
	// Body is changed through World.Move.
	Body motion.Body
	// Restyled is the last tick on which its name, level or looks changed.
	Restyled Tick
	// Template is what a mob was made from, or what a pet looks like.
	Template *content.Entity
	// Vitals is a pet's own record while it is out, so there is no copy to lose.
	*Vitals
	// own is the Vitals of anything else, kept here to be near in memory.
	own Vitals
	// Stats and WeaponDamage include the Loadout, which is what its equipment gives it.
	Stats        formula.Stats
	WeaponDamage float64
	DamageScale  float64
	Loadout      Loadout

	// Player is nil for anything else.
	*Player
	Name string
	// Owner is set for a pet.
	Owner *Entity
	// Rival is set for a pet in a duel: it is the other pet.
	Rival   *Entity
	Faction content.FactionID
	// Standings are in minor factions, and Skills the abilities learned from
	// teachers. For a player, progress owns both.
	Standings map[content.FactionID]int
	Skills    []content.AbilityID
	Class     formula.Class
	// Level is the level that it fights at, and ShownLevel a pet's true level.
	Level, ShownLevel int
	// Nature is set for a pet, and for a mob that could become one.
	Nature Nature
	// Thing is set for a chest, a sign or the like. It has no health, so no rule takes it for a creature.
	Thing *content.Thing
	// OnlyFor is set for a sack that one player alone sees. It is a name, so that it outlasts a lost connection.
	OnlyFor string
}

// Loadout is the sum of a creature's equipment.
type Loadout struct {
	// Weapon is nil for one that is unarmed.
	Weapon       *content.Item
	WeaponDamage float64
	Bonus        content.Bonus
}

// Outfit sets e's stats and weapon damage from its own stats, level and Loadout.
func (e *Entity) Outfit(own formula.Stats) {
	b := e.Loadout.Bonus
	e.Stats = formula.Stats{
		Health: own.Health + b.Health, Mana: own.Mana + b.Mana, AttackPower: own.AttackPower + b.AttackPower,
		SpellPower: own.SpellPower + b.SpellPower, Crit: own.Crit + b.Crit, Dodge: own.Dodge + b.Dodge,
		Armor: own.Armor + b.Armor, Resilience: own.Resilience + b.Resilience, Experience: own.Experience,
	}
	// A player who has outgrown their weapon would otherwise gain by taking it off.
	e.WeaponDamage = e.Loadout.WeaponDamage
	if e.Loadout.Weapon == nil || e.IsPlayer() {
		e.WeaponDamage = max(e.WeaponDamage, formula.UnarmedDamage(e.Level))
	}
	e.HP, e.Mana = min(e.HP, e.Stats.Health), min(e.Mana, e.Stats.Mana)
}

// Invisible reports whether e is a mob that only builders see. It is false for nil.
func (e *Entity) Invisible() bool { return e != nil && e.IsMob() && e.Template.Invisible }

// HiddenFrom reports whether e is there only for somebody other than viewer.
func (e *Entity) HiddenFrom(viewer *Entity) bool {
	return e.OnlyFor != "" && (e.OnlyFor != viewer.Name || !viewer.IsPlayer())
}

// Beaten reports whether e is a mob that has lost its fight, and only waits to be tamed.
func (e *Entity) Beaten() bool { return e.IsMob() && e.Template.Beaten }

// Element returns the element of a mob or a pet, or "".
func (e *Entity) Element() content.ElementID {
	if e.Template == nil {
		return ""
	}
	return e.Template.Element
}

// IsPlayer reports whether e is a player.
func (e *Entity) IsPlayer() bool { return e.Kind == game.KindPlayer }

// IsMob reports whether e is a wild mob.
func (e *Entity) IsMob() bool { return e.Kind == game.KindMob }

// IsPet reports whether e is somebody's pet.
func (e *Entity) IsPet() bool { return e.Kind == game.KindPet }

// Present reports whether e is in the world. It is false for nil.
func (e *Entity) Present() bool { return e != nil && !e.gone }

// Alive reports whether e is present and has health. It is false for nil.
func (e *Entity) Alive() bool { return e.Present() && e.HP > 0 }

// Master returns who answers for e's deeds: a pet's owner, or e itself.
func (e *Entity) Master() *Entity {
	if e.Owner != nil {
		return e.Owner
	}
	return e
}

// Secluded reports whether a duel keeps e from helping or harming other. A pet in
// one can help only itself, and harm only its Rival, and nothing else can touch it.
func (e *Entity) Secluded(other *Entity) bool {
	return e != other && (e.Rival != nil || other.Rival != nil)
}

// Distance returns the distance to other in blocks, altitude included.
func (e *Entity) Distance(other *Entity) float64 { return e.Body.At.Distance(other.Body.At) }

// Airborne reports whether e is too high to attack or tame.
func (e *Entity) Airborne() bool { return e.Body.Airborne() }

// Face turns e towards other.
func (e *Entity) Face(other *Entity) {
	if way := other.Body.At.Sub(e.Body.At).Vec(); !way.IsZero() {
		e.Body.Facing = motion.HeadingOf(way)
	}
}

// IDOf returns e's id, or 0 for nil.
func IDOf(e *Entity) game.ID {
	if e == nil {
		return 0
	}
	return e.ID
}

// Add gives e an id and puts it in the world.
func (w *World) Add(e *Entity) *Entity {
	w.lastID++
	e.ID, e.slot = w.lastID, w.slots.take()
	if e.Vitals == nil {
		e.own, e.Vitals = Vitals{HP: e.Stats.Health, Mana: e.Stats.Mana}, &e.own
	}
	w.entities[e.ID] = e
	if e.IsMob() {
		w.mobs++
	} else if e.IsPlayer() {
		w.players = slices.Concat([]*Entity{e}, w.players)
	}
	w.grid.insert(e)
	return e
}

// Remove takes e out of the world. Features forget it on the Removed event.
func (w *World) Remove(e *Entity) {
	if !e.Present() {
		return
	}
	e.gone = true
	delete(w.entities, e.ID)
	if e.IsMob() {
		w.mobs--
	} else if e.IsPlayer() {
		w.players = slices.DeleteFunc(slices.Clone(w.players), func(p *Entity) bool { return p == e })
	}
	w.grid.remove(e)
	w.slots.release(e.slot)
	w.Emit(Removed{Entity: e})
}

// Move puts e at a place that the caller has checked.
func (w *World) Move(e *Entity, body motion.Body) {
	e.Body = body
	w.grid.update(e)
}

// Teleport puts e at p, or as near as it fits.
func (w *World) Teleport(e *Entity, p terrain.Point) {
	w.Move(e, motion.Body{At: w.FreePlace(p), Facing: e.Body.Facing})
}

// Restyle has e described to its viewers again. It holds for the next tick too,
// because it may be called between ticks.
func (w *World) Restyle(e *Entity) { e.Restyled = w.Tick + 1 }

// Entity returns the entity with an id, or nil.
func (w *World) Entity(id game.ID) *Entity { return w.entities[id] }

// All returns every entity, in order of id. It is too slow for every tick.
func (w *World) All() []*Entity {
	return slices.SortedFunc(maps.Values(w.entities), func(a, b *Entity) int { return cmp.Compare(a.ID, b.ID) })
}

// Mobs counts the wild mobs.
func (w *World) Mobs() int { return w.mobs }
