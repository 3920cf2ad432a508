//go:build !unix

package localcluster

import (
	"errors"
	"os"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr { return nil }

// Here a process can only be killed.
func terminate(*os.Process) error { return errors.ErrUnsupported }
func freeze(*os.Process) error    { return errors.ErrUnsupported }
func thaw(*os.Process) error      { return errors.ErrUnsupported }
