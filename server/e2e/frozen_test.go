package e2e

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

const frozen = "testdata/frozen/v1"

func thaw(t *testing.T) *host {
	h := newFrozenFolder(t)
	h.adopt()
	return h
}

func newFrozenFolder(t *testing.T) *host {
	h := newHost(t)
	must(t, os.CopyFS(h.data, os.DirFS(filepath.Join(frozen, "data"))))
	return h
}

// wantWithin checks that everything in a JSON value is still in a later one.
// Lists may have grown, and what time and tuning change is passed over.
func wantWithin(t *testing.T, path string, old, now any) {
	t.Helper()
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for key, value := range old {
			if !slices.Contains([]string{"version", "revision", "hp", "mana"}, key) {
				wantWithin(t, path+"."+key, value, fields[key])
			}
		}
	case []any:
		items, _ := now.([]any)
		items = append(items, make([]any, len(old))...)
		for i, value := range old {
			wantWithin(t, fmt.Sprintf("%s[%d]", path, i), value, items[i])
		}
	default:
		testutil.Equal(t, now, old, path)
	}
}

// wantFrozenAsh logs in, looks, and checks that the save that follows has lost nothing.
func (h *host) wantFrozenAsh() *player {
	t := h.t
	ash := join(t, h.serveAsProcess().address, logIn("Ash"))
	var pets []string
	for _, pet := range ash.Roster.Pets {
		pets = append(pets, fmt.Sprint(pet.Name, " ", pet.Status))
	}
	testutil.Equal(t, fmt.Sprint(pets, len(ash.keepings())), "[Émile dead Bolt active] 4")
	if ash.Catalog.Name != "Frozen World" || ash.Catalog.Entities["goat"].Name != "Ibex" {
		t.Error("the overrides are not in force")
	}
	ash.client.Logout()

	var old, now any
	must(t, json.Unmarshal([]byte(testutil.ReadFile(t, frozen, "export.json")), &old))
	must(t, json.Unmarshal(h.run("player", "export", "Ash"), &now))
	wantWithin(t, "save", old, now)
	return ash
}

func TestAFrozenDataFolderOpensWhole(t *testing.T) {
	h := thaw(t)
	h.run("check")
	layouts := h.wantFrozenAsh().client.Layouts()
	if len(layouts.Own) != 1 || len(layouts.Presets) != 1 {
		t.Fatalf("layouts = %+v", layouts)
	}
	for _, document := range []string{layouts.Own[0].Document, layouts.Presets[0].Document} {
		wantFrozenLayout(t, document)
	}
}

func TestAFrozenBackupRestores(t *testing.T) {
	h := newHost(t)
	h.run("restore", filepath.Join(frozen, "backup.zip"))
	h.wantFrozenAsh()
}

func TestAFrozenExportImports(t *testing.T) {
	h := newFrozenFolder(t)
	must(t, os.Remove(filepath.Join(h.data, "wildbond.db")))
	h.addBuilder("Ash")
	h.run("player", "import", filepath.Join(frozen, "export.json"))
	h.wantFrozenAsh()
}

func wantFrozenLayout(t *testing.T, text string) {
	t.Helper()
	layout, err := hudlayout.Import("frozen", []byte(text))
	must(t, err)
	pet := hudlayout.Placement{Anchor: hudlayout.BottomRight, X: -40, Y: -120, Width: 232, Height: 204, Scale: 1.25, Opacity: 0.8, Show: hudlayout.InCombat}
	if layout.Widgets["pet"] != pet || !layout.Widgets["chat"].Hidden {
		t.Errorf("layout = %+v", layout)
	}
}

func TestAFrozenLayoutImports(t *testing.T) {
	wantFrozenLayout(t, testutil.ReadFile(t, frozen, "layout.yaml"))
	wantFrozenLayout(t, testutil.ReadFile(t, frozen, "layout.share"))
}

func TestAFrozenClientsFirstFramesAreAnswered(t *testing.T) {
	s := dial(t, thaw(t).serve().address)
	frames := strings.Fields(testutil.ReadFile(t, frozen, "first-frames.hex"))
	for i, answers := range [][]string{{"Greeting"}, {"Welcome", "Enter"}, {"Moved &{1 ", "Line Ash: frozen", "Synced &{7}"}} {
		frame, err := hex.DecodeString(frames[i])
		must(t, err)
		s.send(frame)
		s.hear(answers...)
	}
}

func TestAnExportImportsUnderASecondNameWithPetsOfItsOwn(t *testing.T) {
	h, file := thaw(t), filepath.Join(t.TempDir(), "bea.json")
	testutil.WriteFile(t, file, strings.Replace(testutil.ReadFile(t, frozen, "export.json"), `"Ash"`, `"Bea"`, 1))
	h.addBuilder("Bea")
	for range 2 {
		testutil.Equal(t, strings.Count(string(h.run("player", "import", file)), "gets a copy"), 4)
	}
	ash := h.wantFrozenAsh()
	bea := join(t, h.address, logIn("Bea"))
	bea.say("/mail take all") // which is a commit
	ids := map[protocol.PetID]bool{}
	for _, k := range slices.Concat(ash.keepings(), bea.keepings()) {
		ids[k.id] = true
	}
	if len(ids) != 8 || bea.Roster.Active == "" {
		t.Errorf("Ash has %v, and Bea %v with %q out", ash.keepings(), bea.keepings(), bea.Roster.Active)
	}
}
