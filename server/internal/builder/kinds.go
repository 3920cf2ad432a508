package builder

import (
	"net/url"
	"slices"

	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
)

// kind is an entry of the menu: a kind of definition, or a part of world.yaml.
type kind struct {
	load.Kind
	// Slug is its page's address, and Noun names one definition.
	Slug, Title, Noun, About string
	menu                     string
	// columns are the keys that its list shows.
	columns []string
	// sections place keys on the page. The rest goes in the section that is the catch-all.
	sections []section
	// HasPicture is set if a picture lies beside each file.
	HasPicture bool
	// class is set for the page of a player's class.
	class formula.Class
}

// section is a panel of the editing page.
type section struct {
	Title string
	keys  []string
	// Tool names what the panel holds besides its fields.
	Tool string
	// folded panels start closed while nothing is set in them.
	folded bool
	// rest takes every key that no page of the kind places.
	rest bool
}

const (
	worldKind    = "world"
	mobKind      = "entities"
	dialogueKind = "dialogues"
	ruleKind     = "wild_spawns"
)

var mobSections = []section{
	{Title: "Identity", keys: []string{"name", "level", "class", "mobType", "element", "gender", "coreFaction", "aggression", "fightsBack", "invisible", "scenery", "hitMessage"}},
	{Title: "Art", keys: []string{"art"}, Tool: "picture"},
	{Title: "Taming", keys: []string{"tameable", "tameBaseChance", "fertility"}, Tool: "taming"},
	{Title: "Evolution", keys: []string{"evolves", "petStrength"}, folded: true},
	{Title: "Riding", keys: []string{"rideable", "mount"}, folded: true},
	{Title: "Boss", keys: []string{"boss", "bond"}, folded: true},
	{Title: "Loaded by", Tool: "loaders"},
	{Title: "Conversation", keys: []string{"dialogue", "servicesFirst"}, Tool: "conversation"},
	{Title: "Descriptions and keywords", keys: []string{"roomDescription", "lookDescription", "keywords"}},
	{Title: "Stats", keys: []string{"useDefaultStats", "elite", "stats"}, Tool: "stats"},
	{Title: "Minor factions", keys: []string{"standings", "killStandings"}, folded: true},
	{Title: "Reactions", keys: []string{"reactions"}, folded: true},
	{Title: "Load items", keys: []string{"loadItems", "gold"}, folded: true},
	{Title: "Merchant, crafting and upgrades", keys: []string{"greeting", "merchant", "crafter", "upgrader"}, folded: true},
	{Title: "Stable keeper", keys: []string{"keeper"}, folded: true},
	{Title: "Skills, script and traits", keys: []string{"useAbilities", "traits", "combatScript", "teacher"}, folded: true},
	{Title: "Advanced", rest: true, folded: true},
	{Title: "Used by quests", Tool: "quests"},
}

