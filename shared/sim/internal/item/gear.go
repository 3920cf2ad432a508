package item

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Gear is what makes one piece unlike the others of its item. It never changes:
// an upgrade makes a new one, with a new id.
type Gear struct {
	ID       game.GearID `json:"id"`
	Upgrades int         `json:"upgrades,omitempty"`
	// Rolled replaces the item's own numbers, for a random piece.
	Rolled *Numbers `json:"rolled,omitempty"`
}

// Numbers are a piece's numbers before upgrades.
type Numbers struct {
	Level        int             `json:"level"`
	Quality      content.Quality `json:"quality"`
	WeaponDamage float64         `json:"weaponDamage,omitempty"`
	Bonus        content.Bonus   `json:"stats,omitzero"`
}

func statsOf(b *content.Bonus) [8]*int {
	return [...]*int{&b.Health, &b.Mana, &b.AttackPower, &b.SpellPower, &b.Crit, &b.Dodge, &b.Resilience, &b.Armor}
}

func scaled(b content.Bonus, factor float64) content.Bonus {
	for _, stat := range statsOf(&b) {
		*stat = int(math.Round(float64(*stat) * factor))
	}
	return b
}

// GearOf describes a piece of gear as it is now. For anything else it has only a name.
func (it *Items) GearOf(s Stack) game.Gear {
	def := it.world.Catalog.Items[s.Item]
	g := game.Gear{Name: it.Name(s.Item), ID: s.ref(game.SlotRef{}).Gear}
	if def == nil || def.WornAt() == "" {
		return g
	}
	numbers, factor := Numbers{def.Level, def.Quality, def.WeaponDamage, def.Stats}, 1.0
	if s.Gear != nil && s.Gear.Rolled != nil {
		numbers = *s.Gear.Rolled
		switch numbers.Quality {
		case content.Imbued:
			g.Name = notice.Imbued(g.Name).Text()
		case content.Enchanted:
			g.Name = notice.Enchanted(g.Name).Text()
		}
	}
	if s.Gear != nil && s.Gear.Upgrades > 0 {
		g.Upgrades, g.Name = uint8(s.Gear.Upgrades), notice.Upgraded(g.Name, s.Gear.Upgrades).Text()
		factor += float64(s.Gear.Upgrades) * float64(it.world.Tuning().Gear.UpgradeBonus)
	}
	g.Slot, g.Level, g.Quality = def.WornAt(), uint8(numbers.Level), numbers.Quality
	g.WeaponDamage, g.Bonus = math.Round(numbers.WeaponDamage*factor*100)/100, scaled(numbers.Bonus, factor)
	return g
}

// Value returns what a merchant pays for one of s. Upgrades add nothing, so that
// no price of upgrading can make gold.
func (it *Items) Value(s Stack) int64 {
	def := it.world.Catalog.Items[s.Item]
	switch {
	case def == nil || s.Pet != nil:
		return 0
	case s.Gear != nil && s.Gear.Rolled != nil:
		return it.world.Tuning().GearValue(s.Gear.Rolled.Level, s.Gear.Rolled.Quality, def.WornAt())
	default:
		return it.world.Tuning().ValueOf(def)
	}
}

// Upgraded returns s with one more upgrade, under a given id.
func Upgraded(s Stack, id game.GearID) Stack {
	gear := *cmp.Or(s.Gear, &Gear{})
	gear.ID, gear.Upgrades = id, gear.Upgrades+1
	s.Gear = &gear
	return s
}

// Bases returns the items that random gear is made from, for some slots or for all.
func (it *Items) Bases(slots []content.Slot) (bases []*content.Item) {
	for _, id := range slices.Sorted(maps.Keys(it.world.Catalog.Items)) {
		if def := it.world.Catalog.Items[id]; def.RandomBase && (len(slots) == 0 || slices.Contains(slots, def.WornAt())) {
			bases = append(bases, def)
		}
	}
	return bases
}

func (it *Items) basesOf(profile *content.ItemProfile) (bases []*content.Item) {
	if len(profile.Items) == 0 {
		return it.Bases(profile.Slots)
	}
	for _, id := range profile.Items {
		bases = append(bases, it.world.Catalog.Items[id])
	}
	return bases
}

// Draw makes a random piece from a profile, if the content still has it.
func (it *Items) Draw(dice *rand.Rand, id content.ProfileID, mobLevel int) (Stack, bool) {
	profile := it.world.Catalog.Profiles[id]
	if profile == nil {
		return Stack{}, false
	}
	bases := it.basesOf(profile)
	if len(bases) == 0 {
		return Stack{}, false
	}
	quality := content.Plain
	if roll := content.Share(dice.Float64()); roll < profile.EnchantedChance {
		quality = content.Enchanted
	} else if roll < profile.EnchantedChance+profile.ImbuedChance {
		quality = content.Imbued
	}
	return it.Forge(dice, bases[dice.IntN(len(bases))], cmp.Or(profile.Level, mobLevel), quality), true
}

// Forge makes a random piece like base, grown to a level. Each rank of quality
// adds to one more stat.
func (it *Items) Forge(dice *rand.Rand, base *content.Item, level int, quality content.Quality) Stack {
	tuning := it.world.Tuning().Gear
	growth := formula.LevelFactor(level) / formula.LevelFactor(base.Level)
	numbers := &Numbers{Level: level, Quality: quality, Bonus: scaled(base.Stats, growth)}
	numbers.WeaponDamage = math.Round(base.WeaponDamage*(1+(growth-1)*float64(tuning.WeaponGrowth))*10) / 10
	stats := statsOf(&numbers.Bonus)
	for _, i := range dice.Perm(len(stats))[:quality.Rank()] {
		*stats[i] += int(math.Ceil(tuning.BonusFactor * formula.LevelFactor(level) * tuning.SlotFactors.For(base.WornAt())))
	}
	return Stack{Item: base.ID, Count: 1, Gear: &Gear{ID: game.GearID(it.world.NewID()), Rolled: numbers}}
}
