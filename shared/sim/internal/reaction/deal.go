package reaction

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// A script's deal is all that it does to what its player owns. It is made whole
// or not at all, on the tick that the script starts, so one commit holds it
// whatever waits the script has.

// inDeal reports whether a script's command is part of its deal. A mark that
// undoes an earlier one is not, since the time between them is its point.
func inDeal(script *content.Script, i int) bool {
	c := script.Commands[i]
	if c.Verb != content.VerbMark && c.Verb != content.VerbUnmark {
		return c.Verb.Deals() || c.Verb == content.VerbTake
	}
	return c.Who == "" && !slices.ContainsFunc(script.Commands[:i], func(earlier content.Command) bool {
		return (earlier.Verb == content.VerbMark || earlier.Verb == content.VerbUnmark) && earlier.Verb != c.Verb && earlier.Text == c.Text && earlier.Who == ""
	})
}

// dealOf lists a deal's commands. What is paid comes first, and makes room for
// what cannot go to the mail, which comes next.
func dealOf(script *content.Script) (deal []content.Command) {
	for i, c := range script.Commands {
		if inDeal(script, i) {
			deal = append(deal, c)
		}
	}
	slices.SortStableFunc(deal, func(a, b content.Command) int { return precedence[b.Verb] - precedence[a.Verb] })
	return deal
}

var precedence = map[content.Verb]int{content.VerbTake: 2, content.VerbCharge: 2, content.VerbStartQuest: 1}

func goodsOf(c content.Command) item.Stack { return item.Stack{Item: c.Item, Count: c.Count} }

// checkDeal returns why a player, once they have parted with a gift, could not make a script's deal.
func (r *Reactions) checkDeal(player *world.Entity, script *content.Script, gift item.Stack) error {
	for _, c := range script.Commands {
		if !isTeleport(c) {
			continue
		}
		if err := r.checkTravel(player, c.Room); err != nil {
			return err
		}
	}
	return r.items.Rehearse(player, func() error {
		_ = r.items.Take(player, gift.Item, gift.Count) // gear of its own stays, which errs on the safe side
		var gains tally
		for _, c := range dealOf(script) {
			if err := r.rehearse(player, c, &gains); err != nil {
				return err
			}
		}
		return nil
	})
}

// tally counts what a rehearsal has given that is not in the bag or the mail.
type tally struct{ pets, quests int }

func (r *Reactions) rehearse(player *world.Entity, c content.Command, gains *tally) error {
	switch c.Verb {
	case content.VerbTake:
		if r.quests.Reserves(player, c.Item, c.Count) {
			return notice.NeededForQuest(r.items.Goods(goodsOf(c)))
		}
		return r.items.Take(player, c.Item, c.Count)
	case content.VerbCharge:
		return r.items.Pay(player, int64(c.Count))
	case content.VerbRewardItem:
		_, err := r.stow(player, goodsOf(c), "")
		return err
	case content.VerbRewardPet:
		gains.pets++
		return r.rehearsePet(player, c, gains.pets)
	case content.VerbStartQuest:
		gains.quests++
		return r.rehearseQuest(player, c.Quest, gains.quests)
	}
	return nil
}

func (r *Reactions) rehearsePet(player *world.Entity, c content.Command, nth int) error {
	limit := r.world.Tuning().Pets.RosterCap
	switch _, known := r.kindOf(c); {
	case !r.world.Tuning().Features.Pets:
		return notice.PetsOff
	case !known:
		return notice.RewardGone(string(c.Species) + string(c.Mob))
	case len(r.pets.Of(player).Pets)+nth <= limit:
		return nil
	}
	charm := r.world.Catalog.PetItem(c.Species)
	if charm == nil {
		return notice.RosterFull(notice.Count(limit))
	}
	_, err := r.stow(player, item.Stack{Item: charm.ID, Count: 1, Pet: &world.Pet{}}, "")
	return err
}

func (r *Reactions) rehearseQuest(player *world.Entity, id content.QuestID, nth int) error {
	def := r.world.Catalog.Quests[id]
	if def == nil {
		return notice.RewardGone(string(id))
	}
	if err := r.quests.CheckNew(player, def); err != nil {
		return err
	}
	for _, gift := range def.Gives {
		if err := r.items.Give(player, item.Stack{Item: gift.Item, Count: gift.Count}); err != nil {
			return err
		}
	}
	return r.quests.CheckSpace(player, nth)
}

