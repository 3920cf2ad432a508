package admin

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/gift"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// commonMark starts the value of a common animal, whose id a rare species may have too.
const commonMark = "mob:"

type choice struct{ Value, Label string }

// giftChoices is what the catalog offers to send.
type giftChoices struct {
	Items, Rare, Common         []choice
	MaxCount, MaxGold, MaxLevel int
}

func giftChoicesOf(catalog *content.Catalog) giftChoices {
	c := giftChoices{MaxCount: gift.MaxCount, MaxGold: gift.MaxGold, MaxLevel: formula.MaxLevel}
	add := func(to *[]choice, mark, id, name string) {
		*to = append(*to, choice{mark + id, name + " (" + id + ")"})
	}
	for id, def := range catalog.Items {
		add(&c.Items, "", string(id), def.Name)
	}
	for id, def := range catalog.Species {
		add(&c.Rare, "", string(id), def.Name)
	}
	for id, def := range catalog.Entities {
		if def.Tameable || def.Bonds() {
			add(&c.Common, commonMark, string(id), def.Name)
		}
	}
	for _, list := range [][]choice{c.Items, c.Rare, c.Common} {
		slices.SortFunc(list, func(a, b choice) int { return cmp.Compare(a.Label, b.Label) })
	}
	return c
}

func (v *visit) chosenGift() (gift.Gift, error) {
	number := func(name string) int {
		n, _ := strconv.Atoi(v.field(name)) // what is no number is out of range
		return n
	}
	switch v.field("kind") {
	case "gold":
		return gift.Gold(number("gold"))
	case "item":
		return gift.Item(v.Realm.Catalog(), content.ItemID(v.field("item")), number("count"))
	case "pet":
		species, common := strings.CutPrefix(v.field("species"), commonMark)
		return gift.Pet(v.Realm.Catalog(), content.PetKindID{Species: species, Common: common}, number("level"), v.field("shimmering") != "")
	default:
		return gift.Gift{}, refuse(http.StatusBadRequest, "Choose an item, gold or a pet.")
	}
}

func (v *visit) sendGift(target store.Account) (string, error) {
	chosen, err := v.chosenGift()
	if err != nil {
		return "", err
	}
	if _, err := v.Store.Character(v.ctx, target.ID); errors.Is(err, store.ErrNotFound) {
		return "", refuse(http.StatusConflict, "%s has no character yet, and so no mailbox.", target.Name)
	} else if err != nil {
		return "", err
	}
	chosen.Text = v.field("text")
	if err := gift.Send(v.ctx, v.Store, target.ID, chosen.Parcel); err != nil {
		return "", err
	}
	v.Realm.LetterPosted(target.ID)
	v.record(audit.Gift, target, chosen.Label)
	return fmt.Sprintf("Sent %s %s by letter.", target.Name, chosen.Label), nil
}
