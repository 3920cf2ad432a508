package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// gameHour is its real length, by default.
const gameHour = 100 * time.Second

// skipTo moves the wall clock on to a moment, and lets the game notice. A game begins on Tuesday, 1 January 2030, in UTC.
func skipTo(t *testing.T, g *simtest.Game, moment string) {
	t.Helper()
	to, err := time.Parse(time.RFC3339, moment)
	if err != nil || to.Before(g.Now()) {
		t.Fatalf("cannot skip from %v to %s: %v", g.Now(), moment, err)
	}
	g.Skip(to.Sub(g.Now()))
	g.Step()
}

func daytime(p *simtest.Player) string { return fmt.Sprint(p.Daytime.Hour(), " ", p.Daytime.Night) }

func TestADayTakesFortyMinutesAndRunsOnThroughARestart(t *testing.T) {
	g, ash := newGame(t)
	want(t, "a new world's time", daytime(ash), "8 false")
	for _, then := range []string{"12 false", "16 false", "20 true", "0 true", "4 true", "8 false"} {
		g.Skip(4 * gameHour)
		g.Step()
		want(t, "four hours later", daytime(ash), then)
		g.Restart()
		want(t, "after a restart", daytime(ash), then)
	}
}

func TestABuilderSetsTheTimeOnEveryMapForGood(t *testing.T) {
	g, ash, wren := withWren(t)
	wren.Type("/goto cave_mouth")
	ash.Type("/set time 23:59")
	g.Step()
	want(t, "on both maps", daytime(ash)+", "+daytime(wren), "23 true, 23 true")
	g.Wait(2 * time.Second)
	want(t, "past midnight", daytime(wren), "0 true")
	g.Crash()
	ash.Type("/clock")
	want(t, "after a crash", ash.Heard("It is 00:0"), 1)

	for _, typed := range []string{"25:00", "12:60", "noon", "-1:00", "7"} {
		ash.Refused("/set time "+typed, "A time is from")
	}
	g.JoinAs("Pip", formula.Mage, protocol.RolePlayer).Refused("/set time 12:00", "builders")
	want(t, "after the refusals", daytime(ash), "0 true")
}

func TestAClockCanStandStill(t *testing.T) {
	g, ash := newGame(t, files{"world.yaml": "clock: {dayMinutes: 0}"})
	ash.Type("/set time 21:00")
	g.Skip(1234 * time.Second)
	g.Step()
	want(t, "the time", daytime(ash), "21 true")
}

func TestALoaderWithAConditionLoadsOnlyWhileItHolds(t *testing.T) {
	g, ash := newGame(t, files{"loaders/moths.yaml": "{condition: isNight, respawnSeconds: 1000, rules: [{mob: dummy, count: 3, room: plain}]}"})
	at := func(clock string) int {
		ash.Type("/set time %s", clock)
		g.Wait(time.Second)
		return len(g.Places("field")) - 1
	}
	want(t, "by day", at("12:00"), 0)
	want(t, "at night", at("22:00"), 3)
	g.Reload(files{"loaders/moths.yaml": "{condition: isNight, respawnSeconds: 1000, rules: [{mob: dummy, count: 3, room: plain}]}"})
	want(t, "after a reload and midnight", at("00:30"), 3)

	for id, place := range g.Places("field") {
		if id != ash.ID {
			ash.Type("/goto %g %g", place.Vec().X, place.Vec().Y)
			ash.Do(&protocol.Select{Target: id})
			break
		}
	}
	ash.Type("/kill")
	g.Wait(time.Second)
	want(t, "at dawn, with one in a fight", at("05:00"), 1)
	ash.Type("/set hp 0 target")
	want(t, "the next night", at("22:00"), 3)
}

func TestDawnDoesNotBringBackARareCreatureThatWasTaken(t *testing.T) {
	g, ash := newGame(t, files{"loaders/moths.yaml": "{condition: isNight, respawnSeconds: 1000, rules: [{mob: dummy, room: plain}]}"})
	ash.Type("/set time 22:00")
	g.Step()
	for id, place := range g.Places("field") {
		if id != ash.ID {
			ash.Type("/goto %g %g", place.Vec().X, place.Vec().Y)
			ash.Do(&protocol.Select{Target: id}, say("/purge"))
		}
	}
	ash.Type("/set time 12:00")
	ash.Type("/set time 22:00")
	g.Wait(time.Second)
	want(t, "copies", len(g.Places("field"))-1, 0)
}

