// Package overheard remembers the last lines of players' chat that one player has been shown, for a report.
package overheard

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/shared/game"
)

// Kept is how many lines are remembered of each kind: near, world and private. So a busy channel pushes out no whisper.
const Kept = 100

// Line shares its strings with every other listener's. Nodes send it to each other.
type Line struct {
	From, Text string
	// At is in Unix seconds.
	At    int64
	Voice game.Voice
	Emote bool
	order uint32
}

// Memory is ready as it is, and safe for concurrent use. Once full it allocates nothing.
type Memory struct {
	mu                   sync.Mutex
	count                uint32
	near, world, private ring
}

type ring struct {
	lines  []Line
	oldest int
}

// Note remembers a line if a player has spoken it.
func (m *Memory) Note(l *game.Line, now time.Time) {
	if l.From != "" && !l.FromMob {
		m.Add(Line{From: l.From, Text: l.Text, At: now.Unix(), Voice: l.Voice, Emote: l.Emote})
	}
}

// Add remembers lines as the newest.
func (m *Memory) Add(lines ...Line) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, l := range lines {
		m.count++
		switch l.order = m.count; l.Voice {
		case game.VoiceSay:
			m.near.add(l)
		case game.VoiceWorld:
			m.world.add(l)
		case game.VoiceParty, game.VoiceWhisper, game.VoiceWhisperSent:
			m.private.add(l)
		default:
		}
	}
}

func (r *ring) add(l Line) {
	if len(r.lines) < Kept {
		r.lines = append(r.lines, l)
	} else {
		r.lines[r.oldest], r.oldest = l, (r.oldest+1)%Kept
	}
}

// Lines returns a copy of them all, oldest first.
func (m *Memory) Lines() []Line {
	m.mu.Lock()
	lines := slices.Concat(m.near.lines, m.world.lines, m.private.lines)
	m.mu.Unlock()
	slices.SortFunc(lines, func(a, b Line) int { return cmp.Compare(a.order, b.order) })
	return lines
}
