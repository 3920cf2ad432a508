package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/layout"
	"github.com/wildbond/wildbond/server/internal/reload"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/transfer"
	"github.com/wildbond/wildbond/shared/content/load"
)

const (
	// maxLoggedFiles is the most files that a line of the log names.
	maxLoggedFiles = 10
	// alonePoll is the time between looks at a server that keeps a cluster from starting.
	alonePoll = 200 * time.Millisecond
)

// loadEdition reads a cluster's content. If the database has none, it pushes the data folder's.
func loadEdition(ctx context.Context, n *node, data datadir.Dir, bundled fs.FS) (firstContent, error) {
	e, err := edition.Read(ctx, n.postgres, nil)
	if err != nil {
		return firstContent{}, err
	}
	if e.Revision == 0 {
		if err := awaitCluster(ctx, n); err != nil {
			return firstContent{}, err
		}
		if first, err := pushFirst(ctx, n.postgres, data, bundled, n.log); !errors.Is(err, edition.ErrOvertaken) {
			return first, err
		}
		return loadEdition(ctx, n, data, bundled)
	}
	first, err := loadFiles(e.Resources(), load.NewCache(bundled), nil, n.log)
	if err != nil {
		return first, fmt.Errorf("the cluster's content has errors on this version of the server (mend it with content pull and content push):\n%w", err)
	}
	first.edition = e
	return first, nil
}

// awaitCluster keeps a node that is about to be refused from leaving its content behind. A
// server that is in the way may have crashed, so it gets a term in which to lapse.
func awaitCluster(ctx context.Context, n *node) error {
	for end := time.Now().Add(n.lease.Term + time.Second); time.Now().Before(end); time.Sleep(alonePoll) {
		if alone, err := transfer.ServedAlone(ctx, n.postgres); !alone {
			return err
		}
	}
	return errors.New("a server is running on this database without --nats, so no other can join it")
}

func pushFirst(ctx context.Context, db *store.Postgres, data datadir.Dir, bundled fs.FS, log *slog.Logger) (firstContent, error) {
	first, err := loadFolder(data, bundled, log)
	if err != nil {
		return first, err
	}
	files, err := edition.ReadWholeFolder(data, first.files)
	if err != nil {
		return first, err
	}
	world, err := db.World(ctx)
	if err != nil {
		return first, err
	}
	if first.edition, err = edition.Write(ctx, db, &edition.Edition{}, "", files); err != nil {
		return first, fmt.Errorf("pushing the cluster's first content: %w", err)
	}
	log.Info("the database had no content, so this node has pushed its own", "folder", data, "files", len(files.Published()))
	// From here on, problems name the files as every node does.
	first.files = first.edition.Resources()
	first.catalog, first.warnings = first.files.Load(first.cache)
	if first.catalog == nil {
		return first, fmt.Errorf("the content has errors once it is pushed: %v", first.warnings)
	}
	return first, edition.WriteMark(data, world, files)
}

// followEdition keeps up with the cluster's content until ctx ends.
func (s *Server) followEdition(
	ctx context.Context, n *node, data datadir.Dir, config reload.Config, first firstContent, layouts *layout.Service,
) (*reload.Reloader, *edition.Follower) {
	var reloader *reload.Reloader
	readPresets := presetReader(func() fs.FS { return config.Edition.Current().Files.Presets() }, strings.TrimSuffix(edition.Layouts, "/"), layouts, n.log)
	config.Edition = edition.Follow(n.postgres, n.bus, first.edition, func() {
		readPresets()
		reloader.Rescan()
	}, n.log)
	readPresets()
	reloader = reload.New(config, first.warnings)

	watching, told := context.WithCancel(ctx)
	var once sync.Once
	remind := func() {
		// A failure leaves it to the next change.
		if names, _ := transfer.Unpushed(watching, n.postgres, data); len(names) > 0 {
			once.Do(func() {
				n.log.Warn("a node plays the cluster's content, and not its own folder's; content push publishes that",
					"folder", data, "differing", names[:min(len(names), maxLoggedFiles)])
			})
			told()
		}
	}
	s.keep(
		func() { config.Edition.Run(ctx) },
		func() { reload.Watch(watching, data.Resources(), n.log, remind) },
		func() { reload.Watch(watching, data.Packs(), n.log, remind) },
		func() { reload.Watch(watching, data.Layouts(), n.log, remind) },
	)
	return reloader, config.Edition
}

// comparePublishing warns of nodes that differ in --publish, since a builder's saves go to each in turn.
func comparePublishing(b *bus.Bus, manual bool, log *slog.Logger) {
	topic := bus.NewTopic(b, "publishing", func(from bus.Node, theirs bool) {
		if theirs != manual {
			log.Warn("another node has a different --publish, so some saves will go live and some to the draft; give every node the same", "node", from)
		}
	})
	b.Watch(func(peer bus.Node, heard bool) {
		if heard {
			topic.To(peer, manual)
		}
	})
}

// leaveEdition is for a server on PostgreSQL that is in no cluster, and has joined.
func leaveEdition(ctx context.Context, db *store.Postgres, data datadir.Dir, log *slog.Logger) {
	if kept, err := transfer.Retire(ctx, db, data); err != nil {
		log.Warn("the data folder could not be compared with any content that a cluster has left in the database", "error", err)
	} else if kept {
		log.Warn("a cluster has left content or a draft in the database, and a server without --nats plays only its data folder; "+
			"content pull brings what was published here", "folder", data)
	}
}
