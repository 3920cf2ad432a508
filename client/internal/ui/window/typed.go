package window

import (
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/window/social"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

// Guard takes over a line of chat that could drop or sell precious gear, or end
// a friendship, and reports whether it has. It asks what the windows ask. The
// server does not, so that scripts need not answer.
func Guard(d *desk.Desk, line string, game *gameview.View) bool {
	v := &desk.View{View: game, Desk: d}
	switch command, args := words.Cut(line); strings.ToLower(command) {
	case "/drop":
		return guardDrop(words.Join(args), v)
	case "/friend":
		return social.Guard(words.Join(args), v)
	case "/sell":
		name, _, ok := words.CutCount(args)
		return ok && guardSale(line, name, v)
	default:
		return false
	}
}

// guardDrop names the slot even for plain gear. If the line were typed again
// before the bag had caught up, it would mean the next piece, which may be precious.
func guardDrop(name string, v *desk.View) bool {
	slot := slotNamed(name, v)
	switch {
	case slot < 0 || v.Bag[slot].Gear.Slot == "":
		return false
	case precious(v.Bag[slot], v):
		askToDrop(v.Bag[slot], slot, v)
	default:
		v.Do.Send(&protocol.DropItem{From: v.Bag[slot].Ref(slot)})
	}
	return true
}

// guardSale sends the line itself, because the server chooses the merchant.
func guardSale(line, name string, v *desk.View) bool {
	slot := slotNamed(name, v)
	if slot < 0 || !precious(v.Bag[slot], v) || v.Bag[slot].Value == 0 {
		return false
	}
	do, held := v.Do, desk.StillIn(v.Bag[slot].Ref(slot))
	askToSell(v.Bag[slot], v, func() { do.Send(&protocol.Say{Text: line}) }, func(v *desk.View) bool { return held(v) && slotNamed(name, v) == slot })
	return true
}

// slotNamed returns the slot of the bag that the server takes a name to mean, or -1.
func slotNamed(name string, v *desk.View) int {
	items := make([]words.Item, len(v.Bag))
	for slot, s := range v.Bag {
		if s.Item != "" {
			items[slot] = words.Item{ID: string(s.Item), Name: desk.ItemOf(s, v).Name, FullName: desk.ItemName(s, v)}
		}
	}
	return words.FindItem(name, items)
}