func kinds() []*kind {
	described := load.Kinds()
	of := func(name string) load.Kind {
		return described[slices.IndexFunc(described, func(k load.Kind) bool { return k.Name == name })]
	}
	plain := []section{{Title: "Details", rest: true}}
	withIcon := []section{plain[0], {Title: "Icon", Tool: "picture"}}
	return append([]*kind{
		{Kind: of(mobKind), menu: "World", Slug: "mobs", Title: "Mobs", Noun: "Mob", HasPicture: true,
			About: "Templates of creatures and people.", columns: []string{"level", "class", "aggression"}, sections: mobSections},
		{Kind: of("items"), menu: "World", Slug: "items", Title: "Items", Noun: "Item", HasPicture: true,
			About: "Gear, potions, loot, treats and pet items.", columns: []string{"type", "level"}, sections: []section{
				plain[0], {Title: "When used (type Consumable)", keys: []string{"effects", "on", "cooldownSeconds", "cooldownGroup", "range", "color", "commands"}},
				withIcon[1],
			}},
		{Kind: of("item_profiles"), menu: "World", Slug: "item_profiles", Title: "Item Profiles", Noun: "Item Profile",
			About: "Recipes for random gear.", columns: []string{"slots", "imbuedChance", "enchantedChance"}, sections: plain},
		{Kind: of("abilities"), menu: "World", Slug: "abilities", Title: "Abilities", Noun: "Ability", HasPicture: true,
			About: "What players, mobs and pets can do in a fight.", columns: []string{"class", "level"},
			sections: []section{plain[0], {Title: "Ground warning", keys: []string{"warning"}, folded: true}, withIcon[1]}},
		{Kind: of("factions"), menu: "World", Slug: "factions", Title: "Factions", Noun: "Faction",
			About: "Sides to be on, and groups to have a standing with.", columns: []string{"minor"}, sections: plain},
		{Kind: of("quests"), menu: "World", Slug: "quests", Title: "Quests", Noun: "Quest",
			About: "Errands and their rewards.", columns: []string{"giver", "minLevel"}, sections: plain},
		{Kind: of(dialogueKind), menu: "World", Slug: "dialogues", Title: "Dialogues", Noun: "Dialogue",
			About: "Conversations with pages and choices.", sections: []section{
				{Title: "Details", keys: []string{"name"}, Tool: "talkers"}, {Title: "Try it", Tool: "tree"},
				{Title: "Conversation", rest: true}, {Title: "First page by condition", keys: []string{"start"}, folded: true},
			}},
		{Kind: of("room_reactions"), menu: "World", Slug: "room_reactions", Title: "Room Reactions", Noun: "Room Reaction",
			About: "Traps, signs and doors, in any map's rooms.", columns: []string{"room"}, sections: plain},
		{Kind: of("loaders"), menu: "World", Slug: "loaders", Title: "Loaders", Noun: "Loader",
			About: "Which mobs live where.", columns: []string{"rules"}, sections: plain},
		{Kind: of("paths"), menu: "World", Slug: "paths", Title: "Paths", Noun: "Path",
			About: "Connected rooms for mobs to roam.", columns: []string{"rooms"}, sections: plain},
		{Kind: of(thingKind), menu: "World", Slug: "things", Title: "Things", Noun: "Thing", HasPicture: true,
			About: "Chests, bushes, levers, signs and trails.", columns: []string{"type", "places"}, sections: []section{
				plain[0], {Title: "Art", keys: []string{"art"}, Tool: "picture"}, {Title: "Places", keys: []string{"places", "appears"}},
				{Title: "Loot", keys: []string{"loot", "gold", "level", "regrowSeconds"}},
				{Title: "Condition", keys: []string{"condition", "refusal"}}, {Title: "Commands", keys: []string{"commands", "offCommands"}, folded: true},
			}},
		{Kind: of("trials"), menu: "World", Slug: "trials", Title: "Trials", Noun: "Trial",
			About: "Endless waves, with a table of the best.", columns: []string{"room", "level"}, sections: []section{
				plain[0], {Title: "Waves", keys: []string{"waves", "pauseSeconds", "waveSeconds"}},
				{Title: "Strength", keys: []string{"health", "healthGrowth", "damage", "damageGrowth", "ward"}}, {Title: "Rewards", keys: []string{"goldPerWave", "prizes"}},
			}},
		{Kind: of("events"), menu: "World", Slug: "events", Title: "Events", Noun: "Event",
			About: "Fairs and double-XP weekends.", columns: []string{"starts", "every"}, sections: []section{
				plain[0], {Title: "When", keys: []string{"starts", "ends", "every", "from", "until", "timeZone"}},
				{Title: "Multipliers", keys: []string{"xpMultiplier", "lootMultiplier", "catchMultiplier"}},
			}},

		{Kind: of("species"), menu: "Pets", Slug: "species", Title: "Species", Noun: "Species",
			About: "Rare kinds of pet.", columns: []string{"entity", "catchDifficulty"}, sections: plain},
		{Kind: of(ruleKind), menu: "Pets", Slug: "wild_spawns", Title: "Wild Spawns", Noun: "Spawn Rule",
			About: "Rules that let a mob be caught as a species.", columns: []string{"mob", "species", "captureChance"},
			sections: []section{{Title: "Rule", rest: true, Tool: "missing"}, {Title: "Catch chance", Tool: "chart"}}},
		{Kind: of("elements"), menu: "Pets", Slug: "elements", Title: "Elements", Noun: "Element", HasPicture: true,
			About: "Which creatures are strong against which.", columns: []string{"strongAgainst"}, sections: withIcon},
		{Kind: of("quirks"), menu: "Pets", Slug: "quirks", Title: "Quirks", Noun: "Quirk",
			About: "What sets one pet apart from others of its kind.", columns: []string{"description"}, sections: plain},
		{Kind: of("milestones"), menu: "Pets", Slug: "milestones", Title: "Guide Milestones", Noun: "Milestone",
			About: "What the field guide pays for collecting.", columns: []string{"goal", "element", "count"}, sections: plain},
		{Kind: of(worldKind), menu: "Pets", Slug: "taming", Title: "Taming Tuning", About: "The numbers behind every attempt and every pet.",
			sections: []section{
				{Title: "Taming", keys: []string{"taming"}},
				{Title: "Pets", keys: []string{"pets"}},
				{Title: "Elements, quirks and shimmering", keys: []string{"elements", "quirks", "shimmer"}},
				{Title: "The stable and breeding", keys: []string{"stable", "breeding"}},
			}},

		{Kind: of(worldKind), menu: "Game", Slug: "features", Title: "Feature Flags", About: "Switches for whole parts of the game.",
			sections: []section{{Title: "Features", keys: []string{"features"}}}},
		{Kind: of(worldKind), menu: "Game", Slug: "clock", Title: "Day and Night", About: "The length of a day, and the world's time zone.",
			sections: []section{{Title: "Clock", keys: []string{"clock"}}}},
		{Kind: of(worldKind), menu: "Game", Slug: "crowds", Title: "Crowds", About: "How many players share a map, and how loaders and chat keep up with them.",
			sections: []section{
				{Title: "Instances", keys: []string{"instances"}}, {Title: "Loaders", keys: []string{"loaders"}}, {Title: "Chat", keys: []string{"chat"}},
			}},
		{Kind: of(worldKind), menu: "Game", Slug: "dungeons", Title: "Dungeons", About: "Which maps each party gets to itself, and how their bosses fight.",
			sections: []section{{Title: "Dungeons", keys: []string{"dungeons"}}}},
		{Kind: of(worldKind), menu: "Game", Slug: "audio", Title: "Music by Map", About: "What each map plays. Logo and Music has the recordings and their ids.",
			sections: []section{{Title: "Music and ambience", keys: []string{"audio"}}}},
		{Kind: of(worldKind), menu: "Game", Slug: "appearance", Title: "Player Colours", About: "The colours of skin, hair and clothes that players choose from.",
			sections: []section{{Title: "Appearance", keys: []string{"appearance"}}}},
		{Kind: of("hairstyles"), menu: "Game", Slug: "hairstyles", Title: "Hairstyles", Noun: "Hairstyle", HasPicture: true,
			About: "The hair that players choose from.", sections: []section{plain[0], {Title: "Picture", Tool: "picture"}}},
		{Kind: of(worldKind), menu: "Game", Slug: "settings", Title: "World Settings", About: "The game's name and the rest of its tuning.",
			sections: []section{
				{Title: "World", rest: true}, {Title: "Players", keys: []string{"player"}},
				{Title: "Combat", keys: []string{"combat"}}, {Title: "Sharing in a party", keys: []string{"sharing"}},
				{Title: "Gear", keys: []string{"gear"}},
			}},
	}, classKinds(of(worldKind))...)
}

