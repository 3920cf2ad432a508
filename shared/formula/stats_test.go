package formula_test

import (
	"encoding/csv"
	"math"
	"os"
	"strconv"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
)

func TestDefaultStatsMatchEveryReferenceRow(t *testing.T) {
	file, err := os.Open("testdata/mob-stats.csv")
	testutil.Must(t, err)
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) != 101 {
		t.Fatalf("read %d rows, want a header and 100: %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		n := func(column int) int {
			v, err := strconv.Atoi(row[column])
			testutil.Must(t, err)
			return v
		}
		want := formula.Stats{
			Health: n(3), Mana: n(4), AttackPower: n(5), SpellPower: n(6), Crit: n(7),
			Dodge: n(8), Armor: n(9), Resilience: n(10), Experience: n(11),
		}
		testutil.Equal(t, formula.MobStats(n(0), formula.Class(row[1]), row[2] == "true"), want, row[:3])
	}
}

func TestPlayersLackTheMobsGainAndHealthCut(t *testing.T) {
	// Level 1: constitution 19, strength 25, the others 7.
	want := formula.Stats{Health: 63, Mana: 14, AttackPower: 38, SpellPower: 21, Crit: 32, Dodge: 7, Armor: 189, Resilience: 19, Experience: 16}
	testutil.Equal(t, formula.PlayerStats(1, formula.Warrior), want)
}

func TestDefencesFollowTheOpponentsLevel(t *testing.T) {
	// At level 1 the level factor is 6.05.
	for name, c := range map[string]struct{ got, want float64 }{
		"armor":             {formula.ArmorReduction(363, 1), 0.5},
		"resilience":        {formula.ResilienceReduction(726, 1), 0.5},
		"no dodge":          {formula.DodgeChance(0, 1), 0.02},
		"dodge":             {formula.DodgeChance(363, 1), 0.51},
		"crit":              {formula.CritChance(363, 1), 0.52},
		"capped armor":      {formula.ArmorReduction(1e6, 1), 0.75},
		"capped resilience": {formula.ResilienceReduction(1e6, 1), 0.75},
		"capped dodge":      {formula.DodgeChance(1e6, 1), 0.75},
		"unarmed blow":      {formula.BaseDamage(formula.UnarmedDamage(1), 32), 5.025},
	} {
		if math.Abs(c.got-c.want) > 1e-9 {
			t.Errorf("%s = %v, want %v", name, c.got, c.want)
		}
	}
}

func TestLevelsChangeExactlyAtTheirTotals(t *testing.T) {
	taming := formula.TamingLevels()
	for xp, want := range map[int]int{0: 1, 49: 1, 50: 2, 149: 2, 150: 3, 9500: 20, 61250: 50, 1e9: 50} {
		testutil.Equal(t, taming.At(xp), want, xp)
	}
	testutil.Equal(t, taming.XP(20), 9500)
}
