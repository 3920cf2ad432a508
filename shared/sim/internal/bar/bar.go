// Package bar keeps each player's arrangement of their action bar.
package bar

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

type slots = [game.BarSlots]game.Shortcut

// Record is what is saved.
type Record struct {
	// Bar is nil until the player arranges it.
	Bar *arrangement `json:"actionBar,omitempty"`
}

type arrangement struct {
	// Slots keeps what the player no longer knows or the content no longer has, until its slot is needed.
	Slots slots `json:"slots"`
	// Placed lists the abilities that have had their turn at a free slot, so that one taken off stays off.
	Placed []content.AbilityID `json:"placed"`
}

// Feature is the action bar.
var Feature = feature.New(func(h *feature.Host) *Bars {
	b := &Bars{world: h.World, items: feature.Get[item.Items](h), combat: feature.Get[combat.Combat](h)}
	h.World.Track(&b.arranged)
	feature.Keep(h, func(player *world.Entity, r *Record) {
		if r.Bar != nil {
			b.arranged.Set(player, r.Bar)
		}
	}, func(player *world.Entity) *Record { return &Record{Bar: b.arranged.Get(player)} })
	h.Step(feature.Watch, b.placeNewAbilities)
	h.Panel(b.panel)
	feature.Intent(h, b.arrange)
	h.Command("/bar", b.command)
	return b
}).Saving(feature.RecordOf[Record]{})

// Bars holds the bars on a map.
type Bars struct {
	world  *world.World
	items  *item.Items
	combat *combat.Combat
	// arranged has no row for a player with the usual bar.
	arranged world.Table[arrangement]
}

// usable reports whether a shortcut is an ability that the player knows, or a consumable.
func (b *Bars) usable(player *world.Entity, s game.Shortcut) bool {
	if s.Ability == "" {
		def := b.world.Catalog.Items[s.Item]
		return def != nil && def.Type == content.ItemConsumable
	}
	for a := range b.combat.Known(player) {
		if a.ID == s.Ability {
			return s.Item == ""
		}
	}
	return false
}

func (b *Bars) name(s game.Shortcut) string {
	if s.Ability != "" {
		return b.world.AbilityName(s.Ability)
	}
	return b.items.Name(s.Item)
}

// of returns a player's arrangement, or else the usual one, which is not yet theirs.
func (b *Bars) of(player *world.Entity) *arrangement {
	if bar := b.arranged.Get(player); bar != nil {
		return bar
	}
	bar := &arrangement{}
	for a := range b.combat.Known(player) {
		if slot := len(bar.Placed); slot < game.MainBarSlots {
			bar.Slots[slot], bar.Placed = game.Shortcut{Ability: a.ID}, append(bar.Placed, a.ID)
		}
	}
	return bar
}

// shown returns the bar with only what can be used.
func (b *Bars) shown(player *world.Entity) (shown slots) {
	for slot, s := range b.of(player).Slots {
		if b.usable(player, s) {
			shown[slot] = s
		}
	}
	return shown
}

func (b *Bars) arrange(player *world.Entity, m *game.ArrangeBar) error {
	switch m.Verb {
	case game.BarPlace:
		return b.place(player, m.Shortcut, int(m.Slot))
	case game.BarRemove:
		return b.remove(player, m.Shortcut)
	case game.BarReset:
		b.arranged.Delete(player)
		b.world.Tell(player, notice.BarReset)
		return nil
	default:
		return notice.NoSuchBarOrder
	}
}

func (b *Bars) place(player *world.Entity, s game.Shortcut, slot int) error {
	bar := b.of(player)
	from := slices.Index(bar.Slots[:], s)
	switch {
	case slot < 0 || slot >= game.BarSlots:
		return notice.NoSuchBarSlot(game.BarSlots)
	case !b.usable(player, s), s.Item != "" && from < 0 && b.items.Count(player, s.Item) == 0:
		return notice.NotForBar
	case from >= 0:
		bar.Slots[from], bar.Slots[slot] = bar.Slots[slot], s
	default:
		b.overwrite(player, bar, slot, s)
	}
	b.arranged.Set(player, bar)
	b.world.Tell(player, notice.BarHolds(b.name(s), slot+1))
	return nil
}

func (b *Bars) remove(player *world.Entity, s game.Shortcut) error {
	bar := b.of(player)
	slot := slices.Index(bar.Slots[:], s)
	if slot < 0 || !b.usable(player, s) {
		return notice.NotOnBar
	}
	b.overwrite(player, bar, slot, game.Shortcut{})
	b.arranged.Set(player, bar)
	return nil
}

// overwrite fills a slot. A forgotten ability that loses its slot counts as new if it is learned again.
func (b *Bars) overwrite(player *world.Entity, bar *arrangement, slot int, s game.Shortcut) {
	if old := bar.Slots[slot]; b.usable(player, old) {
		b.world.Tell(player, notice.BarCleared(b.name(old)))
	} else {
		bar.Placed = slices.DeleteFunc(bar.Placed, func(id content.AbilityID) bool { return id == old.Ability })
	}
	bar.Slots[slot] = s
}

// placeNewAbilities gives each ability that is new to an arranged bar its first free slot.
func (b *Bars) placeNewAbilities() {
	for player, bar := range b.arranged.All() {
		for a := range b.combat.Known(player) {
			if !slices.Contains(bar.Placed, a.ID) {
				b.placeNew(player, bar, a)
			}
		}
	}
}

func (b *Bars) placeNew(player *world.Entity, bar *arrangement, a *content.Ability) {
	s, shown := game.Shortcut{Ability: a.ID}, b.shown(player)
	switch free := slices.Index(shown[:], game.Shortcut{}); {
	case slices.Contains(shown[:], s):
	case free < 0:
		b.world.Tell(player, notice.BarFull(a.Name))
	default:
		b.overwrite(player, bar, free, s)
		b.world.Tell(player, notice.BarGained(a.Name, free+1))
	}
	bar.Placed = append(bar.Placed, a.ID)
	player.Touch()
}

func (b *Bars) panel(player *world.Entity) feature.Panel {
	var sent feature.SentList[game.Shortcut]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if b.arranged.Get(player) != nil {
			for _, s := range b.shown(player) {
				sent.Add(s)
			}
		}
		if sent.Finish() {
			screen.Frame.Add(&game.Bar{Slots: sent.Last})
		}
	}}
}
