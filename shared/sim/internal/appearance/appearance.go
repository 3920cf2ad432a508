// Package appearance owns the skin, hair and colours that each player has chosen.
package appearance

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved. It keeps a choice that has left the content.
type Record struct {
	Appearance content.Appearance `json:"appearance,omitzero"`
	ChangedAt  world.Moment       `json:"appearanceChangedAt,omitempty"`
}

// Feature is choosing an appearance.
var Feature = feature.New(func(h *feature.Host) *Appearances {
	a := &Appearances{world: h.World, commits: h.Commits, wardrobe: h.World.Catalog.Wardrobe()}
	h.World.Track(&a.records)
	feature.Keep(h, func(player *world.Entity, r *Record) {
		a.records.Set(player, r)
		a.show(player)
	}, a.records.Get)
	world.On(h.World, func(world.Reloaded) {
		a.wardrobe = h.World.Catalog.Wardrobe()
		for _, player := range h.World.Players() {
			a.show(player)
		}
	})
	feature.Intent(h, func(player *world.Entity, m *game.ChangeAppearance) error { return a.change(player, m.To) })
	h.Command("/appearance", a.command)
	return a
}).Saving(feature.RecordOf[Record]{})

// Appearances holds the records of the players on a map.
type Appearances struct {
	world    *world.World
	commits  *commit.Commits
	wardrobe content.Wardrobe
	records  world.Table[Record]
}

// Of returns a player's appearance as it is seen, without what has left the content.
func (a *Appearances) Of(player *world.Entity) content.Appearance {
	return a.wardrobe.Decode(player.Appearance)
}

func (a *Appearances) show(player *world.Entity) {
	player.Appearance = a.wardrobe.Encode(a.records.Get(player).Appearance)
}

// First returns the saved record of a new character. One who has chosen nothing
// gets an appearance by their name, so that a crowd is not all alike.
func First(w content.Wardrobe, name string, chosen content.Appearance) ([]byte, error) {
	if err := check(w, chosen); err != nil {
		return nil, err
	}
	return json.Marshal(Record{Appearance: cmp.Or(chosen, varied(w, name))})
}

// check refuses an appearance that names what is not on offer.
func check(w content.Wardrobe, chosen content.Appearance) error {
	switch aspect, lacking := w.Lacks(chosen); {
	case lacking && len(w[aspect]) == 0:
		return notice.NoChoices(string(aspect))
	case lacking:
		return notice.NoSuchChoice(string(aspect), *chosen.Of(aspect), strings.Join(w.IDs(aspect), ", "))
	case chosen.Bareheaded && len(w[content.AspectHair]) == 0:
		return notice.NoChoices(string(content.AspectHair))
	}
	return nil
}

// varied returns an appearance that depends on nothing but a seed.
func varied(w content.Wardrobe, seed string) content.Appearance {
	var sum uint64
	for _, r := range seed {
		sum = sum*1099511628211 + uint64(r)
	}
	return w.Random(rand.New(rand.NewPCG(sum, sum)))
}

// dressable refuses a player whose picture would show no choice.
func (a *Appearances) dressable(player *world.Entity) error {
	if c := a.world.Catalog; c.Undressable[player.Class] {
		return notice.AppearanceFixed(c.ClassNoun(player.Class))
	}
	return nil
}

func (a *Appearances) change(player *world.Entity, to content.Appearance) error {
	if err := a.dressable(player); err != nil {
		return err
	}
	if err := check(a.wardrobe, to); err != nil {
		return err
	}
	r, seen := a.records.Get(player), a.Of(player)
	if to != (content.Appearance{}) {
		// The player cannot see a choice that has left the content, so it stays until they replace it.
		for _, aspect := range content.Aspects() {
			if *to.Of(aspect) == *seen.Of(aspect) {
				*to.Of(aspect) = *r.Appearance.Of(aspect)
			}
		}
	}
	if to == r.Appearance {
		return notice.AppearanceSame
	}
	if wait := a.wait(r); wait > 0 {
		return notice.AppearanceTooSoon(wait)
	}
	r.Appearance, r.ChangedAt = to, a.world.Now
	a.show(player)
	a.world.Restyle(player)
	a.commits.Together(player)
	a.world.Tell(player, notice.AppearanceChanged)
	return nil
}

// wait returns the seconds until the next change. A clock that has been set back ends it.
func (a *Appearances) wait(r *Record) int {
	if r.ChangedAt == 0 || a.world.Now < r.ChangedAt {
		return 0
	}
	return a.world.Now.SecondsUntil(r.ChangedAt.Add(a.world.Tuning().Appearance.ChangeSeconds))
}

func (a *Appearances) command(player *world.Entity, args string) error {
	if err := a.dressable(player); err != nil {
		return err
	}
	typed, to := strings.Fields(strings.ToLower(args)), a.Of(player)
	switch strings.Join(typed, " ") {
	case "":
		a.list(player)
		return nil
	case "reset":
		return a.change(player, content.Appearance{})
	case "random":
		return a.change(player, varied(a.wardrobe, a.world.NewID()))
	}
	if len(typed)%2 != 0 {
		return command.ErrUsage
	}
	aspects := content.Aspects()
	for pair := range slices.Chunk(typed, 2) {
		switch aspect, choice := content.Aspect(strings.Replace(pair[0], "colour", "color", 1)), pair[1]; {
		case aspect == hat && (choice == hatOn || choice == hatOff):
			to.Bareheaded = choice == hatOff
		case slices.Contains(aspects[:], aspect):
			*to.Of(aspect) = choice
		default:
			return command.ErrUsage
		}
	}
	return a.change(player, to)
}

// The words for Bareheaded in the command.
const hat, hatOn, hatOff = "hat", "on", "off"

func (a *Appearances) list(player *world.Entity) {
	seen := a.Of(player)
	for _, aspect := range content.Aspects() {
		switch choices := strings.Join(a.wardrobe.IDs(aspect), ", "); {
		case choices == "":
		case *seen.Of(aspect) == "":
			a.world.Tell(player, notice.AspectOriginal(string(aspect), choices))
		default:
			a.world.Tell(player, notice.AspectChosen(string(aspect), *seen.Of(aspect), choices))
		}
	}
	worn := hatOn
	if seen.Bareheaded {
		worn = hatOff
	}
	a.world.Tell(player, notice.AspectChosen(hat, worn, hatOn+", "+hatOff))
}
