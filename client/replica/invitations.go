package replica

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/game"
)

// Invitation is another player's request, while it can be answered.
type Invitation struct {
	Activity    game.Activity
	From        string
	Left, Total time.Duration
}

type invitation struct {
	game.Invitation
	at time.Time
}

// invitations are oldest first.
type invitations []invitation

func (in invitation) shown(now time.Time) Invitation {
	total := time.Duration(in.Seconds) * time.Second
	return Invitation{Activity: in.Activity, From: in.From, Left: total - now.Sub(in.at), Total: total}
}

func (list *invitations) apply(m *game.Invitation, now time.Time) {
	*list = slices.DeleteFunc(*list, func(in invitation) bool {
		return in.Activity == m.Activity && in.From == m.From || in.shown(now).Left <= 0
	})
	if m.Seconds > 0 {
		*list = append(*list, invitation{*m, now})
	}
}

// leaveMap forgets those that hold only face to face.
func (list *invitations) leaveMap() {
	*list = slices.DeleteFunc(*list, func(in invitation) bool {
		return in.Activity == game.ActivityTrade || in.Activity == game.ActivityDuel
	})
}

func (list *invitations) open(now time.Time) (open []Invitation) {
	for _, in := range *list {
		if shown := in.shown(now); shown.Left > 0 {
			open = append(open, shown)
		}
	}
	return open
}
