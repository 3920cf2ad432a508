package transfer

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
)

// Push publishes the files that were read from a data folder, and have been checked.
// Without force it refuses to replace what the folder has not seen.
func Push(ctx context.Context, db *store.Postgres, data datadir.Dir, local edition.Files, force bool) (Report, error) {
	if alone, err := ServedAlone(ctx, db); err != nil {
		return Report{}, err
	} else if alone {
		return Report{}, errors.New("nothing was pushed: the server on this database runs without --nats, so it plays its own data folder")
	}
	for {
		if report, err := push(ctx, db, data, local, force); !errors.Is(err, edition.ErrOvertaken) {
			return report, err
		}
	}
}

func push(ctx context.Context, db *store.Postgres, data datadir.Dir, local edition.Files, force bool) (Report, error) {
	c, err := compare(ctx, db, data, local)
	if err != nil {
		return Report{}, err
	}
	changed := c.ours.Changed(c.theirs)
	report := reportOf(changed, c.newest.Files, local)
	if report.Drafted, err = workshop.Drafted(c.newest); err != nil {
		return Report{}, err
	}
	if !force {
		if err := c.refusePush(data, report.Drafted); err != nil {
			return Report{}, err
		}
	}
	files := c.newest.Files.With(edition.Mark, c.ours.Encode())
	maps.DeleteFunc(files, func(name string, _ datadir.File) bool { return edition.IsPublished(name) })
	maps.Copy(files, local)
	if _, err := edition.Write(ctx, db, c.newest, "", files); errors.Is(err, edition.ErrUnconfirmed) {
		return Report{}, fmt.Errorf("%w; it is safe to push again", err)
	} else if err != nil {
		return Report{}, fmt.Errorf("nothing was pushed: %w", err)
	}
	if err := edition.WriteMark(data, c.world, files); err != nil {
		return report, fmt.Errorf("the content was pushed, but the folder could not note that: %w", err)
	}
	return report, nil
}

func (c comparison) refusePush(data datadir.Dir, drafted []string) error {
	if unseen := c.theirs.Ahead(c.base, c.ours); len(unseen) > 0 {
		return fmt.Errorf("nothing was pushed, because the cluster has changes that %s has not pulled:%s\n"+
			"Run content pull to take them in, or add --force to undo them", data, lines(unseen))
	}
	if len(c.ours) == 0 && len(c.theirs) > 0 && !c.marked {
		return fmt.Errorf("nothing was pushed, because %s has no content, and all of the cluster's would be removed. "+
			"Choose another folder with --data, or add --force to remove it", data)
	}
	if clashes := slices.DeleteFunc(slices.Clone(drafted), func(name string) bool { return c.ours[name] == c.theirs[name] }); len(clashes) > 0 {
		return fmt.Errorf("nothing was pushed, because the builder's draft changes these files too:%s\n"+
			"Publish or discard the draft first. With --force it is kept, but cannot be published until its changes to them are discarded", lines(clashes))
	}
	return nil
}
