//go:build unix

package services

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// owner is the user that a server runs as. nil is this process's own.
type owner syscall.Credential

// unprivileged chooses another user for root, whom PostgreSQL refuses.
func unprivileged() (*owner, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, fmt.Errorf("finding a user other than root to run as: %w", err)
	}
	uid, uidErr := strconv.ParseInt(nobody.Uid, 10, 64)
	gid, gidErr := strconv.ParseInt(nobody.Gid, 10, 64)
	return &owner{Uid: uint32(uid), Gid: uint32(gid)}, cmp.Or(uidErr, gidErr)
}

// temp returns where a temporary folder goes. Root's own place may be closed to others.
func (o *owner) temp() string {
	if o == nil {
		return os.TempDir()
	}
	return "/tmp"
}

func (o *owner) give(path string) error {
	if o == nil {
		return nil
	}
	return os.Chown(path, int(o.Uid), int(o.Gid))
}

// attributes keep Ctrl+C from a server, so that those who use it can stop first.
func (o *owner) attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Credential: (*syscall.Credential)(o), Setpgid: true}
}

// resume lets a frozen process act on a signal.
func resume(process *os.Process) { _ = process.Signal(syscall.SIGCONT) }

// Guard is a shell that outlives this process just long enough to clear a server away.
type Guard struct {
	shell *exec.Cmd
	pids  io.Writer
}

// guardScript reads process ids until its input closes, as it does when this process ends.
const guardScript = `
pid=0
while read -r line; do pid=$line; done
if [ "$pid" != 0 ]; then kill -QUIT "$pid"; kill -CONT "$pid"; sleep 1; fi
rm -rf "$1"`

// StartGuard returns a Guard that deletes a folder, after it has ended the process that it watches.
func StartGuard(folder string) (*Guard, error) {
	shell := exec.Command("/bin/sh", "-c", guardScript, "guard", folder)
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	pids, err := shell.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &Guard{shell, pids}, shell.Start()
}

// Watch names the process to end; 0 is none.
func (g *Guard) Watch(pid int) { fmt.Fprintln(g.pids, pid) }

// Dismiss ends the guard, which then clears nothing away.
func (g *Guard) Dismiss() {
	_ = g.shell.Process.Kill() // it fails only if it has gone
	_ = g.shell.Wait()         // it reports the kill
}
