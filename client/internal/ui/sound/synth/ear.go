package synth

import (
	"slices"

	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// earshot is in blocks.
const earshot = 14

// Ear turns what happens around the player into sounds. The zero Ear is ready.
type Ear struct {
	you            protocol.ID
	flying, taming bool
	gold           int64
	// belongings counts what is in the bag or worn.
	belongings int
	diary      lead.Diary
	// warned and struck are the ticks of the latest warning and of the latest blow from one.
	warned, struck uint32
	invitations    []replica.Invitation
}

// Hear returns how loud each effect should start now, from 0 to 1. However many
// things happen at once, an effect plays once.
func (e *Ear) Hear(news replica.News, s *replica.Snapshot) (loudness [Effects]float64) {
	if s == nil || s.You.ID == 0 {
		*e = Ear{}
		return loudness
	}
	now := Ear{you: s.You.ID, flying: s.You.Altitude > 0, taming: s.Channel.Total > 0 && s.Channel.Ability == ""}
	now.gold, now.belongings, now.diary = s.Status.Gold, len(s.Sheet.Worn), e.diary
	for _, stack := range s.Bag {
		now.belongings += int(stack.Count)
	}
	play := func(effect Effect, when bool) {
		if when {
			loudness[effect] = 1
		}
	}
	// Arriving somewhere is no change.
	stayed := now.you == e.you
	play(TakeOff, stayed && now.flying && !e.flying)
	play(Coins, stayed && now.gold != e.gold)
	play(Loot, stayed && now.belongings > e.belongings)
	for _, mark := range s.Warnings {
		if mark.Area.At.Vec().DistanceTo(s.You.Pos) <= earshot+terrain.Blocks(mark.Area.Radius) {
			now.warned, now.struck = max(now.warned, mark.Starts), max(now.struck, mark.Struck)
		}
	}
	play(Warn, now.warned > e.warned)
	play(Slam, now.struck > e.struck)
	play(TameStart, now.taming && !e.taming)
	if turns := now.diary.Turns(s.Quests); len(turns) > 0 {
		play(stageEffects[turns[0].Stage], true)
	}
	now.invitations = s.Invitations
	for _, in := range s.Invitations {
		play(Invited, !slices.ContainsFunc(e.invitations, func(old replica.Invitation) bool { return old.Activity == in.Activity && old.From == in.From }))
	}
	*e = now
	for i := range news.Happenings {
		h := &news.Happenings[i]
		if effect, ok := effectOf(h.Happening); ok {
			loudness[effect] = max(loudness[effect], nearness(h, &s.You))
		}
	}
	return loudness
}

var stageEffects = map[lead.Stage]Effect{lead.Started: QuestStarted, lead.Met: QuestMet, lead.Finished: QuestFinished}

var deedEffects = map[protocol.Deed]Effect{
	protocol.DeedHit: Hit, protocol.DeedDodge: Dodge, protocol.DeedHeal: Heal, protocol.DeedDeath: Death,
	protocol.DeedLevel: Level, protocol.DeedTamed: Tamed, protocol.DeedTameFailed: TameFailed, protocol.DeedSummon: Summon,
	game.DeedWon: Level, game.DeedRaise: Level, game.DeedEvolved: Tamed,
}

func effectOf(h protocol.Happening) (Effect, bool) {
	if h.Crit { // a blow, or a perfect order
		return Crit, true
	}
	effect, ok := deedEffects[h.Deed]
	return effect, ok
}

func nearness(h *replica.Happening, you *replica.Entity) float64 {
	switch {
	case h.Source == you.ID || h.Target == you.ID:
		return 1
	case h.To.ID == 0:
		return 0
	default:
		return 0.6 * max(0, 1-h.To.Pos.DistanceTo(you.Pos)/earshot)
	}
}
