package pet

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// kindOf reports false for a pet that is dormant.
func (m *Manager) kindOf(p *world.Pet) (content.PetKind, bool) {
	return m.world.Catalog.PetKind(p.PetKindID)
}

// Create makes a new pet for an owner, whole and not yet anywhere.
func (m *Manager) Create(owner *world.Entity, kind content.PetKind, level int, nature world.Nature) *world.Pet {
	p := New(m.world, kind, level, nature)
	stats := m.stats(owner, p, kind)
	p.HP, p.Mana = stats.Health, stats.Mana
	return p
}

// New is Create for an owner who is not known.
func New(w *world.World, kind content.PetKind, level int, nature world.Nature) *world.Pet {
	p := &world.Pet{
		ID: game.PetID(w.NewID()), Name: defaultName(kind.Name), PetKindID: kind.ID, Nature: nature,
		Level: level, XP: w.Tuning().LevelXP.XP(level), Stance: game.StanceAssist,
	}
	stats := statsAt(kind, level, w.QuirkEffects(nature))
	p.HP, p.Mana = stats.Health, stats.Mana
	return p
}

// FightingLevel holds a pet to a little above its owner.
func (m *Manager) FightingLevel(owner *world.Entity, p *world.Pet) int {
	return min(p.Level, owner.Level+m.world.Tuning().Pets.LevelsAboveOwner)
}

func (m *Manager) stats(owner *world.Entity, p *world.Pet, kind content.PetKind) formula.Stats {
	return statsAt(kind, m.FightingLevel(owner, p), m.world.QuirkEffects(p.Nature))
}

func statsAt(kind content.PetKind, level int, quirks content.QuirkEffects) formula.Stats {
	stats := formula.MobStats(level, kind.Template.Class, false)
	scaled := func(stat int, by float64) int { return int(math.Round(float64(stat) * by)) }
	stats.Health = scaled(stats.Health, kind.Template.Strength()*(1+quirks.Health))
	stats.Armor, stats.Resilience = scaled(stats.Armor, 1+quirks.Armor), scaled(stats.Resilience, 1+quirks.Resilience)
	stats.Crit, stats.Dodge = formula.ShiftCrit(stats.Crit, level, quirks.Crit), formula.ShiftDodge(stats.Dodge, level, quirks.Dodge)
	return stats
}

// Describe returns what an owner is told of a pet, wherever it is.
func (m *Manager) Describe(owner *world.Entity, p *world.Pet) game.Pet {
	info := game.Pet{
		ID: p.ID, Name: p.Name, Species: p.Species, SpeciesName: p.Species, Level: uint8(p.Level), XP: int32(p.XP),
		HP: int32(p.HP), MaxHP: int32(p.HP), Status: game.PetDormant, Stance: p.Stance, Quirks: game.QuirksOf(p.Quirks), Shimmering: p.Shimmering,
		Bred: uint8(p.Bred), Lineage: p.Lineage,
	}
	kind, ok := m.kindOf(p)
	if !ok {
		return info
	}
	info.SpeciesName, info.Entity, info.Element = kind.Name, kind.Template.ID, kind.Template.Element
	line, _ := m.Line(p)
	info.Line, info.Fertility = line.Template.ID, uint8(m.Fertility(p))
	r := m.rosters.Get(owner)
	if r.outPet == p {
		info.MaxHP, info.Status = int32(r.out.Stats.Health), game.PetActive
		if r.out.Rival != nil {
			info.MaxHP = int32(m.stats(owner, p, kind).Health)
		}
		return info
	}
	info.MaxHP, info.Status = max(info.HP, int32(m.stats(owner, p, kind).Health)), game.PetResting
	if p.HP == 0 {
		info.Status, info.ReviveIn = game.PetDead, int32(m.world.Now.SecondsUntil(p.ReviveAt))
	}
	return info
}
