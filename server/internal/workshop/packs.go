package workshop

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/install"
	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/shared/content/load"
)

// uploadFile holds a pack between its upload and its installation, which may reach different nodes.
const (
	uploadFile   = "upload.zip"
	sharedUpload = "draft/" + uploadFile
)

// Shelf returns the packs. They have no draft.
func (v View) Shelf() datadir.Shelf { return v.files.Shelf() }

func (w *Workshop) planner() install.Planner {
	return install.Planner{Bundled: w.config.Bundled, Load: w.load}
}

// HoldUpload keeps a pack for Upload, in the place of any other. nil keeps none.
func (w *Workshop) HoldUpload(archive []byte) error {
	_, err := w.change(func() (load.Problems, error) { return nil, w.kept.holdUpload(archive) })
	return err
}

// Upload returns the pack that is held, or nil.
func (w *Workshop) Upload() ([]byte, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.kept.upload()
}

// PlanPacks tries a change on the live files, and writes nothing.
func (w *Workshop) PlanPacks(change install.Change) (install.Plan, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.planner().Plan(w.kept.files(), change)
}

// ChangePacks makes a change live at once. The stamp is the Shelf's, from when the author saw its plan.
func (w *Workshop) ChangePacks(author, stamp string, change install.Change) (plan install.Plan, err error) {
	_, err = w.change(func() (_ load.Problems, err error) {
		live := w.kept.files()
		if live.Shelf().Stamp() != stamp {
			return nil, fmt.Errorf("the packs: %w", ErrConflict)
		}
		if plan, err = w.planner().Plan(live, change); err != nil {
			return nil, err
		}
		return nil, w.kept.commitPacks(author, stamp, plan)
	})
	return plan, err
}

// CreatePack makes a pack of the host's live files.
func (w *Workshop) CreatePack(manifest pack.Manifest) ([]byte, load.Problems, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.planner().Create(w.kept.files(), manifest, nil)
}

func (d *disk) holdUpload(archive []byte) error {
	return datadir.Put(d.data.Draft(), uploadFile, archive)
}

func (d *disk) upload() ([]byte, error) {
	archive, err := os.ReadFile(filepath.Join(d.data.Draft(), uploadFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return archive, err
}

func (d *disk) commitPacks(author, stamp string, plan install.Plan) error {
	unlock, err := d.data.LockPacks()
	if err != nil {
		return err
	}
	defer unlock()
	return d.game.Change(author, func() error {
		// Checking took time, and the command line does not wait for it.
		if d.files().Shelf().Stamp() != stamp {
			return fmt.Errorf("the packs: %w", ErrConflict)
		}
		return plan.Write(d.data)
	})
}

func (s *shared) holdUpload(archive []byte) error {
	return s.write(s.base.Author, s.base.Files.With(sharedUpload, archive))
}

func (s *shared) upload() ([]byte, error) { return s.base.Files[sharedUpload].Data, nil }

func (s *shared) commitPacks(author, _ string, plan install.Plan) error {
	files := s.base.Files
	for _, w := range plan.Writes {
		files = files.With(edition.Packs+w.Name, w.Data)
	}
	return s.write(author, files)
}

func (s *shared) write(author string, files edition.Files) error {
	written, err := s.follower.Write(context.Background(), s.base, author, files)
	if err == nil {
		s.base = written
	}
	return err
}
