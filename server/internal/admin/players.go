package admin

import (
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

type playersPage struct {
	Search                       string
	Online, Banned, Muted, Staff bool
	Rows                         []standing
	Pager                        pager
}

// standing is an account, and how it is just now.
type standing struct {
	store.Account
	Online, Muted bool
	// Where is empty unless they are on a map.
	Where string
}

func standingOf(a store.Account, places map[store.AccountID]game.Place) standing {
	place, online := places[a.ID]
	s := standing{Account: a, Online: online, Muted: a.MutedUntil.After(time.Now())}
	if place.Online() {
		s.Where = notice.Whereabouts(place).Text()
	}
	return s
}

// MutedForGood reports whether the mute has no end.
func (s standing) MutedForGood() bool { return s.MutedUntil.Equal(store.ForGood) }

func (v *visit) showPlayers() error {
	ticked := func(name string) bool { return v.field(name) != "" }
	page := playersPage{Search: v.field("name"), Online: ticked("online"), Banned: ticked("banned"), Muted: ticked("muted"), Staff: ticked("staff")}
	query := store.AccountQuery{
		Prefix: account.Key(page.Search), After: v.field("from"), Banned: page.Banned, Muted: page.Muted, Staff: page.Staff, Limit: pageRows + 1,
	}
	places := v.Realm.Whereabouts()
	if page.Online {
		query.Among = slices.AppendSeq([]store.AccountID{}, maps.Keys(places))
	}
	found, err := v.Store.FindAccounts(v.ctx, query)
	if err != nil {
		return err
	}
	found, page.Pager = paged(v, found, func(a store.Account) string { return a.Key })
	for _, a := range found {
		page.Rows = append(page.Rows, standingOf(a, places))
	}
	return v.render(http.StatusOK, "players", "Players", page)
}
