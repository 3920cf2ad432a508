// Package staff is the commands with which builders try out what they have made.
package staff

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
	"github.com/wildbond/wildbond/shared/words"
)

const (
	maxGold  = 1_000_000_000
	maxCount = 1_000_000
)

// Feature is the builders' commands. The command table keeps them to that role.
var Feature = feature.New(func(h *feature.Host) *Staff {
	s := &Staff{
		world: h.World, commits: h.Commits, selection: feature.Get[selection.Selection](h), items: feature.Get[item.Items](h),
		progress: feature.Get[progress.Progress](h), combat: feature.Get[combat.Combat](h), pets: feature.Get[pet.Pets](h),
		mobs: feature.Get[mob.Manager](h), movement: feature.Get[movement.Movement](h),
	}
	feature.Intent(h, func(player *world.Entity, m *game.LoadMob) error {
		if !player.Role.Builds() {
			return notice.BuildersOnly("/load")
		}
		return s.loadMob(player, string(m.Mob), nil)
	})
	h.Command("/load", s.load)
	h.Command("/purge", s.purge)
	h.Command("/goto", s.goTo)
	h.Command("/set", s.set)
	return s
})

// Staff acts through the other features.
type Staff struct {
	world     *world.World
	commits   *commit.Commits
	selection *selection.Selection
	items     *item.Items
	progress  *progress.Progress
	combat    *combat.Combat
	pets      *pet.Pets
	mobs      *mob.Manager
	movement  *movement.Movement
}

// lookUp returns a definition by its typed id, or a refusal that suggests one.
func lookUp[ID ~string, T any](defs map[ID]*T, kind *notice.Notice, typed string) (*T, error) {
	var ids []string
	for _, id := range slices.Sorted(maps.Keys(defs)) {
		if strings.EqualFold(string(id), typed) {
			return defs[id], nil
		}
		ids = append(ids, string(id))
	}
	if near, ok := suggest.Typed(typed, ids); ok {
		return nil, notice.UnknownIDNear(kind, typed, near)
	}
	return nil, notice.UnknownID(kind, typed)
}

func wholeNumber(typed string, what *notice.Notice, least, most int) (int, error) {
	n, err := strconv.Atoi(typed)
	if err != nil || n < least || n > most {
		return 0, notice.NotWhole(what, least, most, typed)
	}
	return n, nil
}

func number(typed string, what *notice.Notice, most float64) (float64, error) {
	x, err := strconv.ParseFloat(typed, 64)
	if err != nil || !(x >= 0 && x <= most) {
		return 0, notice.NotNumber(what, most, typed)
	}
	return x, nil
}

func (s *Staff) loadMob(player *world.Entity, id string, marks []string) error {
	template, err := lookUp(s.world.Catalog.Entities, notice.WordMob, id)
	if err != nil {
		return err
	}
	nature, err := s.natureOf(template, marks)
	if err != nil {
		return err
	}
	e := s.mobs.Spawn(template, s.mobs.PlaceNear(player))
	e.Nature = nature
	s.selection.Set(player, e)
	s.world.Tell(player, notice.LoadedMob(template.Name))
	return nil
}

// natureOf reads the words after a mob's id. What they leave out is rolled as usual.
func (s *Staff) natureOf(template *content.Entity, marks []string) (nature world.Nature, err error) {
	if len(marks) > 0 && !s.world.HasNature(&world.Entity{Kind: game.KindMob, Template: template}) {
		return nature, notice.HasNoNature(template.Name)
	}
	for _, word := range marks {
		switch word {
		case "shimmering":
			nature.Shimmering = true
		case "plain":
			nature.Quirks = append([]content.QuirkID{}, nature.Quirks...)
		default:
			quirk, err := lookUp(s.world.Catalog.Quirks, notice.WordQuirk, word)
			if err != nil {
				return nature, err
			}
			if !slices.Contains(nature.Quirks, quirk.ID) {
				nature.Quirks = append(nature.Quirks, quirk.ID)
			}
		}
	}
	if len(nature.Quirks) > content.MaxQuirks {
		return nature, notice.TooManyQuirks(content.MaxQuirks)
	}
	return nature, nil
}

