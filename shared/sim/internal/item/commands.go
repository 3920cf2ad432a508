package item

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// namesOf returns what a stack can be called.
func (it *Items) namesOf(stack Stack) words.Item {
	if stack.Count == 0 {
		return words.Item{}
	}
	return words.Item{ID: string(stack.Item), Name: it.Name(stack.Item), FullName: it.GearOf(stack).Name}
}

// Called reports whether typed names a stack.
func (it *Items) Called(typed string, stack Stack) bool { return it.namesOf(stack).Called(typed) }

// FindNamed returns the index of the stack that typed means, or -1.
func (it *Items) FindNamed(typed string, stacks []Stack) int {
	items := make([]words.Item, len(stacks))
	for i, stack := range stacks {
		items[i] = it.namesOf(stack)
	}
	return words.FindItem(typed, items)
}

// WornNamed returns the worn gear with a typed name, or in a typed slot.
func (it *Items) WornNamed(player *world.Entity, args string) (game.SlotRef, error) {
	typed := words.Join(args)
	if args == "" {
		return game.SlotRef{}, command.ErrUsage
	}
	for _, slot := range content.Slots() {
		if stack := it.Of(player).Equipment[slot]; stack.Count > 0 && (strings.EqualFold(typed, string(slot)) || it.Called(typed, stack)) {
			return it.WornRef(player, slot), nil
		}
	}
	return game.SlotRef{}, notice.NotWorn(typed)
}

// SlotNamed returns the slot that holds the item with a typed id or name.
func (it *Items) SlotNamed(player *world.Entity, args string) (game.SlotRef, error) {
	typed := words.Join(args)
	if typed == "" {
		return game.SlotRef{}, command.ErrUsage
	}
	if slot := it.FindNamed(typed, it.Of(player).Bag); slot >= 0 {
		return it.Ref(player, slot), nil
	}
	return game.SlotRef{}, notice.NotInBag(typed)
}

// CutCount is words.CutCount with a refusal.
func CutCount(args string) (name string, count int32, err error) {
	name, count, ok := words.CutCount(args)
	if !ok {
		return "", 0, notice.CountTooLarge(args[strings.LastIndex(args, " ")+1:])
	}
	return name, count, nil
}

// byName returns a command that does something with the item that it names.
func byName(find func(*world.Entity, string) (game.SlotRef, error), do func(*world.Entity, game.SlotRef) error) feature.Command {
	return func(player *world.Entity, args string) error {
		ref, err := find(player, args)
		if err != nil {
			return err
		}
		return do(player, ref)
	}
}

func (it *Items) use(player *world.Entity, ref game.SlotRef) error {
	stack, err := it.Find(player, ref)
	if err != nil {
		return err
	}
	switch def := it.world.Catalog.Items[stack.Item]; {
	case ref.Worn != "":
		return it.Unequip(player, ref)
	case def != nil && def.WornAt() != "" && stack.Pet == nil:
		return it.Equip(player, ref)
	case stack.Pet != nil || def != nil && def.Type == content.ItemPet:
		return it.Pets.Unpack(player, ref)
	case def != nil && def.Type == content.ItemConsumable:
		return it.Consume(player, ref)
	case def != nil && def.Type == content.ItemTaming:
		return notice.UsedWhenTaming(def.Name)
	default:
		return notice.Unusable(it.Name(stack.Item))
	}
}
