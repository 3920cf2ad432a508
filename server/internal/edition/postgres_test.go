//go:build cluster

package edition

import (
	"bytes"
	"errors"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
)

func TestFilesComeBackWholeAndOnlyThoseThatDifferAreMoved(t *testing.T) {
	must, ctx := testutil.Must, t.Context()
	db, err := store.OpenPostgres(ctx, servicestest.Database(t))
	must(t, err)
	t.Cleanup(func() { db.Close() })
	execute := func(statement string) {
		must(t, db.Call(ctx, func(tx *store.Tx) error {
			_, err := tx.Exec(statement)
			return err
		}))
	}
	files := Files{}.With("resources/empty.yaml", []byte{}).With("layouts/\xff \"odd\"\n.yaml", []byte{0, 0xff}).
		With("resources/even.tmx", make([]byte, partBytes)).With("resources/vast.tmx", bytes.Repeat([]byte("1,2,3"), partBytes))
	first, err := Write(ctx, db, &Edition{}, "Ada", files)
	must(t, err)
	read, err := Read(ctx, db, nil)
	must(t, err)
	testutil.Equal(t, read.Files, files)
	listing, err := ParseListing(files.Published().Encode())
	testutil.Equal(t, listing, files.Published(), err)
	if _, err := Write(ctx, db, &Edition{}, "Bob", nil); !errors.Is(err, ErrOvertaken) {
		t.Errorf("a write over an old revision gave %v", err)
	}

	// Damage shows whether the map was written again, or read again.
	execute(`UPDATE edition_files SET data = 'torn' WHERE part = 2`)
	files = files.With("resources/empty.yaml", []byte("name: Full")).With("resources/even.tmx", nil)
	_, err = Write(ctx, db, first, "Bob", files)
	must(t, err)
	read, err = Read(ctx, db, first.Files)
	must(t, err)
	testutil.Equal(t, read.Files, files)
	_, err = Read(ctx, db, nil)
	testutil.ErrorContains(t, err, `"resources/vast.tmx" is damaged`)
	execute(`DELETE FROM edition_files WHERE part = 2`)
	_, err = Read(ctx, db, nil)
	testutil.ErrorContains(t, err, "lacks a part")
}
