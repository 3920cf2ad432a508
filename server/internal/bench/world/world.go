// Package world makes the benchmarks' worlds: ordinary host content, and players who are spread over it and each have a pet.
package world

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
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Password is every player's, and the swarm's default.
const Password = "swarm"

// Name returns the name of a player, counted from 0, as the swarm has it.
func Name(i int) string { return fmt.Sprint("Swarm", i+1) }

func flatMap(side int, objects string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="1" tileheight="1">
<tileset firstgid="1" source="ground.tsx"/>
<layer name="ground" width="%[1]d" height="%[1]d"><data encoding="csv">%[2]s1</data></layer>
<objectgroup name="places"><object type="spawn" x="1" y="1"><point/></object>
%[3]s</objectgroup></map>`, side, strings.Repeat("1,", side*side-1), objects)
}

// prepare deals the players out over the maps, within a square of a side.
func prepare(ctx context.Context, home datadir.Home, files map[string]string, players, side int, maps ...content.MapID) error {
	for name, text := range files {
		file := filepath.Join(home.Data.Resources(), name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	catalog, problems := home.Data.Content(resources.FS)
	if catalog == nil {
		return fmt.Errorf("the generated content does not load: %v", problems)
	}
	db, err := home.CreateStore(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	// Everybody shares one password, so it is hashed once.
	first, err := account.New(db, time.Now).Add(ctx, "Bench", Password, protocol.RolePlayer)
	if err != nil {
		return err
	}

	catalog.Loaders = nil
	var fields []*sim.Sim
	for i, id := range maps {
		fields = append(fields, sim.New(catalog, id, uint64(i+1))) // with one seed, two could give a pet the same id
	}
	dice, spread := rand.New(rand.NewPCG(1, 1)), float64(side)
	for i := range players {
		name, field := Name(i), fields[i%len(fields)]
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
