package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAClientGreetedBeforeAReloadHearsOfItBeforeItEnters(t *testing.T) {
	s := start(t)
	c := s.greeted()
	_, err := s.Workshop.Save("Ash", workshop.Change{
		Path: "items/shell.yaml", Data: []byte("name: Shell"), Stamp: s.Workshop.Working().Stamp("items/shell.yaml"),
	})
	must(t, err)
	want, _, err := s.Workshop.Working().Catalog.Publish()
	must(t, err)

	c.send(registration("Ash"))
	if got := await[*protocol.Content](c).Hash; got != want {
		t.Errorf("the content is %s, want %s", got, want)
	}
	await[*protocol.Enter](c)
}

func TestAPresetAddedWhileServingIsOfferedAtTheNextLogIn(t *testing.T) {
	s := start(t)
	folder := filepath.Join(s.config.Data, "layouts")
	must(t, os.MkdirAll(folder, 0o700))
	must(t, os.WriteFile(filepath.Join(folder, "guild.yaml"), []byte("version: 1\nname: guild\nwidgets:\n  pet: {anchor: topLeft, width: 9, height: 9}"), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "torn.yaml"), []byte("version: ["), 0o600))
	s.awaitLog("torn.yaml")
	if got := await[*protocol.Layouts](s.greeted(registration("Ash"))).Presets; len(got) != 1 || got[0].Name != "guild" {
		t.Errorf("the presets are %+v", got)
	}
}
