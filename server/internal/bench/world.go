package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

const (
	grazer = "{name: Grazer, art: {from: goat}, roamChance: 0.32, regenRate: 0.00001"
	// Once a player is near, it puts on a heart that leaves it far short of its
	// full health, which then changes each round.
	mending = `, reactions: [{event: periodic, everySeconds: 1, condition: 'not hasMark("seen")',
  commands: [mark seen, load item big_heart, equip big_heart]}]`
)

// files returns the load's world as ordinary host content.
func (l load) files() map[string]string {
	// 40% of the mobs change health each round, which is 1% a tick.
	hurt := l.mobs * 2 / 5
	herd := fmt.Sprintf("rules: [{mob: grazer, zone: open, count: %d}, {mob: hurt_grazer, zone: open, count: %d}]", l.mobs-hurt, hurt)
	if l.fight {
		herd = fmt.Sprintf("rules: [{mob: brute, room: open_field, count: %d}]", l.mobs)
	}
	return map[string]string{
		"maps/field.tmx": fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="1" tileheight="1">
<tileset firstgid="1" source="ground.tsx"/>
<layer name="ground" width="%[1]d" height="%[1]d"><data encoding="csv">%[2]s1</data></layer>
<objectgroup name="places"><object type="spawn" x="1" y="1"><point/></object>
<object type="room" name="open_field" width="%[1]d" height="%[1]d"><properties><property name="zone" value="open"/></properties></object>
</objectgroup></map>`, l.side, strings.Repeat("1,", l.side*l.side-1)),
		"world.yaml":                            "startMap: field",
		"loaders/herd.yaml":                     herd,
		"entities/grazer/grazer.yaml":           grazer + "}",
		"entities/hurt_grazer/hurt_grazer.yaml": grazer + mending + "}",
		"entities/brute/brute.yaml":             "{name: Brute, art: {from: goat}, useDefaultStats: false, stats: {health: 1000000, attackPower: 0}}",
		"items/big_heart.yaml":                  "{name: Big Heart, type: armor, slot: body, stats: {health: 10000}}",
	}
}

// prepare fills a data folder with the world, and with players who are spread
// over it and each have a pet.
func (l load) prepare(ctx context.Context, data datadir.Dir) error {
	for name, text := range l.files() {
		file := filepath.Join(data.Resources(), name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	catalog, problems := data.Content(resources.FS)
	if catalog == nil {
		return fmt.Errorf("the generated content does not load: %v", problems)
	}
	db, err := data.CreateStore(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	// Everybody shares one password, so it is hashed once.
	first, err := account.New(db, time.Now).Add(ctx, "Bench", "swarm", protocol.RolePlayer)
	if err != nil {
		return err
	}

	catalog.Loaders = nil
	field, dice, spread := sim.New(catalog, "field", 1), rand.New(rand.NewPCG(1, 1)), float64(min(l.side, meadowSide))
	for i := range l.players {
		name := fmt.Sprint("Swarm", i+1)
		character, err := sim.NewCharacter(catalog, name, formula.Warrior)
		if err != nil {
			return err
		}
		id := field.Join(character, protocol.RoleBuilder)
		place := fmt.Sprintf("/goto %.2f %.2f", dice.Float64()*spread, dice.Float64()*spread)
		for _, line := range []string{place, "/set level 10", "/load item hare_charm", "/use hare_charm"} {
			field.Command(id, &protocol.Say{Text: line})
		}
		field.Tick(time.Now())
		character = field.Leave(id)
		if _, err := db.CreateAccount(ctx, store.NewAccount{
			Account:   store.Account{Name: name, Key: account.Key(name), PasswordHash: first.PasswordHash, Role: protocol.RolePlayer, Created: time.Now()},
			Character: &store.Save{Revision: character.Revision(), Document: character.JSON(), Pets: character.Pets()},
		}); err != nil {
			return err
		}
	}
	return nil
}
