package thing

import (
	"cmp"
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// A trail is fresh, and then recent, for this many seconds.
const freshSeconds, recentSeconds = 120, 600

// useByName uses the nearest thing that is named, or with no name the nearest of all.
func (t *Things) useByName(player *world.Entity, args string) error {
	typed := words.Join(args)
	for _, loosely := range [...]bool{false, true} {
		if e := t.world.Nearest(player, game.ViewDistance, func(e *world.Entity) bool { return e.Thing != nil && e.AnswersTo(typed, loosely) }); e != nil {
			return t.use(player, e)
		}
	}
	if typed == "" {
		return notice.NothingToUse
	}
	return notice.NoSuchThing(typed)
}

// look reads a sign or a trail. Anything else it leaves as it is.
func (t *Things) look(player, e *world.Entity) error {
	if e.Thing.Type == content.ThingSign || e.Thing.Type == content.ThingTrail {
		return t.use(player, e)
	}
	t.world.Tell(player, notice.IsHere(e.Name))
	return nil
}

func (t *Things) use(player, e *world.Entity) error {
	if err := t.check(player, e); err != nil {
		return err
	}
	kind, placed, record := e.Thing, t.placed.Get(e), t.records.Get(player)
	script, goesOff := &kind.Commands, kind.Type == content.ThingLever && t.used(player, placed.ID)
	if goesOff {
		script = &kind.OffCommands
	}
	if err := t.reactions.Check(player, sourceOf(kind), script); err != nil {
		return err
	}
	if trail := t.trails.Get(e); trail != nil {
		t.readTrail(player, e, trail)
		return t.reactions.Run(player, sourceOf(kind), script)
	}
	switch text := notice.Prose(cmp.Or(placed.Text, kind.Text)); {
	case kind.Yields():
		if err := t.empty(player, e, text); err != nil {
			return err
		}
	case goesOff:
		t.world.Tell(player, notice.LeverOff(e.Name))
	case text != "":
		t.show(player, e, notice.Authored(text))
	case kind.Type == content.ThingLever:
		t.world.Tell(player, notice.LeverOn(e.Name))
	}
	if record.Used == nil {
		record.Used = map[content.PlacedID]world.Moment{}
	}
	if record.Used[placed.ID] = t.world.Now; goesOff {
		delete(record.Used, placed.ID)
	}
	return t.reactions.Run(player, sourceOf(kind), script) // it has been checked
}

func sourceOf(kind *content.Thing) reaction.Source {
	return reaction.Source{File: kind.File, Name: kind.Name}
}

// check returns why a player cannot use e.
func (t *Things) check(player, e *world.Entity) error {
	kind, placed := e.Thing, t.placed.Get(e)
	spent := kind.Yields() && t.used(player, placed.ID)
	switch {
	case !player.Alive():
		return notice.YouAreFallen
	case player.Body.At.GroundDistance(e.Body.At) > t.world.Tuning().Player.TalkRange:
		return notice.ThingTooFar(e.Name)
	case player.Airborne():
		return notice.LandToUse(e.Name)
	case !t.world.Ground.Sees(player.Body.At, e.Body.At):
		return notice.ThingBehindWall(e.Name)
	case spent && kind.Type == content.ThingChest:
		return notice.ThingEmptied(e.Name)
	case spent:
		return notice.BushBare(e.Name, wait(t.world.Now.SecondsUntil(t.records.Get(player).Used[placed.ID].Add(kind.RegrowSeconds))))
	case t.conditions.Meets(kind.Condition, player):
		return nil
	case kind.Refusal != "":
		return notice.AuthoredRefusal(notice.Prose(kind.Refusal))
	}
	return notice.ThingRefuses(e.Name)
}

// wait words a time, rounded up.
func wait(seconds int) *notice.Notice {
	const minute, hour = 60, 3600
	switch {
	case seconds < minute:
		return notice.RegrowSeconds(seconds)
	case seconds <= 2*hour:
		return notice.RegrowMinutes((seconds + minute - 1) / minute)
	}
	return notice.RegrowHours((seconds + hour - 1) / hour)
}

// empty gives all of a thing's loot or none. The commit at the end of the tick also holds that it is used.
func (t *Things) empty(player, e *world.Entity, text notice.Prose) error {
	goods, gold := t.roll(e.Thing)
	if err := t.items.Deal(player, func() error {
		for _, s := range goods {
			if err := t.items.Give(player, s); err != nil {
				return err
			}
		}
		t.items.Earn(player, gold)
		// The commands' own rewards must fit beside the loot.
		return t.reactions.Check(player, sourceOf(e.Thing), &e.Thing.Commands)
	}); err != nil {
		return err
	}
	if text != "" {
		t.world.Tell(player, notice.Authored(text))
	} else if len(goods) == 0 && gold == 0 && len(e.Thing.Commands.Commands) == 0 {
		t.world.Tell(player, notice.FoundNothing(e.Name))
	}
	for _, s := range goods {
		t.world.Tell(player, notice.Found(t.items.Goods(s)))
	}
	if gold > 0 {
		t.world.Tell(player, notice.FoundGold(notice.Gold(gold)))
	}
	return nil
}

func (t *Things) roll(kind *content.Thing) (goods []item.Stack, gold int64) {
	dice := t.world.Dice.Loot
	for _, loot := range kind.Loot {
		switch {
		case !world.Roll(dice, float64(loot.Chance)):
		case loot.Profile == "":
			if i := slices.IndexFunc(goods, func(s item.Stack) bool { return s.Item == loot.Item && s.Gear == nil }); i >= 0 {
				goods[i].Count += loot.Count
			} else {
				goods = append(goods, item.Stack{Item: loot.Item, Count: loot.Count})
			}
		default:
			for range loot.Count {
				if s, ok := t.items.Draw(dice, loot.Profile, kind.Level); ok {
					goods = append(goods, s)
				}
			}
		}
	}
	return goods, int64(kind.Gold.Min + dice.IntN(max(kind.Gold.Max-kind.Gold.Min, 0)+1))
}

func (t *Things) readTrail(player, e *world.Entity, trail *mob.Trail) {
	reading := notice.TrailCold
	if trail.To != nil {
		eighth := 256.0 / float64(len(notice.Bearings))
		way := motion.HeadingOf(trail.To.Area.Center().Sub(e.Body.At.Vec()))
		bearing := notice.Bearings[int(math.Round(float64(way)/eighth))%len(notice.Bearings)]
		switch {
		case trail.Seconds < freshSeconds:
			reading = notice.TrailFresh(bearing)
		case trail.Seconds < recentSeconds:
			reading = notice.TrailRecent(bearing)
		default:
			reading = notice.TrailOld(bearing)
		}
		t.world.Send(player, &game.Trail{From: trail.Room.ID, To: trail.To.ID})
	}
	if e.Thing.Text != "" {
		reading = notice.TrailTold(notice.Prose(e.Thing.Text), reading)
	}
	t.show(player, e, reading)
}

// show gives a player a line that their client also draws over e.
func (t *Things) show(player, e *world.Entity, text *notice.Notice) {
	line := text.Line()
	line.Voice, line.Speaker = game.VoiceStory, e.ID
	t.world.Emit(world.Heard{Player: player, Line: line})
}
