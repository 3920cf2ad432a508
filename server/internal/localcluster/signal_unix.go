//go:build unix

package localcluster

import (
	"os"
	"syscall"
)

// ownGroup keeps Ctrl+C from a node, so that its parent decides how it ends.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func terminate(p *os.Process) error { return p.Signal(syscall.SIGTERM) }
func thaw(p *os.Process) error      { return p.Signal(syscall.SIGCONT) }

// freeze waits, because a process's other threads run on until one has taken the signal.
func freeze(p *os.Process) error {
	if err := p.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	_, err := syscall.Wait4(p.Pid, nil, syscall.WUNTRACED, nil)
	return err
}
