package content

import "github.com/wildbond/wildbond/shared/formula"

// Aggression says whom a mob attacks first.
type Aggression string

// The kinds of aggression.
const (
	Passive        Aggression = "passive"  // nobody
	Normal         Aggression = "normal"   // members of another core faction, and enemies of its minor factions
	AttacksPlayers Aggression = "players"  // players
	AttacksAll     Aggression = "all"      // players and other mobs
	Friendly       Aggression = "friendly" // nobody, and it cannot be attacked
)

// Aggressions lists the kinds of aggression.
func Aggressions() []Aggression {
	return []Aggression{Passive, Normal, AttacksPlayers, AttacksAll, Friendly}
}

// Entity is entities/<id>/<id>.yaml: the template of a kind of mob.
type Entity struct {
	ID EntityID `yaml:"-"`
	// File is where an author would mend it, for warnings.
	File string `yaml:"-"`
	// Conjured is set only on the template of a trial's foe, which earns its killer nothing.
	Conjured bool `yaml:"-"`
	// Ward is the share of a player's own damage that such a foe turns aside.
	Ward Share `yaml:"-"`
	// Beaten is set only on the harmless template of a creature that waits for its bond.
	Beaten          bool          `yaml:"-"`
	Name            string        `yaml:"name" required:"true" doc:"Shown to players."`
	Level           int           `yaml:"level" default:"1" min:"1" max:"20" doc:"Sets its default stats."`
	Class           formula.Class `yaml:"class" default:"none" doc:"Sets its default stats and its abilities."`
	CoreFaction     FactionID     `yaml:"coreFaction" doc:"Whose side it is on."`
	Standings       []Standing    `yaml:"standings" doc:"Its standing in minor factions."`
	KillStandings   []Standing    `yaml:"killStandings" doc:"Added to the standings of each player who has a part in killing it."`
	Gender          Gender        `yaml:"gender" default:"neuter" doc:"Chooses the pronouns in its commands."`
	MobType         string        `yaml:"mobType" doc:"A label such as beast or undead, shown on the target and usable in conditions."`
	Element         ElementID     `yaml:"element" doc:"Its element, in the wild and as a pet. With none, it is neither strong nor weak against anything."`
	Invisible       bool          `yaml:"invisible" doc:"Never sent to players. Builders see it faded."`
	Scenery         bool          `yaml:"scenery" doc:"A friendly mob that is drawn and used as a thing is, such as a notice board."`
	Keywords        []string      `yaml:"keywords" doc:"Select it in commands. Blank gives the words of its name."`
	RoomDescription string        `yaml:"roomDescription" doc:"Shown by /look and on hover. Blank gives \"NAME is here.\""`
	LookDescription string        `yaml:"lookDescription" doc:"Shown by /look KEYWORD."`
	HitMessage      HitMessage    `yaml:"hitMessage"`
	Art             Art           `yaml:"art"`

	Aggression      Aggression `yaml:"aggression" default:"passive" doc:"Whom it attacks first."`
	FightsBack      bool       `yaml:"fightsBack" default:"true" doc:"Whether it makes ordinary attacks once in a fight."`
	UseAbilities    bool       `yaml:"useAbilities" doc:"Whether it uses the abilities of its class and level in the wild."`
	Elite           bool       `yaml:"elite" doc:"Marked as elite, and much stronger with default stats."`
	Boss            bool       `yaml:"boss" doc:"It cannot be stunned. On an instanced map it fights the whole party, grows with its size, and lets nobody who falls back into the fight."`
	UseDefaultStats bool       `yaml:"useDefaultStats" default:"true" doc:"Off: the written stats are used as they are."`
	Stats           Stats      `yaml:"stats" doc:"Stats left out keep their non-elite defaults."`
	RegenRate       Share      `yaml:"regenRate" default:"0.04" doc:"Health and mana regained each round out of combat."`
	Speed           float64    `yaml:"speed" default:"2" min:"0" max:"10" doc:"Blocks a second when roaming."`
	RoamChance      Share      `yaml:"roamChance" default:"0.2" doc:"The chance each round that it sets off, if its loader names a zone or a path."`
	LoadItems       []LoadItem `yaml:"loadItems" doc:"What it may carry, and drops as loot."`
	Gold            GoldRange  `yaml:"gold" doc:"The gold that it drops."`
	Traits          Traits     `yaml:"traits" doc:"A list, or one string with spaces."`
	CombatScript    Script     `yaml:"combatScript" doc:"A loop of commands, one each round of a fight, in place of abilities chosen at random."`
	Reactions       []Reaction `yaml:"reactions" doc:"Commands to run when something happens."`

	Dialogue      DialogueID `yaml:"dialogue" doc:"The conversation that talking to it opens."`
	ServicesFirst bool       `yaml:"servicesFirst" doc:"Its window opens on its services, and the conversation waits on the Talk tab."`
	Greeting      string     `yaml:"greeting" doc:"What it says at the top of its window."`
	Merchant      Merchant   `yaml:"merchant"`
	Crafter       Crafter    `yaml:"crafter"`
	Upgrader      Upgrader   `yaml:"upgrader"`
	Teacher       Teacher    `yaml:"teacher"`
	Keeper        Keeper     `yaml:"keeper"`

	Tameable       bool        `yaml:"tameable" doc:"A common animal, which bonds at once when tamed."`
	TameBaseChance Share       `yaml:"tameBaseChance" default:"0.5" doc:"The base chance, if it is tameable."`
	Fertility      *int        `yaml:"fertility" min:"0" max:"20" doc:"How many times a tamed one, or a form that it evolves into, can breed. Blank takes the number from world.yaml."`
	Bond           Bond        `yaml:"bond"`
	PetAbilities   []AbilityID `yaml:"petAbilities" doc:"What a pet of this kind knows besides the abilities of its class, each from that ability's level."`
	PetNote        string      `yaml:"petNote" doc:"Why to want one, for the field guide."`
	PetStrength    float64     `yaml:"petStrength" default:"1" min:"0.25" max:"4" doc:"Multiplies the health and the damage of a pet of this kind."`
	Evolves        []Evolution `yaml:"evolves" doc:"The forms that a pet of this kind may grow into."`
	Rideable       bool        `yaml:"rideable" doc:"A pet of this kind can carry its owner."`
	Mount          Mount       `yaml:"mount"`
}

