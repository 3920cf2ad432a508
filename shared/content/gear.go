package content

// Slot is where gear is worn.
type Slot string

// The slots.
const (
	SlotWeapon Slot = "weapon"
	SlotHead   Slot = "head"
	SlotBody   Slot = "body"
	SlotHands  Slot = "hands"
	SlotFeet   Slot = "feet"
)

// Slots lists the slots.
func Slots() []Slot { return []Slot{SlotWeapon, SlotHead, SlotBody, SlotHands, SlotFeet} }

// Quality is how fine an item is.
type Quality string

// The qualities.
const (
	Plain     Quality = "normal"
	Imbued    Quality = "imbued"
	Enchanted Quality = "enchanted"
)

// Qualities lists the qualities, the lowest first.
func Qualities() []Quality { return []Quality{Plain, Imbued, Enchanted} }

// Rank returns 0, 1 or 2.
func (q Quality) Rank() int {
	switch q {
	case Imbued:
		return 1
	case Enchanted:
		return 2
	default:
		return 0
	}
}

// Bonus is what gear adds to its wearer's stats.
type Bonus struct {
	Health      int `yaml:"health" json:"health,omitempty" min:"0" max:"1000000" doc:"Added to full health."`
	Mana        int `yaml:"mana" json:"mana,omitempty" min:"0" max:"1000000" doc:"Added to full mana."`
	AttackPower int `yaml:"attackPower" json:"attackPower,omitempty" min:"0" max:"1000000" doc:"Added to attack power."`
	SpellPower  int `yaml:"spellPower" json:"spellPower,omitempty" min:"0" max:"1000000" doc:"Added to spell power."`
	Crit        int `yaml:"crit" json:"crit,omitempty" min:"0" max:"1000000" doc:"Added to crit."`
	Dodge       int `yaml:"dodge" json:"dodge,omitempty" min:"0" max:"1000000" doc:"Added to dodge."`
	Armor       int `yaml:"armor" json:"armor,omitempty" min:"0" max:"1000000" doc:"Added to armor."`
	Resilience  int `yaml:"resilience" json:"resilience,omitempty" min:"0" max:"1000000" doc:"Added to resilience."`
}

// ItemProfile is item_profiles/<id>.yaml: a recipe for random gear.
type ItemProfile struct {
	ID              ProfileID `yaml:"-"`
	Level           int       `yaml:"level" min:"0" max:"20" doc:"The gear's level; 0 is the mob's."`
	Items           []ItemID  `yaml:"items" doc:"The gear to pick from; blank for all that has randomBase."`
	Slots           []Slot    `yaml:"slots" doc:"Only gear for these slots; blank for any."`
	ImbuedChance    Share     `yaml:"imbuedChance" default:"0.2" doc:"The chance that a piece is imbued."`
	EnchantedChance Share     `yaml:"enchantedChance" default:"0.05" doc:"The chance that it is enchanted."`
}

// GearTuning holds the numbers of items.
type GearTuning struct {
	SlotFactors  SlotFactors `yaml:"slotFactors" doc:"Multiply an item's value and its random bonus."`
	WeaponGrowth Share       `yaml:"weaponGrowth" doc:"The share of the level factor's growth by which a random weapon's damage grows."`
	BonusFactor  float64     `yaml:"bonusFactor" min:"0" max:"100" doc:"An imbued piece adds this × the level factor × its slot factor to one stat, an enchanted one to two."`
	UpgradeBonus Share       `yaml:"upgradeBonus" doc:"What each upgrade adds to an item's stats."`
	MaxUpgrades  int         `yaml:"maxUpgrades" min:"0" max:"100" doc:"How often one item can be upgraded."`
}

// SlotFactors weighs the slots.
type SlotFactors struct {
	Weapon float64 `yaml:"weapon" min:"0" max:"1000" doc:"For weapons."`
	Head   float64 `yaml:"head" min:"0" max:"1000" doc:"For head armor."`
	Body   float64 `yaml:"body" min:"0" max:"1000" doc:"For body armor."`
	Hands  float64 `yaml:"hands" min:"0" max:"1000" doc:"For hand armor."`
	Feet   float64 `yaml:"feet" min:"0" max:"1000" doc:"For foot armor."`
	Other  float64 `yaml:"other" min:"0" max:"1000" doc:"For what is not gear."`
}

// For returns a slot's factor, or Other for no slot.
func (f SlotFactors) For(slot Slot) float64 {
	switch slot {
	case SlotWeapon:
		return f.Weapon
	case SlotHead:
		return f.Head
	case SlotBody:
		return f.Body
	case SlotHands:
		return f.Hands
	case SlotFeet:
		return f.Feet
	default:
		return f.Other
	}
}
