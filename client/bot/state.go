package bot

import (
	"math"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// state is the answer to a state line. Scripts read its keys, so none is ever
// renamed or removed.
type state struct {
	Type        string           `json:"type"`
	Player      playerState      `json:"player"`
	Target      *targetState     `json:"target"`
	Pets        []petState       `json:"pets"`
	ActivePetID *protocol.PetID  `json:"activePetId"`
	Bag         []stackState     `json:"bag"`
	Mail        []letterState    `json:"mail"`
	Nearby      []nearbyState    `json:"nearby"`
	Loot        []lootState      `json:"loot"`
	Things      []thingState     `json:"things"`
	Trade       *tradeState      `json:"trade"`
	Duel        *duelState       `json:"duel"`
	Trial       *trialState      `json:"trial"`
	TrialTable  *trialTableState `json:"trialTable"`
	Dialogue    *pageState       `json:"dialogue"`
	Clock       *clockState      `json:"clock"`
	Events      []eventState     `json:"events"`
	Party       []memberState    `json:"party"`
	Friends     []friendState    `json:"friends"`
	Warnings    []warningState   `json:"warnings"`
	Bar         []slotState      `json:"bar"`
	Cooldowns   cooldownsState   `json:"cooldowns"`
	Stable      []petState       `json:"stable"`
	Eggs        []eggState       `json:"eggs"`
	Orders      *ordersState     `json:"orders"`

	Invitations []invitationState `json:"invitations"`
	Ignored     []string          `json:"ignored"`
	Inspected   *inspectedState   `json:"inspected"`

	Evolutions []evolutionState `json:"evolutions"`
	Guide      guideState       `json:"guide"`
}

type position struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

type health struct {
	HP    int `json:"hp"`
	MaxHP int `json:"maxHp"`
}

type playerState struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Level uint8  `json:"level"`
	XP    int32  `json:"xp"`
	health
	Mana     int32         `json:"mana"`
	MaxMana  int32         `json:"maxMana"`
	Map      content.MapID `json:"map"`
	Instance int           `json:"instance"`
	position
	Gold        int64 `json:"gold"`
	TamingLevel uint8 `json:"tamingLevel"`
	TamingXP    int32 `json:"tamingXp"`
	Fallen      bool  `json:"fallen"`
	Riding      bool  `json:"riding"`

	Appearance   content.Appearance `json:"appearance"`
	ShimmerOneIn int32              `json:"shimmerOneIn"`
}

type targetState struct {
	ID     protocol.ID       `json:"id"`
	Entity *content.EntityID `json:"entity"`
	Name   string            `json:"name"`
	Level  uint8             `json:"level"`
	health
	TameChance *float64 `json:"tameChance"`
	Claimant   *string  `json:"claimedBy"`

	Element *content.ElementID `json:"element"`
	// Multiplier is what the elements make of the damage of the pet that is out.
	Multiplier float64 `json:"elementMultiplier"`
	nature
}

type petState struct {
	ID         protocol.PetID `json:"id"`
	Name       string         `json:"name"`
	Species    string         `json:"species"`
	Level      uint8          `json:"level"`
	XP         int32          `json:"xp"`
	Fertility  uint8          `json:"fertility"`
	Generation uint8          `json:"generation"`
	health
	Status protocol.PetStatus `json:"status"`
	Stance protocol.Stance    `json:"stance"`

	Element *content.ElementID `json:"element"`
	nature
}

type nature struct {
	Quirks     []content.QuirkID `json:"quirks"`
	Shimmering bool              `json:"shimmering"`
}

type stackState struct {
	Item  content.ItemID `json:"item"`
	Count int32          `json:"count"`
	Pet   *petState      `json:"pet,omitempty"`
}

type letterState struct {
	ID protocol.LetterID `json:"id"`
	stackState
	From   *string `json:"from"`
	Text   string  `json:"text"`
	Gold   int64   `json:"gold"`
	Unread bool    `json:"unread"`
}

type nearbyState struct {
	ID     protocol.ID       `json:"id"`
	Entity *content.EntityID `json:"entity"`
	Name   string            `json:"name"`
	Level  uint8             `json:"level"`
	position
	health
	Owner    *string `json:"owner"`
	Claimant *string `json:"claimedBy"`

	Shimmering bool `json:"shimmering"`
}

type lootState struct {
	Name string `json:"name"`
	position
}

