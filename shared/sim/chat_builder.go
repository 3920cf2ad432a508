package sim

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
	"github.com/wildbond/wildbond/shared/words"
)

const (
	setUsage = "level|tamingLevel|gold N | hp PERCENT [target|pet]"
	maxGold  = 1_000_000_000
	maxCount = 1_000_000
)

// lookUp returns a definition by its typed id, or a refusal that suggests one.
func lookUp[ID ~string, T any](defs map[ID]*T, kind, typed string) (*T, error) {
	var ids []string
	for _, id := range slices.Sorted(maps.Keys(defs)) {
		if strings.EqualFold(string(id), typed) {
			return defs[id], nil
		}
		ids = append(ids, string(id))
	}
	return nil, world.Refuse("There is no %s %q.%s", kind, typed, didYouMean(typed, ids))
}

func wholeNumber(typed, what string, least, most int) (int, error) {
	n, err := strconv.Atoi(typed)
	if err != nil || n < least || n > most {
		return 0, world.Refuse("%s is a whole number from %d to %d, not %q.", what, least, most, typed)
	}
	return n, nil
}

func number(typed, what string, most float64) (float64, error) {
	x, err := strconv.ParseFloat(typed, 64)
	if err != nil || !(x >= 0 && x <= most) {
		return 0, world.Refuse("%s is a number from 0 to %g, not %q.", what, most, typed)
	}
	return x, nil
}

func (s *Sim) load(p *player, args string) error {
	switch typed := strings.Fields(strings.ToLower(args)); {
	case len(typed) == 2 && typed[0] == "mob":
		template, err := lookUp(s.world.Catalog.Entities, "mob", typed[1])
		if err != nil {
			return err
		}
		p.target = s.mobs.Spawn(template, s.mobs.PlaceNear(p.Entity))
		s.inform(p, "Loaded %s.", template.Name)
		return nil
	case len(typed) == 2 && typed[0] == "item":
		return s.loadItem(p, typed[1], "1")
	case len(typed) == 3 && typed[0] == "item":
		return s.loadItem(p, typed[1], typed[2])
	default:
		return errUsage
	}
}

func (s *Sim) loadItem(p *player, id, typedCount string) error {
	def, err := lookUp(s.world.Catalog.Items, "item", id)
	if err != nil {
		return err
	}
	count, err := wholeNumber(typedCount, "The count", 1, maxCount)
	if err != nil {
		return err
	}
	all := item.Stack{Item: def.ID, Count: count}
	if s.items.Room(p.Entity, all) < count {
		return world.Refuse("Your bag has no room for %s.", s.items.Describe(all))
	}
	if def.Type == content.ItemPet {
		s.world.Emit(world.Entrusted{Player: p.Entity})
		for range count {
			_ = s.items.Give(p.Entity, item.Stack{Item: def.ID, Count: 1, Pet: s.pets.CreateFor(p.Entity, def)}) // there is room
		}
	} else {
		_ = s.items.Give(p.Entity, all) // there is room
	}
	s.inform(p, "Loaded %s.", s.items.Describe(all))
	return nil
}

func (s *Sim) purge(p *player, _ string) error {
	target := s.selected(p)
	switch {
	case target == nil:
		return world.Refusal("Select the mob to purge first.")
	case target.IsPlayer() || target.IsPet():
		return world.Refusal("Players and pets cannot be purged.")
	}
	s.world.Remove(target)
	s.inform(p, "Purged %s.", target.Name)
	return nil
}

func (s *Sim) goTo(p *player, args string) error {
	typed := strings.Fields(args)
	if len(typed) == 1 {
		return s.sendTo(p, content.RoomID(typed[0]))
	}
	if len(typed) != 2 {
		return errUsage
	}
	x, err := number(typed[0], "X", float64(s.world.Map.Width))
	if err != nil {
		return err
	}
	y, err := number(typed[1], "Y", float64(s.world.Map.Height))
	if err != nil {
		return err
	}
	s.world.Teleport(p.Entity, terrain.PointAt(gmath.Vec{X: x, Y: y}).WithZ(p.Body.At.Z))
	at := p.Body.At.Vec()
	s.inform(p, "You are at %.1f, %.1f.", at.X, at.Y)
	return nil
}

func (s *Sim) set(p *player, args string) error {
	what, value := words.Cut(strings.ToLower(args))
	apply := func(name string, least, most int, set func(n int)) error {
		n, err := wholeNumber(value, name, least, most)
		if err == nil {
			set(n)
			s.inform(p, "%s set to %d.", name, n)
		}
		return err
	}
	switch what {
	case "level":
		return apply("Level", 1, formula.MaxLevel, func(n int) { s.progress.SetLevel(p.Entity, n) })
	case "taminglevel":
		return apply("Taming level", 1, formula.MaxTamingLevel, func(n int) { s.progress.SetTamingLevel(p.Entity, n) })
	case "gold":
		return apply("Gold", 0, maxGold, func(n int) { s.items.SetGold(p.Entity, int64(n)) })
	case "hp":
		return s.setHealth(p, value)
	default:
		return errUsage
	}
}

func (s *Sim) setHealth(p *player, args string) error {
	typedPercent, whose := words.Cut(args)
	percent, err := number(strings.TrimSuffix(typedPercent, "%"), "The percentage", 100)
	if err != nil {
		return err
	}
	e := p.Entity
	switch whose {
	case "":
	case "target":
		e = s.selected(p)
	case "pet":
		e, _ = s.pets.Out(p.Entity)
	default:
		return errUsage
	}
	if !e.Alive() {
		return world.Refuse("You have no %s.", whose)
	}
	hp := int(math.Round(float64(e.Stats.Health) * percent / 100))
	if percent > 0 {
		hp = max(hp, 1)
	}
	s.inform(p, "%s's health set to %d of %d.", e.Name, hp, e.Stats.Health)
	s.combat.SetHealth(e, hp)
	return nil
}
