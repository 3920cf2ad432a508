package e2e

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
)

// keeping is a place where a pet is kept: roster, bag or mail.
type keeping struct {
	place string
	id    protocol.PetID
	level uint8
}

func (p *player) keepings() (all []keeping) {
	for _, pet := range p.Roster.Pets {
		all = append(all, keeping{"roster", pet.ID, pet.Level})
	}
	for _, stack := range p.Bag {
		all = append(all, keeping{"bag", stack.Pet.ID, stack.Pet.Level})
	}
	for _, letter := range p.Mail {
		all = append(all, keeping{"mail", letter.Holds.Pet.ID, letter.Holds.Pet.Level})
	}
	return slices.DeleteFunc(all, func(k keeping) bool { return k.id == "" })
}

func (h *host) exportedKeepings(name string) []keeping {
	type pet struct {
		ID    protocol.PetID
		Level uint8
	}
	var save struct {
		Pets []pet
		Bag  []struct{ Pet pet }
		Mail []struct{ Holds struct{ Pet pet } }
	}
	must(h.t, json.Unmarshal(h.run("player", "export", name), &save))
	var all []keeping
	for _, pet := range save.Pets {
		all = append(all, keeping{"roster", pet.ID, pet.Level})
	}
	for _, stack := range save.Bag {
		all = append(all, keeping{"bag", stack.Pet.ID, stack.Pet.Level})
	}
	for _, letter := range save.Mail {
		all = append(all, keeping{"mail", letter.Holds.Pet.ID, letter.Holds.Pet.Level})
	}
	return slices.DeleteFunc(all, func(k keeping) bool { return k.id == "" })
}

// crash kills the server and starts it again. The pet that the player last saw
// must exist once, in one of places, both in the export and in the game.
func (h *host) crash(before *player, places ...string) *player {
	h.t.Helper()
	h.stop()
	before.client.Close()
	before.client.Latest(&before.Snapshot)
	seen, saved := before.keepings(), h.exportedKeepings("Ash")
	if len(seen) != 1 || len(saved) != 1 || saved[0].id != seen[0].id || saved[0].level != seen[0].level ||
		!slices.Contains(places, saved[0].place) {
		h.t.Fatalf("the player saw %v and the export has %v, want the same pet once, in %v", seen, saved, places)
	}
	after := join(h.t, h.serveAsProcess().address, logIn("Ash"))
	if got := after.keepings(); !slices.Equal(got, saved) || after.Status.TamingXP != 50 {
		h.t.Fatalf("after the restart: %v and %d Taming XP, want %v and 50", got, after.Status.TamingXP, saved)
	}
	return after
}

func TestAKillAtTheSuccessMessageKeepsThePet(t *testing.T) {
	for place, mob := range map[string]string{"roster": "lamb", "bag": "wisp", "mail": "wisp"} {
		t.Run(place, func(t *testing.T) {
			h := newYard(t).serveAsProcess()
			ash := join(t, h.address, logIn("Ash"))
			if place == "mail" {
				ash.say("/load item pebble")
			}
			ash.tame(mob)
			h.crash(ash, place)
		})
	}
}

func TestAKillBetweenMailAndRosterLeavesOnePet(t *testing.T) {
	// The pebble may be back after a crash, because throwing it away is not urgent.
	steps := []struct{ from, to, prepare, command string }{
		{"mail", "bag", "/drop pebble", "/mail take all"},
		{"bag", "roster", "/mail", "/use wisp_charm"},
	}
	for crashAt, step := range steps {
		for _, moment := range []string{"sending", "the answer"} {
			t.Run(step.from+" to "+step.to+" after "+moment, func(t *testing.T) {
				h := newYard(t).serveAsProcess()
				ash := join(t, h.address, logIn("Ash"))
				ash.say("/load item pebble")
				ash.tame("wisp")
				for i, step := range steps {
					if i == crashAt {
						ash.say(step.prepare)
						ash.send(step.command)
						if moment == "sending" {
							ash = h.crash(ash, step.from, step.to)
						} else {
							ash.until("the pet to move", func() bool { return ash.keepings()[0].place != step.from })
							ash = h.crash(ash, step.to)
						}
					}
					// A player who is unsure whether it worked does it again.
					ash.say(step.prepare)
					ash.say(step.command)
				}
				ash.wantOneTame()
				if got := ash.keepings(); len(got) != 1 || got[0].level != 4 {
					t.Errorf("in the end there is %v, want one pet of level 4", got)
				}
			})
		}
	}
}