// kindOf reports false if an edit has removed the kind while an old copy of a mob still names it.
func (r *Reactions) kindOf(c content.Command) (content.PetKind, bool) {
	if template := r.world.Catalog.Entities[c.Mob]; template != nil {
		return template.PetKind(), true
	}
	return r.world.Catalog.PetKind(c.Species.PetKind())
}

// stow puts a reward in the bag, or else in the mail.
func (r *Reactions) stow(player *world.Entity, goods item.Stack, from string) (mailed bool, _ error) {
	if r.items.Give(player, goods) == nil {
		return false, nil
	}
	if r.items.Post(player, goods, notice.SubjectFrom(from)) != nil {
		return false, notice.NoRoomForReward(r.items.Goods(goods))
	}
	return true, nil
}

// settleAll makes the deals of reactions that have just started, and returns
// those that go on. A mob's commands that neither reward nor charge have no
// deal: each takes effect in its turn.
func (r *Reactions) settleAll(runs []*run, event content.Event) []*run {
	return slices.DeleteFunc(runs, func(x *run) bool {
		if x.Mob != nil && !x.script.Deals() {
			return false
		}
		// Nobody pays for a teleport that would be left out.
		if x.actor.Present() && x.actor.IsPlayer() && (!slices.ContainsFunc(x.script.Commands, isTeleport) || !r.looping(x)) {
			err := r.checkDeal(x.actor, x.script, item.Stack{})
			if err == nil {
				r.settle(x)
				return false
			}
			if event != content.OnPeriodic && !slices.Contains(questHad, notice.Of(err)) {
				r.world.Tell(x.actor, notice.NoDeal(notice.Of(err)))
			}
		}
		x.next = len(x.script.Commands)
		return true
	})
}

// questHad holds the refusals that are no news to a player who did not ask for the quest.
var questHad = []*notice.Notice{notice.AlreadyOnQuest, notice.QuestDoneBefore, notice.DoneToday, notice.DoneThisWeek}

// settle makes a deal that checkDeal has passed, so no step of it can fail.
func (r *Reactions) settle(x *run) {
	player := x.actor
	x.settled = true
	for _, c := range dealOf(x.script) {
		switch c.Verb {
		case content.VerbMark, content.VerbUnmark:
			if r.progress.HasMark(player, c.Text) == (c.Verb == content.VerbMark) {
				continue
			}
			r.progress.SetMark(player, c.Text, c.Verb == content.VerbMark)
		case content.VerbTake:
			_ = r.items.Take(player, c.Item, c.Count)
			r.world.Tell(player, notice.PartedWith(r.items.Goods(goodsOf(c))))
			if x.Mob != nil {
				x.holds(r, goodsOf(c))
			}
		case content.VerbCharge:
			_ = r.items.Pay(player, int64(c.Count))
			r.world.Tell(player, notice.Charged(notice.Gold(c.Count)))
		case content.VerbRewardGold:
			gold := min(int64(c.Count), item.MaxGold-r.items.Of(player).Gold)
			r.items.Earn(player, gold)
			r.world.Tell(player, notice.RewardGold(notice.Gold(gold)))
		case content.VerbRewardXP:
			r.progress.Earn(player, c.Count)
		case content.VerbRewardItem:
			news := notice.RewardGoods
			if mailed, _ := r.stow(player, goodsOf(c), x.Name); mailed {
				news = notice.RewardMailed
			}
			r.world.Tell(player, news(r.items.Goods(goodsOf(c))))
		case content.VerbRewardPet:
			r.rewardPet(x, c)
		case content.VerbStartQuest:
			_ = r.quests.Start(player, r.world.Catalog.Quests[c.Quest])
		}
		r.commits.Together(player)
	}
}

func (r *Reactions) rewardPet(x *run, c content.Command) {
	kind, _ := r.kindOf(c)
	player, p := x.actor, r.pets.Create(x.actor, kind, c.Count, r.world.RollNature(r.world.Dice.Natures))
	defer r.commits.Note(player, game.EventRewarded, p) // a roster may give it another name
	if r.pets.CheckSpace(player) == nil {
		r.pets.Adopt(player, p)
		r.world.Tell(player, notice.RewardPet(p.Name))
		return
	}
	charm, where := item.Stack{Item: r.world.Catalog.PetItem(c.Species).ID, Count: 1, Pet: p}, notice.InBag
	if mailed, _ := r.stow(player, charm, x.Name); mailed {
		where = notice.InMail
	}
	r.world.Tell(player, notice.RewardPetItem(p.Name, r.items.Goods(charm), where))
}
