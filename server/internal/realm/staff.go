package realm

import (
	"github.com/wildbond/wildbond/server/internal/moderation"
	"github.com/wildbond/wildbond/server/internal/report"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/wordfilter"
	"github.com/wildbond/wildbond/shared/game"
)

// Moderator carries out what admins decide about accounts.
func (r *Realm) Moderator() *moderation.Moderator { return r.moderator }

// Reports takes and closes players' complaints.
func (r *Realm) Reports() *report.Desk { return r.reports }

// Words is the word filter. Other nodes follow a change within a second.
func (r *Realm) Words() *wordfilter.Filter { return r.words }

// Whereabouts returns the place of everybody who is in the world, on any node. It is zero for one who is still arriving.
func (r *Realm) Whereabouts() map[store.AccountID]game.Place { return r.online.Places() }

// LetterPosted has a letter that the server has stored delivered now, instead of within seconds.
func (r *Realm) LetterPosted(to store.AccountID) { r.letters.Wake(to) }

func (r *Realm) renamed(id store.AccountID) {
	r.parties.Renamed(id)
	r.friends.Renamed(id)
	r.tendSoon()
}