func (s *Staff) load(player *world.Entity, args string) error {
	switch typed := strings.Fields(strings.ToLower(args)); {
	case len(typed) >= 2 && typed[0] == "mob":
		return s.loadMob(player, typed[1], typed[2:])
	case len(typed) == 2 && typed[0] == "item":
		return s.loadItem(player, typed[1], "1")
	case len(typed) == 3 && typed[0] == "item":
		return s.loadItem(player, typed[1], typed[2])
	default:
		return command.ErrUsage
	}
}

func (s *Staff) loadItem(player *world.Entity, id, typedCount string) error {
	def, err := lookUp(s.world.Catalog.Items, notice.WordItem, id)
	if err != nil {
		return err
	}
	count, err := wholeNumber(typedCount, notice.WordCount, 1, maxCount)
	if err != nil {
		return err
	}
	all := item.Stack{Item: def.ID, Count: count}
	if s.items.Capacity(player, all) < count {
		return notice.NoSpaceFor(s.items.Goods(all))
	}
	if def.Type == content.ItemPet {
		s.commits.Together(player)
		for range count {
			p := s.pets.CreateFor(player, def)
			_ = s.items.Give(player, item.Stack{Item: def.ID, Count: 1, Pet: p}) // there is room
			if p != nil {
				s.commits.Note(player, game.EventLoaded, p)
			}
		}
	} else {
		_ = s.items.Give(player, all) // there is room
	}
	s.world.Tell(player, notice.Loaded(s.items.Goods(all)))
	return nil
}

func (s *Staff) purge(player *world.Entity, _ string) error {
	target := s.selection.Of(player)
	switch {
	case target == nil:
		return notice.SelectToPurge
	case target.Thing != nil:
		return notice.ThingStays
	case target.IsPlayer() || target.IsPet():
		return notice.CannotPurge
	}
	s.world.Remove(target)
	s.world.Tell(player, notice.Purged(target.Name))
	return nil
}

func (s *Staff) goTo(player *world.Entity, args string) error {
	typed := strings.Fields(args)
	if len(typed) == 1 {
		return s.movement.SendTo(player, content.RoomID(typed[0]))
	}
	if len(typed) != 2 {
		return command.ErrUsage
	}
	x, err := number(typed[0], notice.WordX, float64(s.world.Map.Width))
	if err != nil {
		return err
	}
	y, err := number(typed[1], notice.WordY, float64(s.world.Map.Height))
	if err != nil {
		return err
	}
	s.world.Teleport(player, terrain.PointAt(gmath.Vec{X: x, Y: y}).WithZ(player.Body.At.Z))
	at := player.Body.At.Vec()
	s.world.Tell(player, notice.Position(at.X, at.Y))
	return nil
}

func (s *Staff) set(player *world.Entity, args string) error {
	what, value := words.Cut(strings.ToLower(args))
	apply := func(name *notice.Notice, least, most int, set func(n int)) error {
		n, err := wholeNumber(value, name, least, most)
		if err == nil {
			set(n)
			s.world.Tell(player, notice.NumberSet(name, n))
		}
		return err
	}
	switch what {
	case "level":
		return apply(notice.WordLevel, 1, formula.MaxLevel, func(n int) { s.progress.SetLevel(player, n) })
	case "taminglevel":
		return apply(notice.WordTamingLevel, 1, formula.MaxTamingLevel, func(n int) { s.progress.SetTamingLevel(player, n) })
	case "gold":
		return apply(notice.WordGold, 0, maxGold, func(n int) {
			s.world.Tell(player, notice.GoldChanged(notice.Gold(int64(n)-s.items.Of(player).Gold)))
			s.items.SetGold(player, int64(n))
		})
	case "hp":
		return s.setHealth(player, value)
	default:
		return command.ErrUsage
	}
}

func (s *Staff) setHealth(player *world.Entity, args string) error {
	typedPercent, whose := words.Cut(args)
	percent, err := number(strings.TrimSuffix(typedPercent, "%"), notice.WordPercentage, 100)
	if err != nil {
		return err
	}
	e := player
	switch whose {
	case "":
	case "target":
		e = s.selection.Of(player)
	case "pet":
		e, _ = s.pets.Out(player)
	default:
		return command.ErrUsage
	}
	if !e.Alive() {
		return notice.HaveNo(whose)
	}
	hp := int(math.Round(float64(e.Stats.Health) * percent / 100))
	if percent > 0 {
		hp = max(hp, 1)
	}
	s.world.Tell(player, notice.HealthSet(e.Name, hp, e.Stats.Health))
	s.combat.SetHealth(e, hp)
	return nil
}
