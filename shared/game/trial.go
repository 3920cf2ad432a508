package game

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// TrialVerb is what a TrialOrder asks for.
type TrialVerb string

// The verbs.
const (
	// TrialEnter has a keeper who is near take the player to the trial's room.
	TrialEnter TrialVerb = "enter"
	// TrialStart begins a run, or during one ends the pause before a wave.
	TrialStart TrialVerb = "start"
	// TrialStop gives a run up.
	TrialStop TrialVerb = "stop"
	// TrialTop asks for a TrialTable.
	TrialTop TrialVerb = "top"
)

// TrialOrder is an intent about a trial. Only TrialEnter and TrialTop read Trial.
type TrialOrder struct {
	Verb  TrialVerb
	Trial content.TrialID
}

// TrialRun is the player's run. It is zero when they have none.
type TrialRun struct {
	Trial content.TrialID
	// Wave counts from 1. Element is its first foe's, and Mob that foe.
	Wave    int32
	Element content.ElementID
	Mob     content.EntityID
	// Foes counts those that stand, or in the pause those that will come.
	Foes int32
	// Fighting is false in the pause before the wave. Until is the tick on which either ends.
	Fighting bool
	Until    uint32
}

// TrialShown has the client open a trial's window.
type TrialShown struct {
	Trial content.TrialID
	// Result says how a run has just ended, or is empty.
	Result string
}

// TrialBest is a player's best run of one trial. Its keys are saved, so they are kept for ever.
type TrialBest struct {
	Trial content.TrialID `json:"trial"`
	Waves int32           `json:"waves"`
	// Millis is the time that those waves took, without the pauses. Less breaks a tie.
	Millis int64 `json:"millis"`
	// Pets holds the entity id of each kind of pet that fought, with spaces between.
	Pets string `json:"pets,omitempty"`
}

// Beats reports whether b stands above other in the table.
func (b TrialBest) Beats(other TrialBest) bool {
	return b.Waves > other.Waves || b.Waves == other.Waves && b.Millis < other.Millis
}

// Kinds returns the entity ids in Pets.
func (b TrialBest) Kinds() (ids []content.EntityID) {
	for id := range strings.FieldsSeq(b.Pets) {
		ids = append(ids, content.EntityID(id))
	}
	return ids
}

// TrialRank is a row of the table. Equal runs share a Rank, which counts from 1.
type TrialRank struct {
	Rank int32
	Name string
	Best TrialBest
}

// TrialTable is the best stored runs of a trial, the best first.
type TrialTable struct {
	Trial content.TrialID
	Top   []TrialRank
	// Own is the asker's row, or zero if they have cleared no wave.
	Own TrialRank
}

// Append ranks a run that beats none in Top, and adds it.
func (t *TrialTable) Append(name string, best TrialBest) {
	row := TrialRank{Rank: int32(len(t.Top) + 1), Name: name, Best: best}
	if n := len(t.Top); n > 0 && !t.Top[n-1].Best.Beats(best) {
		row.Rank = t.Top[n-1].Rank
	}
	t.Top = append(t.Top, row)
}

// Rows returns Top, and then Own if that is not in it.
func (t *TrialTable) Rows() []TrialRank {
	if t.Own.Rank == 0 || slices.Contains(t.Top, t.Own) {
		return t.Top
	}
	return append(slices.Clip(t.Top), t.Own)
}

func (*TrialOrder) IsMessage() {}
func (*TrialRun) IsMessage()   {}
func (*TrialShown) IsMessage() {}
func (*TrialTable) IsMessage() {}
