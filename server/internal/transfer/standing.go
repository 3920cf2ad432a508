package transfer

import (
	"context"
	"slices"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
)

// ServedAlone reports whether a server without a cluster is running on a database. It plays its own folder.
func ServedAlone(ctx context.Context, db *store.Postgres) (bool, error) {
	nodes, err := db.Nodes(ctx)
	return slices.ContainsFunc(nodes, func(n store.Node) bool { return n.Alone && !n.Lapsed }), err
}

// Unpushed lists the edits in a data folder that the cluster does not have.
func Unpushed(ctx context.Context, db *store.Postgres, data datadir.Dir) ([]string, error) {
	local, err := edition.ReadFolder(data, data.Snapshot())
	if err != nil || len(local) == 0 {
		return nil, err
	}
	c, err := compare(ctx, db, data, local)
	if err != nil {
		return nil, err
	}
	c.forgetWhatWasNeverHere(data)
	return c.ours.Ahead(c.base, c.theirs), nil
}

// Retire removes a database's edition, for a server that plays its folder from now on, so that no
// later backup or cluster goes back to it. It keeps one that has anything that the folder has not seen.
func Retire(ctx context.Context, db *store.Postgres, data datadir.Dir) (kept bool, err error) {
	local, err := edition.ReadWholeFolder(data, data.Snapshot())
	if err != nil {
		return false, err
	}
	c, err := compare(ctx, db, data, local)
	if err != nil || c.newest.Revision == 0 {
		return false, err
	}
	c.forgetWhatWasNeverHere(data)
	drafted, err := workshop.Drafted(c.newest)
	if err != nil {
		return false, err
	}
	if len(c.theirs.Ahead(c.base, c.ours)) > 0 || len(drafted) > 0 && local[edition.Draft].Sum != c.newest.Files[edition.Draft].Sum {
		return true, nil
	}
	return false, edition.Retire(ctx, db, c.newest)
}
