package content

// Merchant makes a mob buy and sell, if it has an inventory.
type Merchant struct {
	Inventory []Ware  `yaml:"inventory" doc:"What it sells. Any entry makes it a merchant."`
	Profit    float64 `yaml:"profit" default:"2" min:"1" max:"1000" doc:"It buys at an item's value, and sells at this multiple of it."`
}

// Ware is an entry of a merchant's inventory. It names exactly one of Item and Profile.
type Ware struct {
	Item    ItemID    `yaml:"item" doc:"An item that never runs out; not a pet item."`
	Profile ProfileID `yaml:"profile" doc:"Or one random piece, replaced by another when it is sold."`
}

// Crafter makes gear at the player's level.
type Crafter struct {
	Enabled         bool    `yaml:"enabled" doc:"It makes imbued gear at the player's level."`
	CostMultiplier  float64 `yaml:"costMultiplier" default:"3" min:"1" max:"1000" doc:"The cost is this × an imbued piece's value, and never less than an enchanted one sells for."`
	EnchantedChance Share   `yaml:"enchantedChance" default:"0.5" doc:"The chance that the piece is enchanted instead."`
}

// Upgrader improves gear.
type Upgrader struct {
	Enabled        bool    `yaml:"enabled" doc:"It upgrades gear."`
	CostMultiplier float64 `yaml:"costMultiplier" default:"1" min:"0" max:"1000" doc:"An attempt costs this × the item's value × the number of the upgrade."`
	SuccessChance  Share   `yaml:"successChance" default:"0.5" doc:"Failure costs the gold only."`
	OnSuccess      Script  `yaml:"onSuccess" doc:"Commands to run after a success."`
	OnFailure      Script  `yaml:"onFailure" doc:"Commands to run after a failure."`
}

// Teacher teaches abilities that belong to no class, and takes them back.
type Teacher struct {
	Skills      []Lesson `yaml:"skills" doc:"What it teaches. Any entry makes it a teacher."`
	UnlearnCost int      `yaml:"unlearnCost" min:"0" max:"100000000" doc:"Gold for each skill that it takes back."`
	UnlearnAny  bool     `yaml:"unlearnAny" doc:"It takes back any learned skill, not only those that it teaches."`
	// UnlearnSkills is nil when it is left out, which differs from an empty list.
	UnlearnSkills *[]AbilityID `yaml:"unlearnSkills" doc:"The only skills that it takes back; [] for none. Left out, it takes back those that it teaches."`
}

// Lesson is a skill that a teacher offers.
type Lesson struct {
	Ability   AbilityID `yaml:"ability" required:"true" doc:"An ability with no class. Its id is the code for /learn."`
	Cost      int       `yaml:"cost" min:"0" max:"100000000" doc:"Gold."`
	Condition Condition `yaml:"condition" doc:"What must hold of the player."`
	Hint      string    `yaml:"hint" doc:"What a player who does not meet the condition is told."`
}
