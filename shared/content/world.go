package content

import "github.com/wildbond/wildbond/shared/formula"

// World is world.yaml: the tuning of the whole game. Its defaults are the
// bundled file.
type World struct {
	Bundled   bool           `yaml:"bundled" default:"true" doc:"Off: the bundled maps, creatures, items and all other definitions are left out. The tuning, the players' pictures and the tilesets stay."`
	Name      string         `yaml:"name" required:"true" doc:"Shown on the loading page and the log-in screen, and as the title of the page and the window."`
	Tagline   string         `yaml:"tagline" doc:"A short line under the name. With bundled off there is none until you set one."`
	Logo      string         `yaml:"logo" doc:"The path of an SVG or PNG in the content folder. Without it, ui/logo.svg or .png is used if it is there, or else the icon."`
	Icon      string         `yaml:"icon" doc:"The same for the icon of the page and the window. Without it, ui/icon.svg or .png, or else the logo."`
	Backdrop  string         `yaml:"backdrop" doc:"The same for a picture that fills the loading page and the log-in screen. Without it, ui/backdrop.svg or .png."`
	Welcome   string         `yaml:"welcome" doc:"The first line of chat after logging in with a password. A reload or a reconnection does not repeat it. The bundled one takes on your world's name."`
	StartMap  MapID          `yaml:"startMap" required:"true" doc:"The map at whose spawn point new players appear."`
	LevelXP   formula.Levels `yaml:"levelXp" required:"true" min:"1" doc:"Total XP that ends each of levels 1 to 19, rising, for players and pets."`
	Features  Features       `yaml:"features"`
	Clock     ClockTuning    `yaml:"clock"`
	Player    PlayerTuning   `yaml:"player"`
	Combat    CombatTuning   `yaml:"combat"`
	Sharing   SharingTuning  `yaml:"sharing"`
	Taming    TamingTuning   `yaml:"taming"`
	Pets      PetTuning      `yaml:"pets"`
	Orders    OrderTuning    `yaml:"orders"`
	Elements  ElementTuning  `yaml:"elements"`
	Quirks    QuirkTuning    `yaml:"quirks"`
	Shimmer   ShimmerTuning  `yaml:"shimmer"`
	Stable    StableTuning   `yaml:"stable"`
	Breeding  BreedingTuning `yaml:"breeding"`
	Gear      GearTuning     `yaml:"gear"`
	Instances InstanceTuning `yaml:"instances"`
	Dungeons  DungeonTuning  `yaml:"dungeons"`
	Loaders   LoaderTuning   `yaml:"loaders"`
	Chat      ChatTuning     `yaml:"chat"`
	Trade     TradeTuning    `yaml:"trade"`
	Duels     DuelTuning     `yaml:"duels"`
	Social    SocialTuning   `yaml:"social"`

	Appearance AppearanceTuning `yaml:"appearance"`
	Mail       MailTuning       `yaml:"mail"`
	Audio      AudioTuning      `yaml:"audio"`
}

// Features switches whole parts of the game.
type Features struct {
	Pets bool `yaml:"pets" doc:"Off: nothing can be tamed or summoned. Stored pets are kept."`
}

// PerLevel holds a multiplier for each level from 1. The last serves all higher levels.
type PerLevel []float64

// At returns the multiplier for a level, or 1 if there are none.
func (p PerLevel) At(level int) float64 {
	if len(p) == 0 {
		return 1
	}
	return p[min(max(level, 1), len(p))-1]
}