// HitMessage is the verb of a creature's ordinary attack.
type HitMessage struct {
	First string `yaml:"first" default:"hit" doc:"As in \"you bite\" and \"tries to bite\"."`
	Third string `yaml:"third" default:"hits" doc:"As in \"the wolf bites\"."`
}

// Art says how a creature looks.
type Art struct {
	From  EntityID `yaml:"from" json:"-" doc:"Borrow this template's picture."`
	Tint  Color    `yaml:"tint" json:"tint,omitempty" doc:"Multiplies its colours."`
	Size  float64  `yaml:"size" json:"size" default:"1" min:"0.2" max:"6" doc:"1 is a player's size, or for a sheet the size at which its pixels match a map's."`
	Glow  Color    `yaml:"glow" json:"glow,omitempty" doc:"It gives light of this colour at night."`
	Sheet Sheet    `yaml:"sheet" json:"-"`
	// File is the picture, its own or borrowed. Without one it gets a stand-in.
	File Hash `yaml:"-" json:"file,omitempty"`
	// Animation is set for a sheet. File is then one standing frame.
	Animation *Animation `yaml:"-" json:"animation,omitempty"`
}

// Stats are written stats; nil keeps the default.
type Stats struct {
	Health      *int `yaml:"health" min:"1" max:"100000000" doc:"Full health."`
	Mana        *int `yaml:"mana" min:"0" max:"100000000" doc:"Pays for abilities."`
	AttackPower *int `yaml:"attackPower" min:"0" max:"100000000" doc:"Each 16 adds 1 to a physical blow."`
	SpellPower  *int `yaml:"spellPower" min:"0" max:"100000000" doc:"Each 16 adds 1 to a spell."`
	Crit        *int `yaml:"crit" min:"0" max:"100000000" doc:"Raises the chance of a critical hit."`
	Dodge       *int `yaml:"dodge" min:"0" max:"100000000" doc:"Raises the chance that a physical blow misses."`
	Armor       *int `yaml:"armor" min:"0" max:"100000000" doc:"Lessens physical damage."`
	Resilience  *int `yaml:"resilience" min:"0" max:"100000000" doc:"Lessens spell damage."`
	Experience  *int `yaml:"experience" min:"0" max:"100000000" doc:"XP for killing it."`
}

// LoadItem is an item that a new copy of a mob may carry. It names exactly one
// of Item and Profile.
type LoadItem struct {
	Item     ItemID    `yaml:"item" doc:"Anything but a pet item."`
	Profile  ProfileID `yaml:"profile" doc:"Or random gear from this profile."`
	Chance   Share     `yaml:"chance" default:"1" doc:"The chance that a copy carries it."`
	Count    int       `yaml:"count" default:"1" min:"1" max:"99" doc:"How many."`
	Equipped bool      `yaml:"equipped" doc:"It wears or wields it, if it is gear."`
}

// GoldRange is an amount of gold drawn at random.
type GoldRange struct {
	Min int `yaml:"min" min:"0" max:"1000000" doc:"At least this."`
	Max int `yaml:"max" min:"0" max:"1000000" doc:"At most this; 0 means exactly min."`
}

// Gender chooses pronouns.
type Gender string

// The genders.
const (
	Neuter    Gender = "neuter" // it
	Female    Gender = "female"
	Male      Gender = "male"
	NonBinary Gender = "nonBinary" // they
)

// Genders lists the genders.
func Genders() []Gender { return []Gender{Neuter, Female, Male, NonBinary} }

// Traits are a mob's special senses and habits.
type Traits struct {
	// Tracker chases its target from room to room inside its zone.
	Tracker bool
	// Keen notices sneaking characters.
	Keen bool
}

// FightingStats returns the stats of a wild copy.
func (e *Entity) FightingStats() formula.Stats {
	if e.UseDefaultStats {
		return formula.MobStats(e.Level, e.Class, e.Elite)
	}
	or := func(written *int, fallback int) int {
		if written == nil {
			return fallback
		}
		return *written
	}
	w, d := e.Stats, formula.MobStats(e.Level, e.Class, false)
	return formula.Stats{
		Health: or(w.Health, d.Health), Mana: or(w.Mana, d.Mana),
		AttackPower: or(w.AttackPower, d.AttackPower), SpellPower: or(w.SpellPower, d.SpellPower),
		Crit: or(w.Crit, d.Crit), Dodge: or(w.Dodge, d.Dodge),
		Armor: or(w.Armor, d.Armor), Resilience: or(w.Resilience, d.Resilience),
		Experience: or(w.Experience, d.Experience),
	}
}
