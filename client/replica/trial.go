package replica

import "github.com/wildbond/wildbond/shared/game"

// Trial is the player's part in trials.
type Trial struct {
	// Run is zero unless one is under way.
	Run game.TrialRun
	// Shown is nil until a trial has been shown on this map. A new pointer means that its window should open.
	Shown *game.TrialShown
	// Table is the last that was asked for, or nil.
	Table *game.TrialTable
}
