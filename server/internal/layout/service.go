// Package layout keeps players' HUD layouts, and reads the host's presets.
package layout

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync/atomic"

	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Service checks and stores layouts. It is safe for concurrent use.
type Service struct {
	db      store.Layouts
	presets atomic.Pointer[[]protocol.StoredLayout]
}

// New returns a service that offers the host's presets to everyone.
func New(db store.Layouts, presets []protocol.StoredLayout) *Service {
	s := &Service{db: db}
	s.SetPresets(presets)
	return s
}

// SetPresets replaces the presets that later log-ins are sent.
func (s *Service) SetPresets(presets []protocol.StoredLayout) { s.presets.Store(&presets) }

// List returns what an account is sent at log-in. With an error, that is only the presets.
func (s *Service) List(ctx context.Context, id store.AccountID) (protocol.Layouts, error) {
	own, err := s.db.Layouts(ctx, id)
	if err != nil {
		own = nil
	}
	return protocol.Layouts{Own: own, Presets: *s.presets.Load()}, err
}

// Save stores a layout as this server would write it, and returns that. What
// is wrong with the request is a *refusal.Error or a *store.StaleLayoutError.
func (s *Service) Save(ctx context.Context, id store.AccountID, document, replaces, base string) (protocol.StoredLayout, error) {
	refuse := func(format string, args ...any) (protocol.StoredLayout, error) {
		return protocol.StoredLayout{}, refusal.New(protocol.CauseInvalid, format, args...)
	}
	layout, err := parse("layout", []byte(document))
	if err != nil {
		return refuse("%.300s", err)
	}
	// A player keeps a name that a host has since given to a preset.
	if key := hudlayout.NameKey(layout.Name); key != hudlayout.NameKey(replaces) && s.isPreset(key) {
		return refuse("%q is the name of a preset; choose another", layout.Name)
	}
	switch err := s.db.SaveLayout(ctx, id, layout, replaces, base); {
	case errors.Is(err, store.ErrExists):
		return refuse("you have a layout named %q already", layout.Name)
	case errors.Is(err, store.ErrTooManyLayouts):
		return refuse("an account keeps at most %d layouts; delete one first", protocol.MaxLayouts)
	default:
		return layout, err
	}
}

// Delete deletes a layout, if the account has it.
func (s *Service) Delete(ctx context.Context, id store.AccountID, name string) error {
	return s.db.DeleteLayout(ctx, id, name)
}

func (s *Service) isPreset(key string) bool {
	_, err := fs.Stat(layouts.FS, key+".yaml")
	return err == nil || slices.ContainsFunc(*s.presets.Load(), named(key))
}

func named(name string) func(protocol.StoredLayout) bool {
	return func(l protocol.StoredLayout) bool { return hudlayout.NameKey(l.Name) == hudlayout.NameKey(name) }
}

func parse(file string, document []byte) (protocol.StoredLayout, error) {
	layout, err := hudlayout.Parse(file, document)
	if err != nil {
		return protocol.StoredLayout{}, err
	}
	// Written out in full, it may no longer be within the limit.
	written := layout.YAML()
	_, err = hudlayout.Parse(file, written)
	return protocol.StoredLayout{Name: layout.Name, Document: string(written)}, err
}