// PlayerTuning holds the numbers of players.
type PlayerTuning struct {
	WalkSpeed         float64      `yaml:"walkSpeed" min:"1" max:"15" doc:"Blocks a second."`
	FlySpeed          float64      `yaml:"flySpeed" min:"1" max:"15" doc:"Blocks a second."`
	ClimbSpeed        float64      `yaml:"climbSpeed" min:"1" max:"15" doc:"Blocks of altitude a second."`
	MaxAltitude       float64      `yaml:"maxAltitude" min:"0" max:"24" doc:"Blocks."`
	BagSlots          int          `yaml:"bagSlots" min:"0" max:"120" doc:"Lowering it keeps what players already carry."`
	MailLetters       int          `yaml:"mailLetters" min:"0" max:"1000" doc:"Letters that a player's mail holds. Those from players never take the place of a pet or a mob's gift."`
	StackSize         int          `yaml:"stackSize" min:"1" max:"9999" doc:"Items in a slot, except gear and pets."`
	BuyBackSales      int          `yaml:"buyBackSales" min:"0" max:"50" doc:"How many of their last sales a player can buy back."`
	MaxQuests         int          `yaml:"maxQuests" min:"0" max:"200" doc:"Quests that a player can have under way."`
	TalkRange         float64      `yaml:"talkRange" min:"1" max:"30" doc:"How near a player must be to deal with a mob, in blocks."`
	RegenRate         Share        `yaml:"regenRate" doc:"Health and mana that players and summoned pets regain each round out of combat."`
	CoreFaction       FactionID    `yaml:"coreFaction" doc:"The core faction of new players."`
	Weapons           ClassWeapons `yaml:"weapons" doc:"What a new player holds."`
	HealthMultipliers PerLevel     `yaml:"healthMultipliers" min:"0.01" max:"1000" doc:"By level, from 1."`
	DamageMultipliers PerLevel     `yaml:"damageMultipliers" min:"0.01" max:"1000" doc:"By level, from 1."`
	Classes           ClassTunings `yaml:"classes" doc:"What each class is called and looks like, and multipliers that even them out at every level."`
}

// ClassTunings holds the settings of each class.
type ClassTunings struct {
	Warrior  ClassTuning `yaml:"warrior" doc:"For warriors."`
	Assassin ClassTuning `yaml:"assassin" doc:"For assassins."`
	Mage     ClassTuning `yaml:"mage" doc:"For mages."`
	Cleric   ClassTuning `yaml:"cleric" doc:"For clerics."`
}

// ClassTuning names and pictures one class, and scales its players' stats before gear.
type ClassTuning struct {
	Name        string  `yaml:"name" doc:"Shown to players. Files, commands and saves keep the id."`
	Description string  `yaml:"description" doc:"One line, shown to a player who is choosing a class."`
	Health      float64 `yaml:"health" default:"1" min:"0.01" max:"1000" doc:"Multiplies full health."`
	AttackPower float64 `yaml:"attackPower" default:"1" min:"0.01" max:"1000" doc:"Multiplies attack power."`
	Art         Art     `yaml:"art"`
}

// For returns the settings of a player's class.
func (c ClassTunings) For(class formula.Class) ClassTuning {
	if own := c.Of(class); own != nil {
		return *own
	}
	return ClassTuning{}
}

// ClassWeapons names a weapon for each class.
type ClassWeapons struct {
	Warrior  ItemID `yaml:"warrior" doc:"A weapon."`
	Assassin ItemID `yaml:"assassin" doc:"A weapon."`
	Mage     ItemID `yaml:"mage" doc:"A weapon."`
	Cleric   ItemID `yaml:"cleric" doc:"A weapon."`
}

// For returns the class's weapon, or "".
func (w ClassWeapons) For(class formula.Class) ItemID {
	return map[formula.Class]ItemID{
		formula.Warrior: w.Warrior, formula.Assassin: w.Assassin, formula.Mage: w.Mage, formula.Cleric: w.Cleric,
	}[class]
}