func stateOf(w *replica.Snapshot) state {
	you, status := w.You, w.Status
	s := state{
		Type: "state",
		Player: playerState{
			Name: you.Name, Class: string(you.Class), Level: you.Level, XP: status.XP, health: health{you.HP, you.MaxHP},
			Mana: status.Mana, MaxMana: status.MaxMana, Map: w.Map.ID, Instance: w.Instances.Current, position: positionOf(you),
			Gold: status.Gold, TamingLevel: status.TamingLevel, TamingXP: status.TamingXP, Fallen: you.HasFallen(), Riding: you.Riding(),
		},
		ActivePetID: orNull(w.Roster.Active),
		Trade:       tradeOf(w.Trade, w.Tick),
		Dialogue:    pageOf(w),
		Clock:       clockOf(w.Daytime),
		Events:      eventsOf(w.Occasions),
		Duel:        duelOf(w.Duel, w.Tick),
		Pets:        []petState{}, Bag: []stackState{}, Mail: []letterState{}, Nearby: []nearbyState{}, Loot: []lootState{},
	}
	s.Party, s.Friends = partyOf(w), friendsOf(w)
	s.Warnings, s.Orders = warningsOf(w), ordersOf(w)
	s.Things = thingsOf(w)
	s.Trial, s.TrialTable = trialOf(w), trialTableOf(w.Trial.Table)
	s.Evolutions, s.Guide = evolutionsOf(w), guideOf(w)
	s.Player.ShimmerOneIn = w.Shimmer.OneIn
	s.Bar, s.Cooldowns = barOf(w), cooldownsOf(w)
	if e, ok := w.Entity(w.Target.ID); ok {
		s.Target = &targetState{ID: e.ID, Entity: orNull(e.Entity), Name: e.Name, Level: e.Level, health: health{e.HP, e.MaxHP}, Claimant: orNull(e.Claimant)}
		s.Target.nature = nature{w.Target.Quirks.IDs(), e.Shimmering}
		element := w.Catalog.Entities[e.Entity].Element
		s.Target.Element, s.Target.Multiplier = orNull(element), 1
		for _, pet := range w.Roster.Pets {
			if pet.ID == w.Roster.Active {
				s.Target.Multiplier = w.Catalog.Rules.Elements.Multiplier(w.Catalog.Elements.Matchup(pet.Element, element))
			}
		}
		if w.Target.Tameable {
			s.Target.TameChance = new(tidy(w.Target.Offer.Catch.Chance()))
		}
	}
	s.Player.Appearance, s.Inspected = w.Catalog.Wardrobe.Decode(you.Appearance), inspectedOf(w.Inspection)
	s.Invitations, s.Ignored = invitationsOf(w), append([]string{}, w.Ignored...)
	for _, pet := range w.Roster.Pets {
		s.Pets = append(s.Pets, petOf(pet))
	}
	s.Stable, s.Eggs = []petState{}, eggsOf(w)
	for _, pet := range w.Stable.Pets {
		s.Stable = append(s.Stable, petOf(pet))
	}
	for _, stack := range w.Bag {
		if stack.Item != "" {
			s.Bag = append(s.Bag, stackOf(stack))
		}
	}
	for _, letter := range w.Mail {
		s.Mail = append(s.Mail, letterState{letter.ID, stackOf(letter.Holds), orNull(letter.From), letter.Text, letter.Gold, letter.Unread})
	}
	for _, e := range w.Entities {
		switch {
		case e.Kind == protocol.KindLoot:
			s.Loot = append(s.Loot, lootState{e.Name, positionOf(e)})
		case e.ID != you.ID && e.Thing == "":
			s.Nearby = append(s.Nearby, nearbyState{
				ID: e.ID, Entity: orNull(e.Entity), Name: e.Name, Level: e.Level,
				position: positionOf(e), health: health{e.HP, e.MaxHP}, Owner: orNull(e.OwnerName), Claimant: orNull(e.Claimant),
				Shimmering: e.Shimmering,
			})
		}
	}
	return s
}

func petOf(p protocol.Pet) petState {
	return petState{
		ID: p.ID, Name: p.Name, Species: p.Species, Level: p.Level, XP: p.XP,
		Fertility: p.Fertility, Generation: p.Lineage.Generation,
		health: health{int(p.HP), int(p.MaxHP)}, Status: p.Status, Stance: p.Stance,
		Element: orNull(p.Element), nature: nature{p.Quirks.IDs(), p.Shimmering},
	}
}

func stackOf(s protocol.Stack) stackState {
	state := stackState{Item: s.Item, Count: s.Count}
	if s.Pet.ID != "" {
		state.Pet = new(petOf(s.Pet))
	}
	return state
}

func positionOf(e replica.Entity) position {
	return position{tidy(e.Pos.X), tidy(e.Pos.Y), tidy(e.Altitude)}
}

// tidy drops the noise of floating point, so that 0.55 prints as 0.55.
func tidy(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func orNull[T ~string](s T) *T {
	if s == "" {
		return nil
	}
	return &s
}
