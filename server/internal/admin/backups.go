package admin

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"time"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/overview"
	"github.com/wildbond/wildbond/server/internal/restart"
	"github.com/wildbond/wildbond/server/internal/store"
)

// stallTime is how long a download may make no progress. It may take any time in all.
const stallTime = 2 * time.Minute

// backupPanel is the backups of all nodes together. Its Failure is later than its Newest.
type backupPanel struct {
	backup.Status
	// Node has the newest.
	Node string
}

func backupPanelOf(nodes []overview.Node) (p backupPanel) {
	for _, node := range nodes {
		b := node.Backups
		if b.Newest.At.After(p.Newest.At) {
			p.Newest, p.Node = b.Newest, node.Name
		}
		if b.Failure.At.After(p.Failure.At) {
			p.Failure = b.Failure
		}
		p.Running, p.Every = p.Running || b.Running, max(p.Every, b.Every)
	}
	if p.Newest.At.After(p.Failure.At) {
		p.Failure = backup.Failure{}
	}
	return p
}

// Size words that of the newest.
func (p backupPanel) Size() string {
	switch size := float64(p.Newest.Size); {
	case size < 1e6:
		return fmt.Sprintf("%.0f kB", max(size/1e3, 1))
	case size < 1e9:
		return fmt.Sprintf("%.1f MB", size/1e6)
	default:
		return fmt.Sprintf("%.2f GB", size/1e9)
	}
}

// Interval words the time between scheduled backups.
func (p backupPanel) Interval() string { return restart.Words(p.Every) }

func (v *visit) makeBackup() error {
	err := v.Overview.BackUp(v.ctx, v.admin.Person(), v.field("once"))
	if errors.Is(err, bus.ErrNoAnswer) {
		return v.done("", "The node that makes backups did not answer. If none shows below in a moment, try again.")
	} else if err != nil {
		return err
	}
	return v.done("", "You asked for a backup. The Backup panel shows how it went.")
}

func (v *visit) sendBackup() error {
	node, name := v.field("node"), v.field("name")
	file, err := v.Overview.OpenBackup(v.ctx, node, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refuse(http.StatusNotFound, "There is no backup named %q. A newer one may have replaced it, or its node has stopped.", name)
	case errors.Is(err, bus.ErrNoAnswer):
		return refuse(http.StatusServiceUnavailable, "The node %s, which has that backup, does not answer.", node)
	case err != nil:
		return err
	}
	if v.r.Method == http.MethodGet {
		v.record(audit.Backup, store.Account{}, "Downloaded "+name)
	}
	v.w.Header().Set("Content-Type", "application/zip")
	v.w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", name))
	// With it, a browser can resume a download.
	v.w.Header().Set("ETag", fmt.Sprintf(`"%s-%d"`, name, file.Size()))
	http.ServeContent(v.w, v.r, name, time.Time{}, unhurried{file, http.NewResponseController(v.w)})
	return nil
}

// unhurried puts a response's deadline off at each read.
type unhurried struct {
	io.ReadSeeker
	response *http.ResponseController
}

func (u unhurried) Read(into []byte) (int, error) {
	_ = u.response.SetWriteDeadline(time.Now().Add(stallTime)) // else the server's own deadline holds
	return u.ReadSeeker.Read(into)
}
