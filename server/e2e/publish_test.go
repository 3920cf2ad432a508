package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

const pebbleFile, shellFile, oatsFile = "items/pebble.yaml", "items/shell.yaml", "items/oats.yaml"

// refusedWith returns a check of a workshop's results, which returns the problems.
func (s *studio) refusedWith(want error) func(load.Problems, error) load.Problems {
	return func(problems load.Problems, err error) load.Problems {
		s.t.Helper()
		if !errors.Is(err, want) {
			s.t.Fatalf("got %v, want %v", err, want)
		}
		return problems
	}
}

func (s *studio) publish() (load.Problems, error) {
	_, stamp := s.Pending()
	return s.Publish("Ash", stamp)
}

func TestASaveIsLiveOnReturnOrChangesNothing(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	stale := s.changes(shellFile, "name: Shell", pebbleFile, "name: Chalk")
	s.save(pebbleFile, "name: Flint")
	s.ash.wantItem("pebble", "Flint")
	s.ash.hear("as saved by Ash: items/pebble.yaml")
	s.refusedWith(workshop.ErrConflict)(s.Save("Bo", stale...))

	problems := s.refusedWith(workshop.ErrInvalid)(s.Save("Bo", s.changes(shellFile, "name: Shell", pebbleFile, "name: A\ntype: rock")...))
	if len(problems) != 1 || problems[0].Line != 2 {
		t.Errorf("the problems are %v, want one on line 2", problems)
	}
	if s.onDisk(shellFile) != "" || s.onDisk(pebbleFile) != "name: Flint" {
		t.Error("a refused save wrote something")
	}
}

func TestASaveStaysInsideTheContentFolder(t *testing.T) {
	s := newStudio(t, datadir.PublishLive)
	outside := t.TempDir()
	for _, path := range []string{
		"", ".", "../server.yaml", "items/../../server.yaml", filepath.Join(outside, "a.yaml"), `items\..\..\a.yaml`, "C:/a.yaml",
		"items/a\x00.yaml", "items//a.yaml", "items/.a.yaml", "items/A b.yaml", "items/a.html", "notes/a.yaml", "entities/a/b.yaml",
	} {
		if _, err := s.Save("Ash", s.changes(path, "name: A")...); !errors.Is(err, workshop.ErrBadPath) {
			t.Errorf("saving %q: %v", path, err)
		}
	}
	left, _ := os.ReadDir(outside)
	testutil.Empty(t, left)
}

func TestADraftSurvivesARestartAndIsPublishedWholeAndRolledBack(t *testing.T) {
	s := newStudio(t, datadir.PublishManual)
	oats := s.onDisk(oatsFile)
	s.save(pebbleFile, "name: Flint", oatsFile, "")
	_, early := s.Pending()
	s.save(shellFile, "name: Shell")
	s.reopen()
	s.ash.say("/reload")
	s.ash.wantItem("pebble", "Pebble")
	if pending, _ := s.Pending(); len(pending) != 3 || s.Working().Catalog.Items["shell"] == nil || s.onDisk(shellFile) != "" {
		t.Fatalf("pending: %+v", pending)
	}

	s.refusedWith(workshop.ErrConflict)(s.Publish("Ash", early))
	_, err := s.publish()
	must(t, err)
	s.ash.wantItem("shell", "Shell")
	s.ash.hear("items/oats.yaml, items/pebble.yaml, items/shell.yaml")
	s.refusedWith(workshop.ErrNothing)(s.publish())

	s.reopen()
	if who, _, paths, _ := s.LastPublish(); who != "Ash" || !slices.Equal(paths, []string{oatsFile, pebbleFile, shellFile}) {
		t.Errorf("the last publish is %v by %q", paths, who)
	}
	_, err = s.rollBack()
	must(t, err)
	s.ash.wantItem("shell", "")
	if s.onDisk(oatsFile) != oats || s.drafted(shellFile) != "name: Shell" {
		t.Error("the roll-back did not restore the files, or lost the work")
	}
	s.refusedWith(workshop.ErrNothing)(s.rollBack())
	must(t, s.discard())
	testutil.Equal(t, s.drafted(shellFile), "")
}

func TestPublishAndRollBackSpareAHandEdit(t *testing.T) {
	s := newStudio(t, datadir.PublishManual)
	s.save(pebbleFile, "name: Flint", shellFile, "name: Shell")
	s.override(pebbleFile, "name: Chalk")
	s.ash.awaitItem("pebble", "Chalk")
	s.save(pebbleFile, "name: Slate")
	if problems := s.refusedWith(workshop.ErrConflict)(s.publish()); len(problems) != 1 || problems[0].File != pebbleFile {
		t.Errorf("the problems are %v", problems)
	}
	must(t, s.discard(pebbleFile))

	if s.onDisk(shellFile) != "" || s.onDisk(pebbleFile) != "name: Chalk" {
		t.Error("a refused publish wrote something")
	}
	_, err := s.publish()
	must(t, err)

	s.override(shellFile, "name: Conch")
	s.refusedWith(workshop.ErrConflict)(s.rollBack())
	s.ash.awaitItem("shell", "Conch")
}
