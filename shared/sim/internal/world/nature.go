package world

import (
	"math/rand/v2"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
)

// RollNature returns the nature of a creature that is new to the world.
func (w *World) RollNature(dice *rand.Rand) Nature {
	return Nature{Quirks: w.RollQuirks(dice, nil), Shimmering: Roll(dice, w.Tuning().Shimmer.Chance())}
}

// RollQuirks returns some quirks, and as many others as a new creature lacks, if there are that many.
// Each is drawn by its weight from those that are still Rollable.
func (w *World) RollQuirks(dice *rand.Rand, have []content.QuirkID) []content.QuirkID {
	quirks := slices.Clone(have)
	pool, weight := w.Catalog.Quirks.Rollable(have)
	for len(quirks) < w.Tuning().Quirks.PerCreature && weight > 0 {
		i := 0
		for left := dice.IntN(weight); left >= pool[i].Weight; i++ {
			left -= pool[i].Weight
		}
		quirks, weight = append(quirks, pool[i].ID), weight-pool[i].Weight
		pool = slices.Delete(pool, i, i+1)
	}
	return quirks
}

// QuirkEffects returns what a nature's quirks add up to.
func (w *World) QuirkEffects(n Nature) content.QuirkEffects {
	return w.Catalog.Quirks.Effects(n.Quirks)
}

// HasNature reports whether e is a mob that could become a pet, now or once it is beaten.
func (w *World) HasNature(e *Entity) bool {
	return w.Tameable(e) || e.IsMob() && w.Tuning().Features.Pets && e.Template.Bonds()
}

// WithNature adds a creature's colour and quirks, if it has any, to words about it.
func (w *World) WithNature(about *notice.Notice, n Nature) *notice.Notice {
	if marks := w.Marks(n); marks != nil {
		return notice.WithNature(about, marks)
	}
	return about
}

// Marks lists a creature's colour and quirks in words, or returns nil if it has none.
func (w *World) Marks(n Nature) *notice.Notice {
	var marks []*notice.Notice
	if n.Shimmering {
		marks = append(marks, notice.WordShimmering)
	}
	for _, id := range n.Quirks {
		if q := w.Catalog.Quirks[id]; q != nil {
			marks = append(marks, notice.Authored(notice.Prose(q.Name)))
		}
	}
	if len(marks) == 0 {
		return nil
	}
	list := marks[0]
	for _, next := range marks[1:] {
		list = notice.NextMark(list, next)
	}
	return list
}
