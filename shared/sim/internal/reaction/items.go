package reaction

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// handle moves items. A take or a give that cannot be done in full ends the
// script, so that a trade written as the two is never half done.
func (r *Reactions) handle(x *run, c content.Command) bool {
	e, goods := x.Mob, item.Stack{Item: c.Item, Count: c.Count}
	if c.Verb == content.VerbLoadItem {
		x.holds(r, goods)
		r.items.NoteMade(e, goods)
		return true
	}
	other := r.whom(x, c.Who)
	if c.Verb != content.VerbDrop && (other == nil || other == e) {
		return false
	}
	if c.Verb == content.VerbTake {
		if r.quests.Reserves(other, c.Item, c.Count) || r.items.Take(other, c.Item, c.Count) != nil {
			return false
		}
		r.commits.Together(other)
		r.world.Tell(other, notice.MobTakes(e.Name, r.items.Goods(goods)))
		x.holds(r, goods)
		return true
	}
	if !x.parts(r, goods) {
		r.warn(x.Source, notice.TooFewItems(string(c.Item), string(c.Verb)))
		return false
	}
	if c.Verb == content.VerbDrop {
		r.items.Leave(e, nil, 0, goods)
	} else {
		r.present(x, other, goods)
	}
	return true
}

// holds adds to what a run's mob carries. What a mob that has gone, or whose
// bag is full, cannot carry stays with the run.
func (x *run) holds(r *Reactions, goods item.Stack) {
	if !x.Mob.Present() || r.items.Give(x.Mob, goods) != nil {
		x.pocket = append(x.pocket, goods)
	}
}

// parts takes from what a run's mob carries, and reports whether there was enough.
func (x *run) parts(r *Reactions, goods item.Stack) bool {
	if i := slices.IndexFunc(x.pocket, func(s item.Stack) bool { return s.Item == goods.Item && s.Count >= goods.Count }); i >= 0 {
		x.pocket[i].Count -= goods.Count
		return true
	}
	return r.items.Take(x.Mob, goods.Item, goods.Count) == nil
}

// present puts a gift in a bag, or else in the mail, or else on the ground.
func (r *Reactions) present(x *run, to *world.Entity, goods item.Stack) {
	from, gift := x.Name, r.items.Goods(goods)
	r.commits.Together(to)
	switch {
	case r.items.Give(to, goods) == nil:
		r.world.Tell(to, notice.MobGives(from, gift))
	case to.IsPlayer() && r.items.Post(to, goods, notice.SubjectFrom(from)) == nil:
		r.world.Tell(to, notice.MobMails(from, gift))
	default:
		r.items.Leave(to, to, 0, goods)
		r.world.Tell(to, notice.MobLeaves(from, gift))
	}
	if to.IsMob() {
		r.fire(to, occasion{event: content.OnReceive, actor: x.Mob, subject: string(goods.Item), cause: x.cause})
	}
}
