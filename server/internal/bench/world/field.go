package world

import (
	"context"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// MeadowSide is the side of the square that a Field's players are spread over, in blocks.
	MeadowSide = 512
	// FieldMap is a Field's one map.
	FieldMap content.MapID = "field"

	grazer = "{name: Grazer, art: {from: goat}, roamChance: 0.32, regenRate: 0.00001"
	// Once a player is near, it puts on a heart that leaves it far short of its
	// full health, which then changes each round.
	mending = `, reactions: [{event: periodic, everySeconds: 1, condition: 'not hasMark("seen")',
  commands: [mark seen, load item big_heart, equip big_heart]}]`
)

// Field is open ground with mobs that graze, or that stand and are fought.
type Field struct {
	Players, Mobs, Side int
	Fight               bool
}

// Prepare makes the world in an empty home.
func (f Field) Prepare(ctx context.Context, home datadir.Home) error {
	return prepare(ctx, home, f.files(), f.Players, min(f.Side, MeadowSide), FieldMap)
}

func (f Field) files() map[string]string {
	// 40% of the mobs change health each round, which is 1% a tick.
	hurt := f.Mobs * 2 / 5
	herd := fmt.Sprintf("rules: [{mob: grazer, zone: open, count: %d}, {mob: hurt_grazer, zone: open, count: %d}]", f.Mobs-hurt, hurt)
	if f.Fight {
		herd = fmt.Sprintf("rules: [{mob: brute, room: open_field, count: %d}]", f.Mobs)
	}
	return map[string]string{
		"maps/field.tmx": flatMap(f.Side, fmt.Sprintf(`<object type="room" name="open_field" width="%d" height="%[1]d">
<properties><property name="zone" value="open"/></properties></object>`, f.Side)),
		"world.yaml":                            "startMap: field",
		"loaders/herd.yaml":                     herd,
		"entities/grazer/grazer.yaml":           grazer + "}",
		"entities/hurt_grazer/hurt_grazer.yaml": grazer + mending + "}",
		"entities/brute/brute.yaml":             "{name: Brute, art: {from: goat}, useDefaultStats: false, stats: {health: 1000000, attackPower: 0}}",
		"items/big_heart.yaml":                  "{name: Big Heart, type: armor, slot: body, stats: {health: 10000}}",
	}
}
