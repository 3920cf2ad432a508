package sim

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/appearance"
	"github.com/wildbond/wildbond/shared/sim/internal/character"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Character is the saved form of a player. It never changes, and shares nothing
// with a Sim.
type Character struct {
	doc character.Document
	// unanswered is a Sync that follows its player through a portal.
	unanswered *uint32
}

// NewCharacter returns a new player at the start of the game. Their appearance follows from their name.
func NewCharacter(catalog *content.Catalog, name string, class formula.Class) (Character, error) {
	return NewCharacterAs(catalog, name, class, content.Appearance{})
}

// NewCharacterAs is NewCharacter with a chosen appearance, unless that is zero.
func NewCharacterAs(catalog *content.Catalog, name string, class formula.Class, chosen content.Appearance) (Character, error) {
	d, err := character.New(features, catalog, name, class)
	if err != nil {
		return Character{}, err
	}
	record, err := appearance.First(catalog.Wardrobe(), name, chosen)
	if err != nil {
		return Character{}, err
	}
	d.Records = append(d.Records, record) // reading the document puts it in its place
	return ParseCharacter(d.JSON())
}

// ParseCharacter reads what JSON wrote, in this version or an earlier one. It
// refuses a document that is damaged, or, with errors.ErrUnsupported, that a newer version wrote.
func ParseCharacter(data []byte) (Character, error) {
	d, _, err := character.Parse(features, data)
	return Character{doc: d}, err
}

// JSON returns the document to store.
func (c Character) JSON() []byte { return c.doc.JSON() }

// Name returns the player's name.
func (c Character) Name() string { return c.doc.Name }

// Revision rises with each save, so that an older one is never taken for a newer.
func (c Character) Revision() int64 { return c.doc.Revision }

// Unanswered returns the Sync that follows the player through a portal, or nil. JSON leaves it out.
func (c Character) Unanswered() *protocol.Sync {
	if c.unanswered == nil {
		return nil
	}
	return &protocol.Sync{N: *c.unanswered}
}

// Succeeding returns c as the save that replaces a revision of the named player's.
func (c Character) Succeeding(name string, revision int64) Character {
	c.doc.Name, c.doc.Revision = name, revision+1
	return c
}

// Named returns c under another name.
func (c Character) Named(name string) Character {
	c.doc.Name = name
	return c
}

// MapIn returns the map to join: the character's own, or the start map if theirs
// has left the content.
func (c Character) MapIn(catalog *content.Catalog) content.MapID {
	if catalog.Maps[c.doc.Map] == nil {
		return catalog.World.StartMap
	}
	return c.doc.Map
}

// Pets lists every pet that the character holds, in roster, stable, eggs, bag or mail.
func (c Character) Pets() []protocol.PetID { return slices.Clone(c.doc.Pets) }

// Bests lists the character's best run of each trial.
func (c Character) Bests() []game.TrialBest { return slices.Clone(c.doc.Bests) }

// Letters counts the letters in the mail.
func (c Character) Letters() int { return item.CountLetters(c.JSON()) }

// OwnsItem reports whether the item is worn, in the bag or in the mail.
func (c Character) OwnsItem(id content.ItemID) bool { return slices.Contains(c.holdings().Items, id) }

// OwnsPet reports whether a pet that the character holds is of a species.
// The species of a common animal is the id of the mob that it was tamed from.
func (c Character) OwnsPet(species string, common bool) bool {
	kind := content.PetKindID{Species: species, Common: common}
	return slices.ContainsFunc(c.holdings().Pets, func(p *world.Pet) bool { return p.PetKindID == kind })
}

func (c Character) holdings() feature.Holdings {
	_, owned, _ := character.Parse(features, c.JSON()) // a Character is always sound
	return owned
}
