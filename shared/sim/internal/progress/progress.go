// Package progress owns players' experience, levels, skills and reputation, and the stats
// that follow from them.
package progress

import (
	"maps"
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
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
}

// Clone returns a copy that shares nothing with r.
func (r Record) Clone() Record {
	r.Standings, r.Skills, r.Marks = maps.Clone(r.Standings), slices.Clone(r.Skills), slices.Clone(r.Marks)
	return r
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

// New returns the feature.
func New(w *world.World) *Progress { return &Progress{world: w, tamingLevels: formula.TamingLevels()} }

// Join takes over a player's record and sets their stats.
func (p *Progress) Join(player *world.Entity, r Record) {
	p.records.Set(player, &r)
	player.Standings, player.Skills = r.Standings, r.Skills
	p.Refresh(player)
}

// Forget drops an entity that has left.
func (p *Progress) Forget(e *world.Entity) { p.records.Delete(e) }

// Of returns a player's record.
func (p *Progress) Of(player *world.Entity) Record { return *p.records.Get(player) }

// Refresh works a player's stats out again from their level, their gear and the tuning.
func (p *Progress) Refresh(player *world.Entity) {
	level, tuning := p.Of(player).Level, p.world.Tuning().Player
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

// Earn gives a player XP. A new level restores their health and mana.
func (p *Progress) Earn(player *world.Entity, xp int) {
	r := p.records.Get(player)
	level, total := Advance(p.world.Tuning().LevelXP, r.Level, r.XP, xp)
	r.XP = total
	p.world.Tell(player, protocol.VoiceCombat, "You gain %d XP.", xp)
	p.world.Show(protocol.Happening{Deed: protocol.DeedXP, Amount: int32(xp)}, nil, player)
	if level > r.Level {
		p.changeLevel(player, level)
		p.world.Tell(player, protocol.VoiceReward, "You reached level %d!", level)
		p.world.Show(protocol.Happening{Deed: protocol.DeedLevel, Amount: int32(level)}, nil, player)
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
	return p.tamingLevels.At(p.Of(player).TamingXP)
}

// EarnTaming gives a player Taming XP.
func (p *Progress) EarnTaming(player *world.Entity, xp int) {
	r, before := p.records.Get(player), p.TamingLevel(player)
	var level int
	level, r.TamingXP = Advance(p.tamingLevels, before, r.TamingXP, xp)
	p.world.Tell(player, protocol.VoiceTaming, "You gain %d Taming XP.", xp)
	if level > before {
		p.world.Tell(player, protocol.VoiceReward, "Your Taming skill reached level %d!", level)
	}
}

// SetTamingLevel puts a player at the start of a Taming level.
func (p *Progress) SetTamingLevel(player *world.Entity, level int) {
	p.records.Get(player).TamingXP = p.tamingLevels.XP(level)
}
