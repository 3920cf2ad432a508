// Package shimmer decides which wild creatures have the rare colour. Each rolls once,
// when a player first comes near it, so that a long wait can better that player's odds.
package shimmer

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

const (
	// nearBlocks is where a creature is met: in view, but beyond the edge of most screens.
	nearBlocks = 24
	// lookTicks is how often a creature looks for players.
	lookTicks = motion.TicksPerSecond / 2
	// longestWait is beyond any that could better the odds.
	longestWait = 2_000_000
)

// Record is what is saved.
type Record struct {
	// Met counts the new wild creatures that the player has met since one shimmered by their odds.
	Met int `json:"shimmerWait,omitempty"`
}

// Feature is shimmering colours.
var Feature = feature.New(func(h *feature.Host) *shimmers {
	s := &shimmers{world: h.World, mobs: feature.Get[mob.Manager](h)}
	h.World.Track(&s.records, &s.unmet, &s.told)
	feature.Keep(h, func(player *world.Entity, r *Record) { s.records.Set(player, r) }, s.records.Get)
	world.On(h.World, func(e mob.Loaded) { s.welcome(e.Mob) })
	h.Step(feature.Watch, s.step)
	h.Panel(s.panel)
	feature.Get[selection.Selection](h).Detail(func(player, e *world.Entity) {
		if e.Nature.Shimmering {
			s.world.Tell(player, notice.ItShimmers)
		}
	})
	return s
}).Saving(feature.RecordOf[Record]{})

type shimmers struct {
	world   *world.World
	mobs    *mob.Manager
	records world.Table[Record]
	// unmet holds the mobs that have yet to roll.
	unmet world.Table[struct{}]
	// told names, for each wild creature that shimmers, the players who have heard of it.
	told world.Table[[]string]
}

func (s *shimmers) welcome(e *world.Entity) {
	switch {
	case !e.Present() || e.Beaten(): // a beaten one has the colour that it fought in
	case e.Nature.Shimmering:
		s.told.Ensure(e)
	default:
		s.unmet.Ensure(e)
		s.meet(e)
	}
}

func (s *shimmers) step() {
	for _, e := range s.mobs.Awake() {
		if s.world.Due(e, lookTicks) && s.unmet.Get(e) != nil {
			s.meet(e)
		}
	}
	for e, told := range s.told.All() {
		if s.world.Due(e, lookTicks) {
			s.announce(e, told)
		}
	}
}

func (s *shimmers) playersNear(e *world.Entity) (near []*world.Entity) {
	for _, player := range s.world.Players() {
		if world.Within(player.Body.At, e.Body.At, nearBlocks) {
			near = append(near, player)
		}
	}
	return near
}

// meet rolls at the odds of the player near who has waited longest. A miss counts for them all.
func (s *shimmers) meet(e *world.Entity) {
	w, tuning := s.world, s.world.Tuning().Shimmer
	if !w.HasNature(e) || tuning.OneIn == 0 {
		return
	}
	near := s.playersNear(e)
	if len(near) == 0 {
		return
	}
	s.unmet.Delete(e)
	longest := s.records.Get(slices.MaxFunc(near, func(a, b *world.Entity) int { return s.records.Get(a).Met - s.records.Get(b).Met }))
	if w.Dice.Natures.IntN(tuning.OneInAfter(longest.Met)) == 0 {
		e.Nature.Shimmering, longest.Met = true, 0
		w.Restyle(e)
		s.told.Ensure(e)
		return
	}
	for _, player := range near {
		r := s.records.Get(player)
		r.Met = min(r.Met+1, longestWait)
	}
}

func (s *shimmers) announce(e *world.Entity, told *[]string) {
	for _, player := range s.playersNear(e) {
		if !slices.Contains(*told, player.Name) {
			*told = append(*told, player.Name)
			way := motion.HeadingOf(e.Body.At.Sub(player.Body.At).Vec())
			s.world.Tell(player, notice.ShimmerNear(e.Name, notice.Bearings[(way+16)/32]))
		}
	}
}

func (s *shimmers) panel(player *world.Entity) feature.Panel {
	var sent feature.Sent[game.ShimmerOdds]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		tuning, met := s.world.Tuning().Shimmer, s.records.Get(player).Met
		if sent.Update(game.ShimmerOdds{
			OneIn: int32(tuning.OneInAfter(met)), Met: int32(met), LongWait: int32(tuning.LongWait), BestOneIn: int32(tuning.OneInAfter(longestWait)),
		}) {
			screen.Frame.Add(&sent.Last)
		}
	}}
}
