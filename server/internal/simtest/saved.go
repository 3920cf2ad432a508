package simtest

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Saved is the part of a save that only a named rule may change.
type Saved struct {
	Gold        int64
	TamingXP    int
	TameReadyAt int64
	Bag         []SavedStack
	Equipment   map[content.Slot]SavedStack
	Skills      []content.AbilityID
	Quests      []struct{ ID content.QuestID }
	QuestsDone  []content.QuestID
	Mail        []SavedLetter
	Pets        []SavedPet
	Stable      []SavedPet
	Eggs        []struct{ Pet SavedPet }
	Active      protocol.PetID `json:"activePetId"`
	// ItemCooldowns is by cooldown key.
	ItemCooldowns map[string]struct{ Began, ReadyAt int64 }
	ActionBar     struct{ Slots []game.Shortcut }
}

// SavedLetter is a letter in a save, or on its way.
type SavedLetter struct {
	ID    protocol.LetterID
	Holds SavedStack
	Gold  int64
}

// SavedStack is a slot or a letter's item in a save.
type SavedStack struct {
	Item  content.ItemID
	Count int
	Pet   *struct{ ID protocol.PetID }
	Gear  *struct{ ID protocol.GearID }
}

// SavedPet is a pet of a roster, a stable or an egg in a save.
type SavedPet struct {
	ID     protocol.PetID
	Name   string
	Stance protocol.Stance
	// Bred counts its eggs.
	Bred int
}

func (s Saved) stacks() []SavedStack {
	stacks := slices.AppendSeq(slices.Clone(s.Bag), maps.Values(s.Equipment))
	for _, letter := range s.Mail {
		stacks = append(stacks, letter.Holds)
	}
	return stacks
}

func (s Saved) allGold() int64 {
	gold := s.Gold
	for _, letter := range s.Mail {
		gold += letter.Gold
	}
	return gold
}

// PetIDs lists the pets of roster, stable, eggs, bag and mail.
func (s Saved) PetIDs() []protocol.PetID {
	var ids []protocol.PetID
	for _, pet := range slices.Concat(s.Pets, s.Stable) {
		ids = append(ids, pet.ID)
	}
	for _, egg := range s.Eggs {
		ids = append(ids, egg.Pet.ID)
	}
	for _, stack := range s.stacks() {
		if stack.Pet != nil {
			ids = append(ids, stack.Pet.ID)
		}
	}
	return ids
}

func petIDs(saves []Saved) (ids []protocol.PetID) {
	for _, s := range saves {
		ids = append(ids, s.PetIDs()...)
	}
	return ids
}

func gearIDs(saves []Saved) (ids []protocol.GearID) {
	for _, s := range saves {
		for _, stack := range s.stacks() {
			if stack.Gear != nil {
				ids = append(ids, stack.Gear.ID)
			}
		}
	}
	return ids
}

// Document returns what the player's save would be now.
func (p *Player) Document() []byte { return p.document(p.g.realm.Playing()) }

// Documents returns every player's Document.
func (g *Game) Documents() (documents [][]byte) {
	playing := g.realm.Playing()
	for _, p := range g.players {
		documents = append(documents, p.document(playing))
	}
	return documents
}

func (p *Player) document(playing map[store.AccountID]sim.Character) []byte {
	if c, ok := playing[p.account.ID]; ok {
		return c.JSON()
	}
	return p.stored()
}

func (p *Player) stored() []byte {
	save, err := p.g.options.Store.Character(p.g.t.Context(), p.account.ID)
	p.g.must(err)
	return save.Document
}

// Saved returns the belongings in Document.
func (p *Player) Saved() Saved { return p.parse(p.Document()) }

func (p *Player) parse(doc []byte) (s Saved) {
	if err := json.Unmarshal(doc, &s); err != nil {
		p.g.t.Fatalf("reading %s's save: %v", p.Name, err)
	}
	return s
}
