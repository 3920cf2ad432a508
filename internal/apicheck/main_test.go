package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wildbond/wildbond/internal/testutil"
)

const (
	releasedWire = `package wire
type Message interface{ message() }
type Bag struct{ Gold int; slots int }
func (*Bag) message() {}
func (Bag) Empty() bool { return true }
const Max = 5`
	movedWire = `package wire
import (
	"example.com/m/internal/game"
)
type (Message = game.Message; Bag = game.Bag)
const Max = 5`
	game = `package game
type Message interface{ IsMessage() }
type Bag struct{ Gold int; Added bool }
func (*Bag) IsMessage() {}
func (Bag) Empty() bool { return true }`
	bot = `package bot
import "example.com/m/wire"
func Open(wire.Message) []wire.Bag { return nil }`
)

func module(t *testing.T, sources map[string]string) string {
	dir, files := t.TempDir(), fstest.MapFS{"go.mod": {Data: []byte("module example.com/m\ngo 1.26")}}
	for name, text := range sources {
		files[name+"/code.go"] = &fstest.MapFile{Data: []byte(text)}
	}
	testutil.Must(t, os.CopyFS(dir, files))
	return dir
}

func TestATypeMayMoveButNotBreakBehindItsAlias(t *testing.T) {
	record := filepath.Join(t.TempDir(), "release.api")
	testutil.Must(t, write(module(t, map[string]string{"wire": releasedWire, "bot": bot}), record))
	if err := compare(module(t, map[string]string{"wire": movedWire, "internal/game": game, "bot": bot}), record); err != nil {
		t.Errorf("moving is refused: %v", err)
	}

	broken := strings.NewReplacer("Gold int", "Gold string; notes []string", "Empty", "IsEmpty", "(*Bag) IsMessage", "(*Bag) Other", "5", "6").Replace
	err := compare(module(t, map[string]string{"wire": broken(movedWire), "internal/game": broken(game)}), record)
	for _, want := range []string{
		"wire.Bag.Gold: changed from int to string", "wire.Bag.Empty: removed", "old is comparable, new is not",
		"no longer implements wire.Message", "wire.Max: value changed", "bot.Open: removed",
	} {
		testutil.ErrorContains(t, err, want)
	}
}
