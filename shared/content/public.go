package content

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/wildbond/wildbond/shared/formula"
)

// MaxFileBytes is the size of the largest file that is published. Released clients take no more.
const MaxFileBytes = 64 << 20

// Public is the part of a Catalog that clients get, as JSON.
type Public struct {
	Name      string                    `json:"name"`
	LevelXP   formula.Levels            `json:"levelXp"`
	Rules     PublicRules               `json:"rules"`
	Entities  map[EntityID]PublicEntity `json:"entities"`
	Items     map[ItemID]*Item          `json:"items"`
	Abilities map[AbilityID]*Ability    `json:"abilities"`
	Factions  map[FactionID]*Faction    `json:"factions"`
	Quests    map[QuestID]*Quest        `json:"quests"`
	PlayerArt map[formula.Class]Hash    `json:"playerArt"`
	Wardrobe  Wardrobe                  `json:"wardrobe,omitempty"`
	Emotes    []Emote                   `json:"emotes,omitempty"`
	Credits   []Credit                  `json:"credits,omitempty"`
	Elements  Elements                  `json:"elements,omitempty"`
	Quirks    Quirks                    `json:"quirks,omitempty"`
	Trials    map[TrialID]*Trial        `json:"trials,omitempty"`
	// Classes is empty from an older server.
	Classes map[formula.Class]PublicClass `json:"classes,omitempty"`
	// Guide lists what can be tamed, the lowest level first.
	Guide []GuideEntry `json:"guide"`
	// Forms holds the templates that evolve, or are evolved into.
	Forms      Forms                      `json:"forms,omitempty"`
	Milestones map[MilestoneID]*Milestone `json:"milestones,omitempty"`
	// Maps names the JSON of each Map, and CompactMaps its compact form. An older server has no CompactMaps.
	Maps        map[MapID]Hash `json:"maps"`
	CompactMaps map[MapID]Hash `json:"compactMaps,omitempty"`
	Directions  Directions     `json:"directions"`
	Brand       Brand          `json:"brand,omitzero"`
	Audio       Audio          `json:"audio,omitzero"`
	// KeyedTexts holds, as WithStandIns gives them, the texts that name keys. The fields
	// above name the default keys, and WithKeys puts in a player's own.
	KeyedTexts map[string]string `json:"keyedTexts,omitempty"`
}

// PublicRules are the tuning values that a client shows or steers by.
type PublicRules struct {
	Pets             bool    `json:"pets"`
	MeleeRange       float64 `json:"meleeRange"`
	TameRange        float64 `json:"tameRange"`
	TalkRange        float64 `json:"talkRange"`
	RosterCap        int     `json:"rosterCap"`
	ResurrectSeconds float64 `json:"resurrectSeconds"`
	BagSlots         int     `json:"bagSlots"`
	MailLetters      int     `json:"mailLetters"`
	Postage          int64   `json:"postage,omitempty"`
	StableCapacity   int     `json:"stableCapacity,omitempty"`
	// Eggs is the most that a player carries, each for HatchBlocks.
	Eggs        int `json:"eggs,omitempty"`
	HatchBlocks int `json:"hatchBlocks,omitempty"`
	// TradeRange and DuelRange are in blocks.
	TradeRange float64 `json:"tradeRange,omitempty"`
	DuelRange  float64 `json:"duelRange,omitempty"`
	// SkillBonus is the chance that each Taming level adds, up to SkillCap.
	SkillBonus float64       `json:"skillBonus"`
	SkillCap   float64       `json:"skillCap"`
	Elements   ElementTuning `json:"elements,omitzero"`
	Orders     OrderTuning   `json:"orders,omitzero"`
}

// PublicEntity is what a client knows of a template.
type PublicEntity struct {
	Name            string    `json:"name"`
	MobType         string    `json:"mobType,omitempty"`
	RoomDescription string    `json:"roomDescription,omitempty"`
	LookDescription string    `json:"lookDescription,omitempty"`
	Art             Art       `json:"art"`
	Element         ElementID `json:"element,omitempty"`
	// PetSize replaces the size of the Art for a pet, if it is set.
	PetSize float64 `json:"petSize,omitempty"`
	// ServicesFirst opens the mob's window on its services, and not on its conversation.
	ServicesFirst bool `json:"servicesFirst,omitempty"`
	// Mount is zero unless a pet of this kind is Rideable.
	Rideable bool  `json:"rideable,omitempty"`
	Mount    Mount `json:"mount,omitzero"`
}

