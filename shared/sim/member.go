package sim

import (
	"math"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Position returns where a player is.
func (s *Sim) Position(id protocol.ID) terrain.Point { return s.players[id].Body.At }

// Member returns a player as their party is shown them, but for the number of
// their instance. It shares nothing with the Sim.
func (s *Sim) Member(id protocol.ID) game.Member {
	p := s.players[id]
	m := game.Member{
		Name: p.Name, Place: game.Place{Map: s.world.Map.ID, MapName: s.world.Map.Name}, Class: p.Class, Level: uint8(p.Level),
		X: p.Body.At.X / terrain.Block, Y: p.Body.At.Y / terrain.Block,
		HP: int32(p.HP), MaxHP: int32(p.Stats.Health), Mana: int32(p.Mana), MaxMana: int32(p.Stats.Mana), Appearance: p.Appearance,
	}
	if out, _ := feature.Get[pet.Pets](s.host).Out(p.Entity); out != nil {
		m.Pet = game.MemberPet{Name: out.Name, Entity: out.Template.ID, HP: int32(out.HP), MaxHP: int32(out.Stats.Health), Shimmering: out.Nature.Shimmering}
	}
	for _, e := range p.Effects {
		m.Effects = append(m.Effects, game.MemberEffect{Ability: e.Ability, Seconds: int32(math.Ceil(float64(e.Left) / motion.TicksPerSecond))})
	}
	return m
}
