package commit

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxNews bounds the news that waits for a slow reader or a slow disk.
const maxNews = 400

// Outbox is a player's news, in order, until a view takes it.
type Outbox struct {
	news []entry
	// unstored holds the tick of each commit that is not yet stored, oldest first.
	unstored []world.Tick
}

type entry struct {
	world.Told
	tick world.Tick
}

// Waiting reports whether the player has a commit that is not yet stored.
func (o *Outbox) Waiting() bool { return len(o.unstored) > 0 }

// Holds reports whether news of a tick, or of an earlier one, is still to be sent.
func (o *Outbox) Holds(tick world.Tick) bool { return len(o.news) > 0 && o.news[0].tick <= tick }

func (o *Outbox) await(tick world.Tick) { o.unstored = append(o.unstored, tick) }

func (o *Outbox) held(e entry) bool { return !e.Now && o.Waiting() && e.tick >= o.unstored[0] }

// add makes room, when too much waits, by dropping the oldest line that is no reward.
func (o *Outbox) add(news world.Told, tick world.Tick) {
	if news.Notice != nil && news.Notice.Silent() {
		return
	}
	if len(o.news) >= maxNews {
		i := max(0, slices.IndexFunc(o.news, func(e entry) bool { return e.Now || e.Notice != nil && e.Notice.Voice() != game.VoiceReward }))
		o.news = slices.Delete(o.news, i, i+1)
	}
	o.news = append(o.news, entry{news, tick})
}

// Take removes the news that may be told, and hands it to deliver.
func (o *Outbox) Take(deliver func(world.Told)) {
	o.news = slices.DeleteFunc(o.news, func(e entry) bool {
		if o.held(e) {
			return false
		}
		deliver(e.Told)
		return true
	})
}

// Mentions reports whether a happening to an entity is still to be shown.
func (o *Outbox) Mentions(id game.ID) bool {
	return slices.ContainsFunc(o.news, func(e entry) bool {
		h, ok := e.Message.(*game.Happening)
		return ok && h.Target == id
	})
}
