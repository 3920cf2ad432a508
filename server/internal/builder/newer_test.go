package builder_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

func TestDefinitionsThatAreNewerThanTheFirstRelease(t *testing.T) {
	later := t.TempDir()
	must(t, os.CopyFS(later, resources.FS))
	for name, text := range (files{
		"items/quill.yaml": "name: Quill\nvalue: 7\n",
		"items/shell.yaml": "name: Shell\nvalue: 9\n",
		"items/pearl.yaml": "name: Pearl\n",
		"quests/dive.yaml": "name: Dive\ngiver: elder\nobjectives: [{type: collect, item: pearl}]\n",
	}) {
		must(t, os.WriteFile(filepath.Join(later, name), []byte(text), 0o600))
	}
	s := startOver(t, os.DirFS(later), datadir.PublishLive, files{"items/shell.yaml": "name: Cannon Shell\n"})
	ada := s.builder("Ada")

	ada.get("items?id=quill").press("save", "name", "Pen").want(http.StatusOK, "Saved").press("save", "description", "Inky").want(http.StatusOK, "Saved")
	ada.get("items?id=shell").wantNo("Bundled: ").press("save", "name", "Round Shot").want(http.StatusOK, "Saved")
	ada.get("items?id=pearl").press("delete").want(http.StatusOK, "left out")
	s.wantFiles(files{
		"items/quill.yaml": "name: Pen\noverride: true\ndescription: Inky\n",
		"items/shell.yaml": "name: Round Shot\noverride: false\n",
		"items/pearl.yaml": "disabled: true\n",
	})
	c := s.Workshop.Working().Catalog
	if quill, shell := c.Items["quill"], c.Items["shell"]; quill.Name != "Pen" || c.World.ValueOf(quill) != 7 || c.World.ValueOf(shell) == 9 || c.Quests["dive"] != nil {
		t.Errorf("the game has %+v, %+v and %+v", quill, shell, c.Quests["dive"])
	}
	ada.get("quests?id=dive").want(http.StatusOK, "left out").press("save", "name", "Plunge").want(http.StatusUnprocessableEntity, "has been deleted")

	ada.get("items?id=pearl").press("restore").want(http.StatusOK)
	ada.get("items?id=quill").press("revert").want(http.StatusOK)
	ada.get("items?id=shell").press("delete").want(http.StatusOK)
	s.wantFiles(nil)
	if c = s.Workshop.Working().Catalog; c.Items["shell"].Name != "Shell" || c.Quests["dive"] == nil {
		t.Error("the bundled definitions have not come back")
	}
}
