// Package scenario_test plays the game's rules through simtest.
package scenario_test

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// The heap is small and turns over fast, so at its usual pace the collector would hardly rest.
	debug.SetGCPercent(400)
	m.Run()
}
