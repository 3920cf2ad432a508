package movement

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
)

const (
	// maxQueued bounds the inputs that wait for their tick: two seconds' worth.
	maxQueued = 2 * motion.TicksPerSecond
	// maxOwed bounds the steps that a late connection may make up.
	maxOwed = motion.TicksPerSecond / 2
	// stepsPerTick is how fast they are made up.
	stepsPerTick = 2
	// quietTicks without an input mean that the client has stopped sending.
	quietTicks = 6
)

// inputs is one player's queue of moves. A tick that passes without an input in
// the middle of a walk can be made up later, so jitter loses no ground; no other
// tick can, so no walk ever takes more steps than ticks.
type inputs struct {
	queue []game.Move
	last  game.Move
	owed  int
	quiet int
}

// Push queues a move. One that finds the queue full is dropped.
func (in *inputs) Push(m game.Move) {
	if len(in.queue) < maxQueued {
		in.queue = append(in.queue, m)
	}
}

// Take appends this tick's moves to due.
func (in *inputs) Take(due []game.Move) []game.Move {
	if len(in.queue) == 0 {
		in.quiet++
		if in.Moving() {
			in.owed = min(in.owed+1, maxOwed)
		}
		if in.Lapsed() {
			in.last.Input, in.owed = motion.Input{}, 0
		}
		return due
	}
	// Making up leaves one move waiting. Otherwise moves that arrive just as a
	// tick starts would go on stopping and doubling, for all to see.
	n := min(max(len(in.queue)-1, 1), 1+in.owed, stepsPerTick)
	due = append(due, in.queue[:n]...)
	in.last, in.owed, in.quiet = in.queue[n-1], in.owed-(n-1), 0
	in.queue = slices.Delete(in.queue, 0, n)
	if !in.Moving() && len(in.queue) == 0 {
		in.owed = 0
	}
	return due
}

// Seq returns the number of the last move taken.
func (in *inputs) Seq() uint16 { return in.last.Seq }

// Moving reports whether the last move taken asked for movement.
func (in *inputs) Moving() bool { return in.last.Input != motion.Input{} }

// Quiet reports whether the client has stopped sending moves.
func (in *inputs) Quiet() bool { return in.quiet >= quietTicks }

// Lapsed reports whether it has sent none for so long that its last walk is over.
func (in *inputs) Lapsed() bool { return in.quiet > maxQueued }
