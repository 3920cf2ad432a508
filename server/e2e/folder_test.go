//go:build !cluster

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/protocol"
)

// These tests are of a server that follows its data folder. A cluster takes only content that is whole and has no errors.

func TestAFileIsTruncatedHalfWrittenAndFinished(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	bo := join(t, s.address, register("Bo"))
	file, err := os.Create(s.path("entities/lamb/lamb.yaml"))
	must(t, err)
	defer file.Close()
	s.ash.hear("the old is still running")
	s.ash.hear("entities/lamb/lamb.yaml:1:1: name")

	_, err = file.WriteString("name: Ewe\nart: {fr")
	must(t, err)
	s.ash.hear("entities/lamb/lamb.yaml:2:")
	wantText(t, s.log.String(), "level=ERROR", "lamb.yaml:2:")
	s.ash.say("/load mob lamb")

	_, err = file.WriteString("om: goat}\n")
	must(t, err)
	s.ash.hear("Reloaded the content: entities/lamb/lamb.yaml. Live mobs keep their template until a fresh copy is made.")
	s.ash.say("/load mob lamb")
	if mobs := s.ash.inView(protocol.KindMob); len(mobs) != 2 || mobs[0].Name != "Lamb" || mobs[1].Name != "Ewe" {
		t.Errorf("the mobs are %+v, want a Lamb and an Ewe", mobs)
	}
	bo.wantNoWordOf("lamb.yaml")
	testutil.Equal(t, bo.Catalog.Entities["lamb"].Name, "Ewe")
}

func TestFilesArriveByRenameAndInNewFolders(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	for _, name := range []string{"Flint", "Chalk"} {
		s.override("items/.pebble.yaml.swp", "name: "+name)
		must(t, os.Rename(s.path("items/pebble.yaml"), s.path("items/pebble.yaml~")))
		must(t, os.Rename(s.path("items/.pebble.yaml.swp"), s.path("items/pebble.yaml")))
		s.ash.awaitItem("pebble", name)
	}
	for _, name := range []string{"Moth", "Hawk Moth"} {
		s.override("entities/moth/moth.yaml", "art: {from: goat}\nname: "+name)
		s.ash.until(name, func() bool { return s.ash.Catalog.Entities["moth"].Name == name })
	}
	s.ash.tame("lamb")
}

func TestTheContentFolderMayAppearAndBeReplacedWhole(t *testing.T) {
	s := &studio{host: newHost(t)}
	s.addBuilder("Ash")
	s.open()
	s.override("items/pebble.yaml", "name: Pebble")
	s.ash.awaitItem("pebble", "Pebble")

	next := filepath.Join(s.data, "next")
	testutil.WriteFile(t, filepath.Join(next, "items", "pebble.yaml"), "name: Flint")
	must(t, os.Rename(s.path(""), filepath.Join(s.data, "previous")))
	must(t, os.Rename(next, s.path("")))
	s.ash.awaitItem("pebble", "Flint")
	s.override("items/pebble.yaml", "name: Chalk")
	s.ash.awaitItem("pebble", "Chalk")

	must(t, os.RemoveAll(s.path("")))
	s.ash.awaitItem("pebble", "")
}

func TestAPublishThatCannotBeWrittenIsUndone(t *testing.T) {
	s := newStudio(t, datadir.PublishManual)
	s.save(pebbleFile, "name: Flint", shellFile, "name: Shell")
	// A folder is in the way of the second file's temporary copy.
	s.override("items/.shell.yaml.tmp/blocker", "x")
	if _, err := s.publish(); err == nil {
		t.Fatal("the publish succeeded")
	}
	s.ash.wantItem("pebble", "Pebble")
	must(t, os.RemoveAll(s.path("items/.shell.yaml.tmp")))
	s.reopen()
	if pending, _ := s.Pending(); len(pending) != 2 || s.onDisk(pebbleFile) != "name: Pebble\n" {
		t.Errorf("pending: %+v", pending)
	}
}

func TestReloadRepeatsAnErrorMadeByHand(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	s.override(pebbleFile, "title: Flint")
	for range 2 {
		wantText(t, s.reload(), "not reloaded", `items/pebble.yaml:1:1: unknown key "title"`)
	}
}

func TestErrorsMadeByHandCanBeMendedOneAtATime(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	s.override(pebbleFile, "name: [")
	s.override(oatsFile, "name: [")
	s.save(pebbleFile, "name: Chalk")
	s.ash.wantItem("pebble", "Pebble")
	s.save(oatsFile, "")
	s.ash.wantItem("pebble", "Chalk")
}

func TestAnErrorMadeByHandHoldsAPublishBack(t *testing.T) {
	s := newStudio(t, datadir.PublishManual)
	s.save(shellFile, "name: Shell")
	s.override(oatsFile, "name: [")
	s.refusedWith(workshop.ErrInvalid)(s.publish())
	testutil.Equal(t, s.onDisk(shellFile), "")
	s.override(oatsFile, "name: Oats")
	_, err := s.publish()
	must(t, err)
}

func TestASaveFollowsNoLink(t *testing.T) {
	s, outside := newStudio(t, datadir.PublishLive), t.TempDir()
	must(t, os.Symlink(outside, s.path("factions")))
	must(t, os.Symlink(filepath.Join(outside, "shell.yaml"), s.path(shellFile)))
	for _, path := range []string{"factions/a.yaml", shellFile} {
		s.refusedWith(workshop.ErrBadPath)(s.Save("Ash", s.changes(path, "name: A")...))
	}
	left, _ := os.ReadDir(outside)
	testutil.Empty(t, left)
}
