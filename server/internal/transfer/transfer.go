// Package transfer moves content between a data folder and a cluster's edition,
// and never over an edit of which the other side has no copy.
package transfer

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
)

// Report names files from the data folder down.
type Report struct {
	Added, Changed, Removed []string
	// Unpushed are the folder's own edits, which a pull has left alone.
	Unpushed []string
	// Drafted are the files that the builder's draft changes. No transfer touches the draft.
	Drafted []string
	// KeptIn is the folder with the edits that a forced pull has replaced, or empty.
	KeptIn string
}

func reportOf(names []string, from, to edition.Files) (r Report) {
	for _, name := range names {
		switch {
		case from[name].Data == nil:
			r.Added = append(r.Added, name)
		case to[name].Data == nil:
			r.Removed = append(r.Removed, name)
		default:
			r.Changed = append(r.Changed, name)
		}
	}
	return r
}

// comparison is a folder beside the newest edition.
type comparison struct {
	world  string
	newest *edition.Edition
	// ours are the folder's files, theirs the edition's, and base what both were last known to hold.
	ours, theirs, base edition.Listing
	// marked is false for a folder that has never been pulled or pushed. Its base is the last push from anywhere.
	marked bool
}

func compare(ctx context.Context, db *store.Postgres, data datadir.Dir, local edition.Files) (c comparison, err error) {
	if c.world, err = db.World(ctx); err != nil {
		return c, err
	}
	if c.newest, err = edition.Read(ctx, db, local); err != nil {
		return c, err
	}
	if c.base, err = edition.ReadMark(data, c.world); err != nil {
		return c, err
	}
	c.ours, c.theirs, c.marked = local.Published(), c.newest.Files.Published(), c.base != nil && c.newest.Revision > 0
	if !c.marked {
		if c.base, err = edition.ParseListing(c.newest.Files[edition.Mark].Data); err != nil {
			return c, fmt.Errorf("the database's record of the last push is damaged: %w", err)
		}
	}
	return c, nil
}

// Printable quotes a name that could not stand on a line of its own.
func Printable(name string) string {
	if quoted := strconv.Quote(name); quoted != `"`+name+`"` {
		return quoted
	}
	return name
}

func lines(names []string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString("\n  " + Printable(name))
	}
	return text.String()
}
