package bot

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

type tradeState struct {
	With     string     `json:"with"`
	Mine     offerState `json:"mine"`
	Theirs   offerState `json:"theirs"`
	Revision uint32     `json:"revision"`
	Locked   bool       `json:"locked"`
}

type offerState struct {
	Items    []offeredState `json:"items"`
	Pets     []petState     `json:"pets"`
	Gold     int64          `json:"gold"`
	Accepted bool           `json:"accepted"`
}

type offeredState struct {
	stackState
	Gear *gearState `json:"gear,omitempty"`
}

type gearState struct {
	Name     string          `json:"name"`
	Level    uint8           `json:"level"`
	Quality  content.Quality `json:"quality"`
	Upgrades uint8           `json:"upgrades"`
}

func tradeOf(t game.Trade, tick float64) *tradeState {
	if t.With == "" {
		return nil
	}
	return &tradeState{With: t.With, Mine: offerOf(t.Mine), Theirs: offerOf(t.Theirs), Revision: t.Revision, Locked: tick < float64(t.Unlocks)}
}

func offerOf(o game.TradeOffer) offerState {
	s := offerState{Items: []offeredState{}, Pets: []petState{}, Gold: o.Gold, Accepted: o.Accepted}
	for _, goods := range o.Goods {
		switch stack, gear := goods.Stack, goods.Stack.Gear; {
		case stack.Item == "":
			s.Pets = append(s.Pets, petOf(stack.Pet))
		case gear.Slot != "":
			s.Items = append(s.Items, offeredState{stackOf(stack), &gearState{gear.Name, gear.Level, gear.Quality, gear.Upgrades}})
		default:
			s.Items = append(s.Items, offeredState{stackState: stackOf(stack)})
		}
	}
	return s
}
