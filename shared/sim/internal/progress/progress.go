// Package progress owns players' experience, levels, skills and reputation, and the stats
// that follow from them.
package progress

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved. The level is stored, so that a steeper XP table
// never takes one away.
type Record struct {
	Level    int `json:"level"`
	XP       int `json:"xp"`
	TamingXP int `json:"tamingXp"`

	Standings map[content.FactionID]int `json:"standings,omitempty"`
	Skills    []content.AbilityID       `json:"skills,omitempty"`
	// Marks are set by mobs' commands, and read by conditions.
	Marks []string `json:"marks,omitempty"`

	world.Vitals
}

// Levelled says that a player's level has changed.
type Levelled struct {
	world.Past
	Player *world.Entity
	From   int
}

// maxXP keeps totals inside their wire form.
const maxXP = math.MaxInt32

// Progress holds the records of the players on a map.
type Progress struct {
	world        *world.World
	records      world.Table[Record]
	tamingLevels formula.Levels
}

// Feature is levels and what follows from them.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{New: newRecord, Check: (*Record).check})

func start(h *feature.Host) *Progress {
	p := &Progress{world: h.World, tamingLevels: formula.TamingLevels()}
	h.World.Track(&p.records)
	feature.Keep(h, p.join, p.records.Get)
	world.On(h.World, func(e item.Rearmed) {
		if p.records.Get(e.Wearer) != nil {
			p.Refresh(e.Wearer)
		}
	})
	world.On(h.World, func(world.Reloaded) {
		for player := range p.records.All() {
			p.Refresh(player)
		}
	})
	return p
}

func newRecord(catalog *content.Catalog, class formula.Class) Record {
	stats := Stats(1, class, catalog.World.Player)
	return Record{Level: 1, Vitals: world.Vitals{HP: stats.Health, Mana: stats.Mana}}
}

func (r *Record) check() error {
	if r.Level < 1 || r.Level > formula.MaxLevel {
		return notice.BadLevel(r.Level)
	}
	return nil
}

func (p *Progress) join(player *world.Entity, r *Record) {
	p.records.Set(player, r)
	player.Vitals, player.Standings, player.Skills = &r.Vitals, r.Standings, r.Skills
	p.Refresh(player)
	if r.HP <= 0 { // they left while fallen
		r.HP, r.Mana = player.Stats.Health, player.Stats.Mana
	}
}

// XP returns a player's total XP, and their total Taming XP.
func (p *Progress) XP(player *world.Entity) (xp, tamingXP int) {
	r := p.records.Get(player)
	return r.XP, r.TamingXP
}

// Refresh works a player's stats out again from their level, their gear and the tuning.
func (p *Progress) Refresh(player *world.Entity) {
	level, tuning := p.records.Get(player).Level, p.world.Tuning().Player
	player.Level, player.ShownLevel = level, level
	player.Outfit(Stats(level, player.Class, tuning))
	player.DamageScale = tuning.DamageMultipliers.At(level)
}

// Stats returns a player's stats.
func Stats(level int, class formula.Class, tuning content.PlayerTuning) formula.Stats {
	stats, own := formula.PlayerStats(level, class), tuning.Classes.For(class)
	stats.Health = int(math.Ceil(float64(stats.Health) * tuning.HealthMultipliers.At(level) * own.Health))
	stats.AttackPower = int(math.Ceil(float64(stats.AttackPower) * own.AttackPower))
	return stats
}

// Advance adds xp to a total, and returns the new total and level.
func Advance(levels formula.Levels, level, total, xp int) (newLevel, newTotal int) {
	total = min(total+xp, maxXP)
	return max(level, levels.At(total)), total
}

// Earn gives a player XP, as events multiply it. A new level restores their health and mana.
func (p *Progress) Earn(player *world.Entity, xp int) {
	r, xp := p.records.Get(player), p.world.Calendar.Boosted(xp)
	level, total := Advance(p.world.Tuning().LevelXP, r.Level, r.XP, xp)
	r.XP = total
	p.world.Tell(player, notice.GainedXP(xp))
	p.world.Show(game.Happening{Deed: game.DeedXP, Amount: int32(xp)}, nil, player)
	if level > r.Level {
		p.changeLevel(player, level)
		p.world.Tell(player, notice.Levelled(level))
		p.world.Show(game.Happening{Deed: game.DeedLevel, Amount: int32(level)}, nil, player)
	}
}

// SetLevel puts a player at the start of a level.
func (p *Progress) SetLevel(player *world.Entity, level int) {
	p.records.Get(player).XP = p.world.Tuning().LevelXP.XP(level)
	p.changeLevel(player, level)
}

func (p *Progress) changeLevel(player *world.Entity, level int) {
	p.world.Emit(Levelled{Player: player, From: player.Level})
	p.records.Get(player).Level = level
	p.Refresh(player)
	if player.Alive() {
		player.HP, player.Mana = player.Stats.Health, player.Stats.Mana
	}
	p.world.Restyle(player)
}

// TamingLevel returns a player's Taming level. Untrained, it is 1.
func (p *Progress) TamingLevel(player *world.Entity) int {
	return p.tamingLevels.At(p.records.Get(player).TamingXP)
}

// EarnTaming gives a player Taming XP.
func (p *Progress) EarnTaming(player *world.Entity, xp int) {
	r, before := p.records.Get(player), p.TamingLevel(player)
	var level int
	level, r.TamingXP = Advance(p.tamingLevels, before, r.TamingXP, xp)
	p.world.Tell(player, notice.GainedTamingXP(xp))
	if level > before {
		p.world.Tell(player, notice.TamingLevelled(level))
	}
}

// SetTamingLevel puts a player at the start of a Taming level.
func (p *Progress) SetTamingLevel(player *world.Entity, level int) {
	p.records.Get(player).TamingXP = p.tamingLevels.XP(level)
}
