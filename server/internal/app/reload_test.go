package app_test

import (
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAClientGreetedBeforeAReloadHearsOfItBeforeItEnters(t *testing.T) {
	t.Parallel()
	s := start(t)
	c := s.greeted()
	_, err := s.Workshop.Save("Ash", workshop.Change{
		Path: "items/shell.yaml", Data: []byte("name: Shell"), Stamp: s.Workshop.Working().Stamp("items/shell.yaml"),
	})
	must(t, err)
	want, _, err := s.Workshop.Working().Catalog.Publish()
	must(t, err)

	c.send(registration("Ash"))
	testutil.Equal(t, await[*protocol.Content](c).Hash, want)
	await[*protocol.Enter](c)
}

func TestAPresetAddedWhileServingIsOfferedAtTheNextLogIn(t *testing.T) {
	t.Parallel()
	s := start(t)
	folder := filepath.Join(s.config.Data, "layouts")
	testutil.WriteFile(t, filepath.Join(folder, "guild.yaml"), "version: 1\nname: guild\nwidgets:\n  pet: {anchor: topLeft, width: 9, height: 9}")
	testutil.WriteFile(t, filepath.Join(folder, "torn.yaml"), "version: [")
	s.awaitLog("torn.yaml")
	if got := await[*protocol.Layouts](s.greeted(registration("Ash"))).Presets; len(got) != 1 || got[0].Name != "guild" {
		t.Errorf("the presets are %+v", got)
	}
}
