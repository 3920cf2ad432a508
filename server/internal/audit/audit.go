// Package audit records what admins, builders and the host's shell do to a world.
package audit

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
)

// Shell is the actor of the server's own subcommands. No account can have its name.
var Shell = store.Person{Name: "(shell)"}

// Log writes the audit log.
type Log struct {
	Store store.Audit
	Log   *slog.Logger
}

// Record notes a deed that has been done, and waits for the database. The deed stands
// whether or not that works, so a failure only goes to the server's log, with the deed.
func (l Log) Record(ctx context.Context, deed store.Deed) {
	deed.At = time.Now()
	l.write(context.WithoutCancel(ctx), deed)
}

func (l Log) write(ctx context.Context, deed store.Deed) {
	if err := l.Store.AddDeed(ctx, deed); err != nil {
		l.Log.Error("the audit log could not be written",
			"by", deed.Actor.Name, "action", deed.Action, "target", deed.Target.Name, "detail", deed.Detail, "error", err)
	}
}

// Change is the detail of a deed that has replaced one value with another.
func Change[T ~string](from, to T) string { return "from " + string(from) + " to " + string(to) }

// maxFiles is the most files that a deed names.
const maxFiles = 40

// Files lists names for a deed's detail.
func Files(names []string) string {
	list := strings.Join(names[:min(len(names), maxFiles)], ", ")
	if more := len(names) - maxFiles; more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return list
}
