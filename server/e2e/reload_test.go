package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestPetsSleepWhileTheirSpeciesIsAwayAndWakeWhenItsFileReturns(t *testing.T) {
	t.Parallel()
	for name, replacement := range map[string][]string{
		"deleted": {"wild_spawns/wisp.yaml", "", "items/wisp_charm.yaml", ""},
		"renamed": {
			"species/spark.yaml", "name: Spark\nentity: wisp",
			"wild_spawns/wisp.yaml", "mob: wisp\nspecies: spark",
			"items/wisp_charm.yaml", "name: Spark Charm\ntype: pet\npetDefinition: spark",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, datadir.PublishLive)
			ash := s.ash
			ash.tame("wisp")
			ash.say("/use wisp_charm")
			ash.say("/load item pebble")
			ash.tame("wisp")
			s.save("world.yaml", strings.Replace(s.onDisk("world.yaml"), "channelSeconds: 0.1", "channelSeconds: 3", 1))

			// One is out, one in the mail and one being tamed.
			away, back := append([]string{"species/wisp.yaml", ""}, replacement...), []string{}
			for pair := range slices.Chunk(away, 2) {
				back = append(back, pair[0], s.onDisk(pair[0]))
			}
			// Having been loaded once, the change takes a small part of the channel.
			s.save(away...)
			s.save(back...)
			ash.say("/load mob wisp")
			ash.say("/tame")
			s.save(away...)
			ash.hear("You tamed")
			ash.sync()
			kept := ash.keepings()
			statuses := func() (all []protocol.PetStatus) {
				for _, letter := range ash.Mail {
					all = append(all, letter.Holds.Pet.Status)
				}
				return append(all, ash.Roster.Pets[0].Status)
			}
			if got := statuses(); !slices.Equal(got, slices.Repeat([]protocol.PetStatus{protocol.PetDormant}, 3)) || len(ash.inView(protocol.KindPet)) != 0 {
				t.Errorf("without the species the pets are %v, with %d in view", got, len(ash.inView(protocol.KindPet)))
			}

			s.edit(func() {
				for pair := range slices.Chunk(back, 2) {
					if pair[1] == "" {
						must(t, os.Remove(s.path(pair[0])))
					} else {
						testutil.WriteFile(t, s.path(pair[0]), pair[1])
					}
				}
			})
			ash.until("the pets to wake", func() bool {
				return len(ash.inView(protocol.KindPet)) == 1 &&
					slices.Equal(statuses(), []protocol.PetStatus{protocol.PetResting, protocol.PetResting, protocol.PetActive})
			})
			testutil.Equal(t, ash.keepings(), kept)
		})
	}
}

func TestAHundredReloadsLeaveTheMobsAndEqualAColdLoad(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	s.save("maps/barn.tmx", strings.Replace(s.onDisk("maps/barn.tmx"), "Barn", "Fold", 1),
		"loaders/flock.yaml", "rules: [{mob: lamb, room: barn, count: 3}]")
	s.ash.say("/goto barn")
	flock := func() (ids []protocol.ID) {
		for _, mob := range s.ash.inView(protocol.KindMob) {
			ids = append(ids, mob.ID)
		}
		return ids
	}
	s.ash.until("the flock", func() bool { return len(flock()) == 3 })
	before := flock()

	for i := range 100 {
		if i%10 == 0 {
			s.ash.send("/reload")
		} else {
			s.save("items/pebble.yaml", fmt.Sprintf("name: Pebble # %d", i%2))
		}
		if i%2 == 0 {
			s.ash.sync()
		}
	}
	s.ash.pass(3)
	testutil.Equal(t, flock(), before)
	if got := strings.Count(s.log.String(), "content reloaded"); got < 90 {
		t.Errorf("only %d reloads were logged", got)
	}

	s.pull()
	// Wrapped, the bundled files share no reading with the server's.
	cold, _ := datadir.Dir(s.data).Content(struct{ fs.FS }{resources.FS})
	root, files, err := cold.Publish()
	must(t, err)
	played, err := json.Marshal(s.ash.Catalog)
	must(t, err)
	if content.HashOf(played) != root || string(files[root]) != string(played) {
		t.Error("the client's catalog is not that of a cold load")
	}
}

// reload returns the answer to /reload.
func (s *studio) reload() string {
	s.ash.unread = nil
	s.ash.say("/reload")
	return strings.Join(s.ash.unread, "\n")
}

func TestReloadAnswersBeforeItsSyncAndAnUnchangedRescanIsSilent(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	s.override("items/oats.yaml", s.onDisk("items/oats.yaml"))
	s.override("items/.oats.yaml.swp", "not: [yaml")
	s.ash.pass(12)
	s.ash.wantNoWordOf("eloaded")

	wantText(t, s.reload(), "nothing has changed")
	s.override("items/pebble.yaml", "name: Flint")
	wantText(t, s.reload(), "Reloaded")
	testutil.Equal(t, s.ash.itemName("pebble"), "Flint", "the content comes before the answer")
	bo := join(t, s.address, register("Bo"))
	bo.say("/reload")
	bo.hear("Only builders")
}

func TestAMapAndAPictureChangeUnderAConnectedClient(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	ash, old := s.ash, s.ash.Catalog.Entities["lamb"].Art.File
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="9"/></svg>`
	s.override("entities/goat/goat.svg", picture)
	ash.until("the picture", func() bool { return ash.Catalog.Entities["lamb"].Art.File != old })
	got, _ := s.fetch(ash.Catalog.Entities["lamb"].Art.File)
	testutil.Equal(t, got, picture)
	_, status := s.fetch(old)
	testutil.Equal(t, status, http.StatusOK, "a slower client may want the old picture")

	barn := s.onDisk("maps/barn.tmx")
	s.override("maps/loft.tmx", strings.NewReplacer("barn", "loft", "Barn", "Loft").Replace(barn))
	ash.hear("maps/loft.tmx")
	ash.until("the loft", func() bool { return ash.Catalog.Maps["loft"] != "" })
	ash.say("/goto loft")
	ash.say("/goto 6.5 0.5")
	ash.tame("lamb")
	s.override("maps/loft.tmx", strings.Replace(s.onDisk("maps/loft.tmx"), "1,1,1,1,1,1,1,1,1,1,1,1,", "9,9,9,9,9,9,9,9,9,9,9,9,", 1))
	ash.until("a wall to push Ash aside", func() bool { return ash.Map.ID == "loft" && ash.You.Pos.Y >= 1 })
	if now := s.Working().Catalog.Maps["loft"]; !slices.Equal(ash.Map.Tiles, now.Tiles) {
		t.Error("the client has the old ground")
	}

	loft := s.onDisk("maps/loft.tmx")
	s.remove("maps/loft.tmx")
	ash.until("the start map", func() bool { return ash.Map.ID == "yard" })
	ash.wantOneTame()

	s.save("maps/loft.tmx", loft, "world.yaml", "startMap: loft\nwelcome: Mind your head.")
	bo := join(t, s.address, register("Bo"))
	bo.hear("Mind your head.")
	testutil.Equal(t, bo.Map.ID, "loft")
	if strings.Count(s.log.String(), "player joined") != 2 || ash.Session.Phase != replica.Playing {
		t.Error("Ash was disconnected on the way")
	}
}
