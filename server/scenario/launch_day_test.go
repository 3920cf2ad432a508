package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/newcomer"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestOnLaunchDayNewcomersGetAGoatAndCanReadTheirChat(t *testing.T) {
	t.Parallel()
	g := simtest.Start(t, simtest.Options{Catalog: bundledWorld(t), Seeds: simtest.Seeds(1), Unchecked: true})
	opened, classes := g.Now(), formula.PlayerClasses()
	crowd := make([]*newcomer.Newcomer, 200)
	for i := range crowd {
		p := g.Register(fmt.Sprint("New", i), classes[i%len(classes)], protocol.RolePlayer)
		p.Connect()
		crowd[i] = newcomer.New(p.Remote(func() time.Duration { return 0 }), uint64(i))
	}
	took := g.Until("95% to have a goat", 3*time.Minute, func() bool {
		for _, n := range crowd {
			n.Step(g.Now())
		}
		_, reached := newcomer.TimeFor(crowd, 0.95, opened)
		return reached
	})
	t.Logf("95%% had a goat after %v", took)

	want(t, "warnings about the content", len(g.Warnings), 0)
	for i, n := range crowd {
		greetings := slices.DeleteFunc(slices.Clone(n.Lines), func(l protocol.Line) bool { return l.From != "Elder" })
		if len(greetings) != 1 || !strings.Contains(greetings[0].Text, fmt.Sprint("New", i, ".")) {
			t.Fatalf("the Elder said to New%d: %v", i, greetings)
		}
		// A goat snorts at a failed attempt, and only its tamer should read of that.
		if count(n.Lines, "snorts") > count(n.Lines, "The taming failed") {
			t.Fatalf("New%d read of others' goats: %v", i, n.Lines)
		}
	}
}

func count(lines []protocol.Line, text string) (n int) {
	for _, line := range lines {
		if strings.Contains(line.Text, text) {
			n++
		}
	}
	return n
}
