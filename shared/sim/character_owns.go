package sim

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// OwnsItem reports whether the item is worn, in the bag or in the mail.
func (c Character) OwnsItem(id content.ItemID) bool {
	return slices.ContainsFunc(c.stacks(), func(s item.Stack) bool { return s.Item == id })
}

// OwnsPet reports whether a pet in the roster, or in an item, is of a species.
// The species of a common animal is the id of the mob that it was tamed from.
func (c Character) OwnsPet(species string, common bool) bool {
	is := func(p *world.Pet) bool { return p != nil && p.Species == species && p.Common == common }
	return slices.ContainsFunc(c.doc.Pets, is) || slices.ContainsFunc(c.stacks(), func(s item.Stack) bool { return is(s.Pet) })
}

func (c Character) stacks() []item.Stack {
	stacks := slices.AppendSeq(slices.Clone(c.doc.Bag), maps.Values(c.doc.Equipment))
	for _, letter := range c.doc.Mail {
		stacks = append(stacks, letter.Holds)
	}
	return stacks
}
