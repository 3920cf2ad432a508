package content

// ItemType says what an item is for.
type ItemType string

// The types of item.
const (
	ItemMisc   ItemType = "misc"
	ItemWeapon ItemType = "weapon"
	ItemTaming ItemType = "taming"
	ItemPet    ItemType = "pet"
)

// ItemTypes lists the types of item.
func ItemTypes() []ItemType { return []ItemType{ItemMisc, ItemWeapon, ItemTaming, ItemPet} }

// Item is items/<id>.yaml.
type Item struct {
	ID            ItemID    `yaml:"-" json:"id"`
	Name          string    `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description   string    `yaml:"description" json:"description,omitempty" doc:"Shown in its tooltip."`
	Type          ItemType  `yaml:"type" json:"type" default:"misc" doc:"What it is for."`
	WeaponDamage  float64   `yaml:"weaponDamage" json:"weaponDamage,omitempty" min:"0" max:"1000000" doc:"For a weapon."`
	TameRateBonus Share     `yaml:"tameRateBonus" json:"tameRateBonus,omitempty" doc:"For a taming item: the chance that it adds."`
	PetDefinition SpeciesID `yaml:"petDefinition" json:"petDefinition,omitempty" doc:"For a pet item: the species that it holds."`
	// Icon is items/<id>.svg or .png.
	Icon Hash `yaml:"-" json:"icon,omitempty"`
}

// Stacks reports whether several fit in one slot.
func (i *Item) Stacks() bool { return i.Type != ItemWeapon && i.Type != ItemPet }