func TestConditionsReadTheTime(t *testing.T) {
	g, ash := questing(t, talkToElder+`, condition: 'isNight and hour == 23 and weekday == "wednesday"'`, files{"world.yaml": "clock: {timeZone: Asia/Tokyo}"})
	ash.Type("/set time 23:00")
	ash.Refused("/quest accept task", "not open")
	skipTo(t, g, "2030-01-01T15:00:00Z")
	ash.Type("/set time 22:00")
	ash.Refused("/quest accept task", "not open")
	ash.Type("/set time 23:00")
	ash.Type("/quest accept task")
	want(t, "quests under way", len(ash.Quests.Active), 1)
}

var weekendFair = files{
	"events/fair.yaml":  `{name: Fair, banner: Come along., every: weekend, timeZone: Europe/Paris, xpMultiplier: 2, lootMultiplier: 3, catchMultiplier: 1.25}`,
	"loaders/fair.yaml": `{condition: eventActive("fair"), rules: [{mob: elder, room: cave_mouth}]}`,
}

func TestAnEventChangesTheWorldWhileItIsOnAndThroughARestart(t *testing.T) {
	g, ash := withBolt(t, weekendFair)
	// gains returns the XP of a kill for the pet, its fish, the chance on a goat, and the event's mobs.
	gains := func() string {
		petXP, fish := ash.Named("Bolt").XP, ash.Count("fish")
		ash.Load("rat")
		ash.Type("/kill")
		g.Wait(3 * time.Second)
		ash.Type("/loot")
		ash.Type("/set level 1")
		ash.Load("goat")
		chance := ash.Target.Offer.Catch.Chance()
		ash.Type("/purge")
		return fmt.Sprintf("%d %d %.3f %d", ash.Named("Bolt").XP-petXP, ash.Count("fish")-fish, chance, len(g.Places("cave")))
	}
	skipTo(t, g, "2030-01-04T22:59:40Z")
	want(t, "on Friday night", gains(), "10 2 0.605 0")

	ash.Forget()
	skipTo(t, g, "2030-01-04T23:00:00Z")
	want(t, "the news", ash.Heard("Fair is on! Come along."), 1)
	want(t, "the banner", fmt.Sprint(ash.Occasions[0].Name, " ", (ash.Occasions[0].SecondsLeft+30)/3600), "Fair 48")
	want(t, "on Saturday", gains(), "20 6 0.756 1")

	skipTo(t, g, "2030-01-05T23:30:00Z")
	ash.Forget()
	g.Restart()
	want(t, "the news again", ash.Heard("Fair is on"), 0)
	want(t, "the banner after a restart", len(ash.Occasions), 1)
	want(t, "on Sunday", gains(), "20 6 0.756 1")
	want(t, "a newcomer's news", g.Join("Wren").Heard("Fair is on"), 1)

	skipTo(t, g, "2030-01-06T23:00:00Z")
	want(t, "the end", fmt.Sprint(ash.Told(notice.EventOver("Fair")), ash.Occasions), "1 []")
	want(t, "on Monday", gains(), "10 2 0.605 0")
}

func TestDailyAndWeeklyQuestsComeBackAtTheWorldsMidnight(t *testing.T) {
	for period, c := range map[string]struct{ refusal, before, after string }{
		"daily":  {"today", "2030-01-01T04:59:50Z", "2030-01-01T05:00:00Z"},
		"weekly": {"this week", "2030-01-07T04:59:50Z", "2030-01-07T05:00:00Z"},
	} {
		t.Run(period, func(t *testing.T) {
			g, ash := questing(t, talkToElder+", rewards: {xp: 7}, repeat: "+period, files{"world.yaml": "clock: {timeZone: America/New_York}"})
			do := func() { ash.Do(say("/quest accept task"), say("/enquire"), say("/quest complete task")) }
			do()
			do()
			skipTo(t, g, c.before)
			g.Crash()
			ash.Load("elder")
			ash.Refused("/quest accept task", c.refusal)
			want(t, "markers", len(ash.Quests.Markers), 0)
			skipTo(t, g, c.after)
			g.Wait(3 * time.Second)
			want(t, "markers", len(ash.Quests.Markers), 1)
			do()
			do()
			want(t, "XP", ash.Status.XP, 14)
		})
	}
}
