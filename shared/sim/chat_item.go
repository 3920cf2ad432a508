package sim

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/words"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// names reports whether typed is a stack's item id or name, or the full name of a piece of gear.
func (s *Sim) names(typed string, stack item.Stack) bool {
	return words.Names(typed, string(stack.Item), s.items.Name(stack.Item)) || strings.EqualFold(typed, s.items.GearOf(stack).Name)
}

// findNamed returns the index of the first stack that typed names, or -1. A bare
// name means a plain piece before a better one of the same item.
func (s *Sim) findNamed(typed string, stacks []item.Stack) int {
	named := func(stack item.Stack) bool { return stack.Count > 0 && s.names(typed, stack) }
	if i := slices.IndexFunc(stacks, func(stack item.Stack) bool {
		return named(stack) && s.items.GearOf(stack).Name == s.items.Name(stack.Item)
	}); i >= 0 {
		return i
	}
	return slices.IndexFunc(stacks, named)
}

// wornByName returns the worn gear with a typed name, or in a typed slot.
func (s *Sim) wornByName(p *player, args string) (protocol.SlotRef, error) {
	typed := words.Join(args)
	for _, slot := range content.Slots() {
		if stack := s.items.Of(p.Entity).Equipment[slot]; stack.Count > 0 && (strings.EqualFold(typed, string(slot)) || s.names(typed, stack)) {
			return s.items.WornRef(p.Entity, slot), nil
		}
	}
	return protocol.SlotRef{}, world.Refuse("You wear no %q.", typed)
}

func (s *Sim) unequipByName(p *player, args string) error {
	if args == "" {
		return errUsage
	}
	ref, err := s.wornByName(p, args)
	if err != nil {
		return err
	}
	return s.items.Unequip(p.Entity, ref)
}

// slotByName returns the slot that holds the item with a typed id or name.
func (s *Sim) slotByName(p *player, args string) (protocol.SlotRef, error) {
	typed := words.Join(args)
	if typed == "" {
		return protocol.SlotRef{}, errUsage
	}
	if slot := s.findNamed(typed, s.items.Of(p.Entity).Bag); slot >= 0 {
		return s.items.Ref(p.Entity, slot), nil
	}
	return protocol.SlotRef{}, world.Refuse("You have no %q in your bag.", typed)
}

func (s *Sim) useByName(p *player, args string) error {
	ref, err := s.slotByName(p, args)
	if err != nil {
		return err
	}
	return s.use(p, ref)
}

func (s *Sim) dropByName(p *player, args string) error {
	ref, err := s.slotByName(p, args)
	if err != nil {
		return err
	}
	return s.items.Drop(p.Entity, ref)
}

func (s *Sim) loot(p *player, _ string) error { return s.items.Loot(p.Entity, nil) }

func (s *Sim) mail(p *player, args string) error {
	letters := s.items.Of(p.Entity).Mail
	verb, which := words.Cut(strings.ToLower(args))
	number, err := strconv.Atoi(which)
	switch {
	case verb == "" && len(letters) == 0:
		s.inform(p, "You have no mail.")
	case verb == "":
		for i, letter := range letters {
			s.inform(p, "%d. %s: %s", i+1, letter.Subject, s.items.Describe(letter.Holds))
		}
	case verb == "take" && which == "all":
		return s.items.TakeMail(p.Entity, "")
	case verb != "take" || err != nil:
		return errUsage
	case number < 1 || number > len(letters):
		return world.Refuse("You have no letter number %d.", number)
	default:
		return s.items.TakeMail(p.Entity, letters[number-1].ID)
	}
	return nil
}
