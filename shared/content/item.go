package content

import "github.com/wildbond/wildbond/shared/formula"

// ItemType says what an item is for.
type ItemType string

// The types of item.
const (
	ItemMisc   ItemType = "misc"
	ItemWeapon ItemType = "weapon"
	ItemArmor  ItemType = "armor"
	ItemTaming ItemType = "taming"
	ItemPet    ItemType = "pet"
	ItemQuest  ItemType = "quest" // has no value, and no merchant buys it

	ItemConsumable ItemType = "consumable" // is spent for its effects and commands
)

// ItemTypes lists the types of item.
func ItemTypes() []ItemType {
	return []ItemType{ItemMisc, ItemWeapon, ItemArmor, ItemTaming, ItemPet, ItemQuest, ItemConsumable}
}

// Item is items/<id>.yaml.
type Item struct {
	ID            ItemID     `yaml:"-" json:"id"`
	Name          string     `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description   string     `yaml:"description" json:"description,omitempty" doc:"Shown in its tooltip."`
	Type          ItemType   `yaml:"type" json:"type" default:"misc" doc:"What it is for."`
	Level         int        `yaml:"level" json:"level" default:"1" min:"1" max:"20" doc:"Sets its value, and for gear or a consumable the level needed to use it."`
	Quality       Quality    `yaml:"quality" json:"quality" default:"normal" doc:"Sets its value and the colour of its name."`
	Value         *int       `yaml:"value" json:"-" min:"0" max:"100000000" doc:"What a merchant pays. Left out, it follows from level, quality and slot."`
	Slot          Slot       `yaml:"slot" json:"slot,omitempty" doc:"For armor: where it is worn."`
	WeaponDamage  float64    `yaml:"weaponDamage" json:"weaponDamage,omitempty" min:"0" max:"1000000" doc:"For a weapon."`
	HitMessage    HitMessage `yaml:"hitMessage" json:"-"`
	Stats         Bonus      `yaml:"stats" json:"stats,omitzero" doc:"For gear: what it adds to its wearer's stats."`
	RandomBase    bool       `yaml:"randomBase" json:"-" doc:"For gear: profiles and crafters make random pieces with its name, icon and numbers."`
	TameRateBonus Share      `yaml:"tameRateBonus" json:"tameRateBonus,omitempty" doc:"For a taming item: the chance that it adds."`
	PetDefinition SpeciesID  `yaml:"petDefinition" json:"petDefinition,omitempty" doc:"For a pet item: the species that it holds."`
	// Effects and Commands are pointers so that an Item stays comparable.
	Effects         *[]Effect `yaml:"effects" json:"effects,omitempty" doc:"For a consumable: what it does, in order. A potion is a heal with an amount."`
	On              Recipient `yaml:"on" json:"on,omitempty" default:"self" doc:"For a consumable: whom it helps, its user or the pet that is out."`
	CooldownSeconds float64   `yaml:"cooldownSeconds" json:"cooldownSeconds,omitempty" min:"0" max:"604800" doc:"For a consumable: the wait before the next. It is never under a second."`
	CooldownGroup   string    `yaml:"cooldownGroup" json:"cooldownGroup,omitempty" doc:"For a consumable: a name, such as potions. Using one item of a group makes all of them wait."`
	Range           float64   `yaml:"range" json:"range,omitempty" default:"8" min:"0" max:"30" doc:"For a consumable: how far a foe, the pet or a fallen friend can be, in blocks."`
	Color           Color     `yaml:"color" json:"color,omitempty" doc:"For a consumable: the colour of its flash."`
	Commands        *Script   `yaml:"commands" json:"-" doc:"For a consumable: commands that run after its effects, one a line, with its user as the actor."`
	// File is where an author would mend it, for warnings.
	File string `yaml:"-" json:"-"`
	// Icon is items/<id>.svg or .png.
	Icon Hash `yaml:"-" json:"icon,omitempty"`
}

// Stacks reports whether several fit in one slot.
func (i *Item) Stacks() bool { return i.WornAt() == "" && i.Type != ItemPet }

// WornAt returns where the item is worn, or "" if it is not gear.
func (i *Item) WornAt() Slot {
	switch i.Type {
	case ItemWeapon:
		return SlotWeapon
	case ItemArmor:
		return i.Slot
	default:
		return ""
	}
}

// ValueOf returns what a merchant pays for one of an item.
func (w *World) ValueOf(i *Item) int64 {
	switch {
	case i.Type == ItemPet || i.Type == ItemQuest:
		return 0
	case i.Value != nil:
		return int64(*i.Value)
	default:
		return w.GearValue(i.Level, i.Quality, i.WornAt())
	}
}

// GearValue returns the value of an item that has none written.
func (w *World) GearValue(level int, quality Quality, slot Slot) int64 {
	return formula.ItemValue(level, quality.Rank(), w.Gear.SlotFactors.For(slot))
}
