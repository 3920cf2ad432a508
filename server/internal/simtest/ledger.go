package simtest

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// rule is what a notice says of its player's belongings.
type rule struct {
	// goods and gold are the signs of the notice's Goods and Gold.
	goods, gold int
	// pets is 1 for a new pet, and -1 for one that goes for good.
	pets int
	// moved is the sign of the notice's PetID, a pet that passes between players.
	moved int
	// unbidden is set if it can happen on a tick with no command from the player.
	unbidden bool
}

// rules names every way in which items, gold and pets may come and go.
var rules = map[notice.ID]rule{
	"bought":        {goods: +1, gold: -1},
	"sold":          {goods: -1, gold: +1},
	"boughtBack":    {goods: +1, gold: -1},
	"crafted":       {goods: +1, gold: -1},
	"upgradeWorked": {gold: -1},
	"upgradeFailed": {gold: -1},
	"learned":       {gold: -1},
	"unlearned":     {gold: -1},

	"pickedUp":     {goods: +1},
	"pickedUpGold": {gold: +1},
	"found":        {goods: +1},
	"foundGold":    {gold: +1},
	"petFound":     {goods: +1, unbidden: true},
	"threwAway":    {goods: -1},
	"gave":         {goods: -1},
	"mobTakes":     {goods: -1, unbidden: true},
	"mobGives":     {goods: +1, unbidden: true},
	"mobMails":     {goods: +1, unbidden: true},

	"rewardGoods":   {goods: +1, unbidden: true},
	"rewardMailed":  {goods: +1, unbidden: true},
	"rewardGold":    {gold: +1, unbidden: true},
	"rewardPet":     {pets: +1, unbidden: true},
	"rewardPetItem": {goods: +1, pets: +1, unbidden: true},
	"charged":       {gold: -1, unbidden: true},
	"partedWith":    {goods: -1, unbidden: true},

	"received":     {goods: +1, unbidden: true},
	"receivedGold": {gold: +1},
	"replaced":     {goods: +1},
	"questTook":    {goods: -1},

	"enclosed":    {goods: -1, gold: -1, moved: -1},
	"paidPostage": {gold: -1},
	"delivered":   {goods: +1, gold: +1, moved: +1, unbidden: true},

	"consumed": {goods: -1},
	"fedToPet": {goods: -1},

	"evolvedWith": {goods: -1},

	"baitUsed":    {goods: -1},
	"boosterUsed": {goods: -1},
	"tamed":       {pets: +1, unbidden: true},
	"tamedToBag":  {goods: +1, pets: +1, unbidden: true},
	"tamedToMail": {goods: +1, pets: +1, unbidden: true},
	"unpacked":    {goods: -1},
	"released":    {pets: -1},

	"petStored":      {},
	"petFetched":     {},
	"eggLaid":        {pets: +1},
	"hatched":        {unbidden: true},
	"hatchedStabled": {unbidden: true},

	"tradedAway": {goods: -1, gold: -1, moved: -1, unbidden: true},
	"tradedFor":  {goods: +1, gold: +1, moved: +1, unbidden: true},

	"loaded":      {goods: +1},
	"goldChanged": {gold: +1},
}

// Rules lists the notices by which items, gold and pets may come and go.
func Rules() []notice.ID { return slices.Sorted(maps.Keys(rules)) }

// change is a difference in belongings. Pets that come and go are counted apart,
// so that a lost one cannot hide behind a new one.
type change struct {
	Gold              int64
	Items             map[content.ItemID]int
	NewPets, GonePets int
}

func (c *change) addItems(id content.ItemID, n int) {
	if id == "" {
		return // a pet in no item is counted as a pet
	}
	if c.Items == nil {
		c.Items = map[content.ItemID]int{}
	}
	if c.Items[id] += n; c.Items[id] == 0 {
		delete(c.Items, id)
	}
}

func (c *change) equal(other change) bool {
	return c.Gold == other.Gold && c.NewPets == other.NewPets && c.GonePets == other.GonePets && maps.Equal(c.Items, other.Items)
}

// reportedChange returns what the rules say that they have done between two sets of saves.
func reportedChange(catalog *content.Catalog, notices []*notice.Notice, before, after []Saved) (c change) {
	moved := map[protocol.PetID]int{}
	for _, n := range notices {
		r, goods := rules[n.ID()], notice.Arg[notice.Goods](n)
		c.Gold += int64(r.gold) * int64(notice.Arg[notice.Gold](n))
		c.addItems(goods.Item, r.goods*goods.Count)
		if id := notice.Arg[protocol.PetID](n); id != "" {
			moved[id] += r.moved
		}
		switch {
		case r.pets > 0, n.ID() == "unpacked" && notice.Arg[bool](n):
			c.NewPets++
		case r.pets < 0:
			c.GonePets++
		case n.ID() == "loaded" && catalog.Species[catalog.Items[goods.Item].PetDefinition] != nil:
			c.NewPets += goods.Count // a builder's pet item comes with its pet
		}
	}
	for id, sign := range moved {
		switch {
		case sign < 0 && slices.Contains(petIDs(before), id):
			c.GonePets++
		case sign < 0:
			c.NewPets-- // it was made and passed on in one tick
		case sign > 0 && slices.Contains(petIDs(after), id):
			c.NewPets++
		case sign > 0:
			c.GonePets-- // it arrived and was released in one tick
		}
	}
	return c
}

// savedChange returns how the totals of some players' saves differ.
func savedChange(before, after []Saved) (c change) {
	for sign, saves := range map[int][]Saved{-1: before, +1: after} {
		for _, s := range saves {
			c.Gold += int64(sign) * s.allGold()
			for _, stack := range s.stacks() {
				c.addItems(stack.Item, sign*stack.Count)
			}
		}
	}
	was, is := petIDs(before), petIDs(after)
	c.NewPets, c.GonePets = len(without(is, was)), len(without(was, is))
	return c
}

func without[T comparable](list, others []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return slices.Contains(others, v) })
}