// Single reports whether the kind has one definition, and so no list.
func (k *kind) Single() bool { return k.Name == worldKind }

// link returns the address of a definition's page.
func (k *kind) link(id string) string {
	if k.Single() {
		return k.Slug
	}
	return k.Slug + "?id=" + url.QueryEscape(id)
}

func (s *site) kind(name string) *kind {
	return s.kinds[slices.IndexFunc(s.kinds, func(k *kind) bool { return k.Name == name })]
}

// shows reports whether a field is on the page of k, and not another of world.yaml.
func (s *site) shows(k *kind, name string) bool {
	if k.Single() && k.class == "" && within(name, classesKey) {
		return false
	}
	return slices.ContainsFunc(k.sections, func(in section) bool {
		return slices.ContainsFunc(s.keysIn(k, in), func(key string) bool { return within(name, key) })
	})
}

// keysIn lists the keys that a section of k shows.
func (s *site) keysIn(k *kind, in section) []string {
	if !in.rest {
		return in.keys
	}
	var keys []string
	for _, f := range k.Root.Fields {
		placed := slices.ContainsFunc(s.kinds, func(other *kind) bool {
			return other.Name == k.Name && slices.ContainsFunc(other.sections, func(s section) bool { return slices.Contains(s.keys, f.Key) })
		})
		if !placed {
			keys = append(keys, f.Key)
		}
	}
	return keys
}
