//go:build !unix

package services

import (
	"os"
	"syscall"
)

// Here a server runs as this process's user, and only Stop clears it away.
type (
	owner struct{}
	Guard struct{}
)

func unprivileged() (*owner, error)             { return nil, nil }
func (*owner) temp() string                     { return os.TempDir() }
func (*owner) give(string) error                { return nil }
func (*owner) attributes() *syscall.SysProcAttr { return nil }
func resume(*os.Process)                        {}
func StartGuard(string) (*Guard, error)         { return nil, nil }
func (*Guard) Watch(int)                        {}
func (*Guard) Dismiss()                         {}