// HashOf returns the name of a file with these bytes.
func HashOf(data []byte) Hash {
	sum := sha256.Sum256(data)
	return Hash(hex.EncodeToString(sum[:]))
}

// Publish returns every file that clients may fetch, and the hash of the one
// that holds the Public catalog. Equal catalogs give equal hashes.
func (c *Catalog) Publish() (root Hash, files map[Hash][]byte, err error) {
	files = make(map[Hash][]byte, len(c.Files)+2*len(c.Maps)+1)
	maps.Copy(files, c.Files)
	add := func(data []byte) Hash {
		hash := HashOf(data)
		files[hash] = data
		return hash
	}
	data, err := c.Root(func(m *Map) (MapHashes, error) {
		compact, compactErr := m.Compact()
		text, _, err := m.JSON()
		return MapHashes{JSON: add(text), Compact: add(compact)}, cmp.Or(compactErr, err)
	})
	if err != nil {
		return "", nil, err
	}
	return add(data), files, nil
}

// MapHashes names the two forms in which a map is published.
type MapHashes struct{ JSON, Compact Hash }

// Root returns the file that holds the Public catalog. It is Publish for a caller
// that keeps the maps' files itself, and names them by publish.
func (c *Catalog) Root(publish func(*Map) (MapHashes, error)) ([]byte, error) {
	w := c.World
	public := Public{
		Name: w.Name, LevelXP: w.LevelXP, Items: c.Items, Abilities: c.Abilities, PlayerArt: c.PlayerArt,
		Factions: c.Factions, Quests: c.publicQuests(), Guide: c.guide(), Directions: c.directions(),
		Forms: c.forms(), Milestones: c.Milestones,
		Wardrobe: c.Wardrobe(), Emotes: w.Chat.Emotes, Classes: c.publicClasses(), Credits: c.Credits,
		Brand: c.Brand, Audio: c.Audio, Elements: c.Elements, Quirks: c.Quirks, Trials: c.Trials,
		Entities: map[EntityID]PublicEntity{}, Maps: map[MapID]Hash{}, CompactMaps: map[MapID]Hash{},
		Rules: PublicRules{
			Pets: w.Features.Pets, MeleeRange: w.Combat.MeleeRange, TameRange: w.Taming.Range, TalkRange: w.Player.TalkRange,
			RosterCap: w.Pets.RosterCap, ResurrectSeconds: w.Pets.ResurrectSeconds,
			BagSlots: w.Player.BagSlots, MailLetters: w.Player.MailLetters, Postage: int64(w.Mail.Postage),
			StableCapacity: w.Stable.Capacity, Eggs: w.Breeding.Eggs, HatchBlocks: w.Breeding.HatchBlocks,
			TradeRange: w.Trade.Range, DuelRange: w.Duels.Range,
			SkillBonus: float64(w.Taming.SkillBonus), SkillCap: float64(w.Taming.SkillCap), Elements: w.Elements,
			Orders: w.Orders,
		},
	}
	for id, e := range c.Entities {
		shown := PublicEntity{Name: e.Name, MobType: e.MobType, RoomDescription: e.RoomDescription, LookDescription: e.LookDescription, Art: e.Art.published()}
		shown.ServicesFirst, shown.Element = e.ServicesFirst, e.Element
		if e.Rideable {
			shown.Rideable, shown.Mount = true, e.Mount
		}
		if e.Bonds() {
			shown.PetSize = e.Bond.PetSize * e.Art.scale()
		}
		public.Entities[id] = shown
	}
	c.publishThings(public.Entities)
	for id, m := range c.Maps {
		hashes, err := publish(m)
		if err != nil {
			return nil, fmt.Errorf("publishing map %s: %w", id, err)
		}
		public.Maps[id], public.CompactMaps[id] = hashes.JSON, hashes.Compact
	}
	data, err := json.Marshal(public.withDefaultKeys())
	if err := cmp.Or(err, checkFileSize(data)); err != nil {
		return nil, fmt.Errorf("publishing the catalog: %w", err)
	}
	return data, nil
}

func checkFileSize(data []byte) error {
	if len(data) > MaxFileBytes {
		return fmt.Errorf("it comes to more than the %d MiB that a client takes; shorten its texts", MaxFileBytes>>20)
	}
	return nil
}
