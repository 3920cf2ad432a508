package scenario_test

import (
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAnAdminGoesToAPlayerInAnyInstanceOfAnyMap(t *testing.T) {
	g, all := delvers(t, three[:2])
	ash, bea := all[0], all[1]
	ada := g.JoinAs("Ada", formula.Warrior, protocol.RoleAdmin)
	ash.Refused("/goto Bea", "no room")
	ada.Refused("/goto nowhere", "no room")
	g.Register("Off", formula.Warrior, protocol.RolePlayer)
	ada.Refused("/goto off", "Off is not online")

	enter(g, bea)
	ada.Type("/goto bea")
	g.Wait(time.Second)
	want(t, "stopped at the door of a run", ada.Heard("you go to its door") == 1 && ada.Map.ID != "cave", true)

	g.Reload(simtest.Lair, fieldOf(1))
	cal := g.Join("Cal")
	cal.Type("/goto 20.5 20.5")
	wantInstances(t, "2", cal)
	for _, from := range []string{"another instance", "the same instance", "another map"} {
		switch from {
		case "the same instance":
			ada.Type("/goto 10.5 10.5")
		case "another map":
			ada.Type("/goto cave_mouth")
			g.Until("the cave", time.Second, func() bool { return ada.Map.ID == "cave" })
		}
		ada.Type("/goto CAL")
		g.Wait(time.Second)
		wantInstances(t, "2", ada)
		want(t, "beside Cal from "+from, sees(ada, "Cal") && ada.Self().At == cal.Self().At, true)
	}
}

func TestARestartCountsDownAndCanBeReplacedOrCancelled(t *testing.T) {
	g := simtest.New(t)
	ada, bea := g.JoinAs("Ada", formula.Warrior, protocol.RoleAdmin), g.Join("Bea")
	bea.Refused("/restart 5", "admins")
	ada.Refused("/restart cancel", "No restart")
	for _, typed := range []string{"soon", "-1", "NaN", "1441", "5 5"} {
		ada.Refused("/restart "+typed, "from 0 to 1440")
	}
	ada.Type("/restart 0.5")
	ada.Type("/restart 2.5")
	g.Skip(20 * time.Second)
	want(t, "a newcomer is told", g.Join("Cal").Heard("restarts in 2 minutes 10 seconds"), 1)
	for range 126 {
		g.Skip(950 * time.Millisecond)
		g.Step()
	}
	ada.Type("/restart cancel")
	g.Skip(time.Hour)
	ada.Type("/restart 60")
	var heard []string
	for _, line := range bea.Lines {
		if _, news, found := strings.Cut(line.Text, "[Announcement] The "); found {
			heard = append(heard, strings.TrimSuffix(strings.TrimPrefix(news, "server restarts in "), ". Your progress will be saved."))
		}
	}
	want(t, "the countdown", strings.Join(heard, ", "),
		"30 seconds, 2 minutes 30 seconds, 2 minutes, 1 minute, 30 seconds, 10 seconds, 5 seconds, restart is cancelled., 1 hour")
	g.Skip(time.Hour)
	g.Step()
	ada.Refused("/restart cancel", "restarting already")
}
