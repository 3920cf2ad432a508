package lead

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Stage is how far a quest has just come.
type Stage uint8

// The stages.
const (
	Started Stage = iota
	// Met means that every objective is, and the quest waits to be handed in.
	Met
	Finished
)

// Turn is a quest reaching a stage.
type Turn struct {
	Quest content.QuestID
	Stage Stage
}

// Diary compares each quest log with the last. The zero Diary is ready.
type Diary struct {
	last  protocol.Quests
	known bool
}

// Turns returns what has changed, with what was finished first. In the first
// log, only a quest that has started since the player logged in is news.
func (d *Diary) Turns(log protocol.Quests) (turns []Turn) {
	if len(log.Active)+len(log.Markers)+len(log.Done) == 0 {
		return nil // it has not arrived yet
	}
	last, known := d.last, d.known
	d.last, d.known = log, true
	for _, was := range last.Active {
		// A repeatable quest may be among the done already, and then be abandoned.
		handedIn := slices.Contains(log.Done, was.Quest) && (was.Ready || !slices.Contains(last.Done, was.Quest))
		if handedIn && progressIn(log, was.Quest) == nil {
			turns = append(turns, Turn{was.Quest, Finished})
		}
	}
	for _, now := range log.Active {
		if was := progressIn(last, now.Quest); was == nil && (known || now.Fresh) {
			turns = append(turns, Turn{now.Quest, Started})
		} else if was != nil && now.Ready && !was.Ready {
			turns = append(turns, Turn{now.Quest, Met})
		}
	}
	return turns
}

func progressIn(log protocol.Quests, quest content.QuestID) *protocol.QuestProgress {
	if i := slices.IndexFunc(log.Active, func(p protocol.QuestProgress) bool { return p.Quest == quest }); i >= 0 {
		return &log.Active[i]
	}
	return nil
}