// CombatTuning holds the numbers of fights.
type CombatTuning struct {
	MeleeRange           float64 `yaml:"meleeRange" min:"1" max:"8" doc:"Blocks."`
	SightRange           float64 `yaml:"sightRange" min:"0" max:"24" doc:"How far a mob sees, in blocks."`
	ChaseMultiplier      float64 `yaml:"chaseMultiplier" min:"1" max:"5" doc:"A chasing mob's speed, as a multiple of its roaming speed."`
	GiveUpSeconds        float64 `yaml:"giveUpSeconds" min:"1" max:"600" doc:"How long a mob chases a target that it cannot reach."`
	LootExclusiveSeconds float64 `yaml:"lootExclusiveSeconds" min:"0" max:"3600" doc:"How long loot is the top contributor's alone."`
	LootSeconds          float64 `yaml:"lootSeconds" min:"1" max:"3600" doc:"How long loot lies on the ground."`
	HealingAnger         float64 `yaml:"healingAnger" default:"0.5" min:"0" max:"100" doc:"The anger that a point of healing on a friend earns, where a point of damage earns 1."`
	FallenSeconds        float64 `yaml:"fallenSeconds" default:"60" min:"0" max:"3600" doc:"How long a fallen party member can be raised, and still shares in kills near where they fell."`
}

// SharingTuning says how a party shares its kills.
type SharingTuning struct {
	Range    float64 `yaml:"range" default:"30" min:"0" max:"2048" doc:"How near a kill a member must be to share in it without having fought, in blocks."`
	Bonus    Share   `yaml:"bonus" default:"0.9" doc:"What each member after the first adds to a kill's XP before it is divided. At 1 each gets all of it."`
	LevelGap int     `yaml:"levelGap" default:"1" min:"0" max:"20" doc:"Beside a stronger member, a kill pays as if the creature were at most this many levels above the player."`
}

// TamingTuning holds the numbers of taming.
type TamingTuning struct {
	Range             float64 `yaml:"range" min:"1" max:"30" doc:"Blocks."`
	CooldownSeconds   float64 `yaml:"cooldownSeconds" min:"0" max:"3600" doc:"From the start of one attempt to the next."`
	ChannelSeconds    float64 `yaml:"channelSeconds" min:"0" max:"600" doc:"How long an attempt takes."`
	SkillBonus        Share   `yaml:"skillBonus" doc:"Chance for each Taming level."`
	SkillCap          Share   `yaml:"skillCap" doc:"The most that Taming levels add."`
	HPBonus           Share   `yaml:"hpBonus" doc:"Chance added as the creature's health nears 0."`
	LevelBonus        Share   `yaml:"levelBonus" doc:"Chance for each level that the player is above a tameable animal."`
	LevelCap          Share   `yaml:"levelCap" doc:"The most that the level difference adds."`
	AggressionPenalty Share   `yaml:"aggressionPenalty" doc:"Taken off for a tameable animal that would attack unprovoked."`
	MaxChance         Share   `yaml:"maxChance" doc:"No attempt is surer than this."`
	XP                int     `yaml:"xp" min:"0" max:"1000000" doc:"Taming XP for a success."`
	ClaimSeconds      float64 `yaml:"claimSeconds" default:"15" min:"0" max:"3600" doc:"How long a claim on a creature outlasts its holders' last blow or attempt. With 0 there are no claims."`
	ClaimMaxSeconds   float64 `yaml:"claimMaxSeconds" default:"120" min:"1" max:"3600" doc:"The longest that a claim lasts. Its holders then cannot claim that creature for as long again."`
}

// PetTuning holds the numbers of pets.
type PetTuning struct {
	RosterCap         int      `yaml:"rosterCap" min:"0" max:"200" doc:"Lowering it keeps the pets that players already have."`
	ResurrectSeconds  float64  `yaml:"resurrectSeconds" min:"0" max:"604800" doc:"From a pet's fall until it can be resurrected."`
	ResurrectHealth   Share    `yaml:"resurrectHealth" doc:"The health that it comes back with."`
	TeleportDistance  float64  `yaml:"teleportDistance" min:"4" max:"2048" doc:"A pet further than this from its owner jumps to them, in blocks."`
	LevelsAboveOwner  int      `yaml:"levelsAboveOwner" min:"0" max:"20" doc:"A pet fights at no more than this above its owner's level."`
	DamageMultipliers PerLevel `yaml:"damageMultipliers" min:"0.01" max:"1000" doc:"By level, from 1."`

	CounterBlow CounterBlowTuning `yaml:"counterBlow"`
}
