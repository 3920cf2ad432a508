package sim

import (
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// namesOf returns what a stack can be called.
func (s *Sim) namesOf(stack item.Stack) words.Item {
	if stack.Count == 0 {
		return words.Item{}
	}
	return words.Item{ID: string(stack.Item), Name: s.items.Name(stack.Item), FullName: s.items.GearOf(stack).Name}
}

func (s *Sim) names(typed string, stack item.Stack) bool { return s.namesOf(stack).Called(typed) }

// findNamed returns the index of the stack that typed means, or -1.
func (s *Sim) findNamed(typed string, stacks []item.Stack) int {
	items := make([]words.Item, len(stacks))
	for i, stack := range stacks {
		items[i] = s.namesOf(stack)
	}
	return words.FindItem(typed, items)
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
