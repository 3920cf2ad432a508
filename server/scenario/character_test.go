package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim"
)

func TestSavingAndLoadingChangesNothingThatCanBeObserved(t *testing.T) {
	g := simtest.New(t)
	ash := g.Join("Ash").WithPet("hound", "Bolt").WithPet("ember", "Cinder")
	ash.Do(say("/set level 7"), say("/set tamingLevel 4"), say("/set gold 12"), say("/load item honey 120"))
	ash.Do(say("/load item ember_charm 2"), say("/drop ember_charm"))
	ash.Walk(motion.South+11, 13)
	ash.Fly(2.5)
	ash.Do(say("/set hp 41"), say("/set hp 50 pet"))
	observe := func() string {
		self, pet := ash.Self(), ash.Pet()
		return fmt.Sprint(self.Body, self.Level, self.HP, pet.Body, pet.HP, ash.Status, ash.Roster, ash.Bag, ash.Mail)
	}
	before := observe()
	g.Restart()
	want(t, "after a restart", observe(), before)
}

func TestACharacterWhosePlaceHasGoneStartsSomewhereFree(t *testing.T) {
	g, ash, wren := withWren(t)
	ash.Type("/goto cave_mouth")
	wren.Type("/goto cave_mouth")
	wren.LogOut()
	g.Reload(files{"maps/cave.yaml": "disabled: true"})
	wren.LogIn()
	for _, p := range []*simtest.Player{ash, wren} {
		want(t, p.Name+"'s place", fmt.Sprint(p.Map.ID, p.Self().At.Vec().X), "field40.5")
	}
}

func TestABadSaveIsRefusedByName(t *testing.T) {
	good := string(simtest.New(t).Join("Ash").WithPet("hound", "Bolt").Document())
	pet := good[strings.Index(good, `"pets":[`)+8 : strings.Index(good, `],"activePetId"`)]
	for doc, cause := range map[string]string{
		"":                 "not readable",
		good[:len(good)/2]: "not readable",
		"{}":               "no version",
		"null":             "no version",
		strings.Replace(good, `"version":`, `"version":9`, 1): "newer version",
		strings.Replace(good, `"warrior"`, `"bard"`, 1):       "not a class",
		strings.Replace(good, `"level":1`, `"level":"x"`, 1):  "damaged",
		strings.Replace(good, pet, "null", 1):                 "no id",
		strings.Replace(good, pet, pet+","+pet, 1):            "twice",
	} {
		_, err := sim.ParseCharacter([]byte(doc))
		testutil.ErrorContains(t, err, cause)
	}
}
