// Package shutdown tells a program that it has been asked to stop.
package shutdown

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Context ends on Ctrl+C, SIGTERM, or the SIGHUP of a closed terminal. Further
// signals are caught too, until stop: under make, one Ctrl+C can arrive twice.
func Context() (ctx context.Context, stop context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Asking for SIGHUP would undo nohup, which starts a program with it ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
