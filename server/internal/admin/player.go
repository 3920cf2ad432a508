package admin

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pastSanctions is how many a player's page lists. The audit log has the rest.
const pastSanctions = 10

type playerPage struct {
	standing
	FormerNames []store.FormerName
	Belongings  belongings
	Sanctions   []store.Deed
	Reports     []store.Report
	// Stamp goes into each form, and ResetToken is set just after a link has been made.
	Stamp, ResetToken string
	Roles             []protocol.Role
	Gifts             giftChoices
	MaxText           int
	PetHistory        historyTable
}

// player returns the account that the request names by id, or else by a name that it has or had.
func (v *visit) player() (store.Account, error) {
	typed := v.field("id")
	id, _ := strconv.ParseInt(typed, 10, 64) // no account has 0
	if typed == "" {
		former, err := v.Store.FormerName(v.ctx, account.Key(v.field("name")))
		if errors.Is(err, store.ErrNotFound) {
			return v.accountNamed(v.field("name"))
		} else if err != nil {
			return store.Account{}, err
		}
		id = int64(former.Now.ID)
	}
	found, err := v.Store.AccountsByID(v.ctx, []store.AccountID{store.AccountID(id)})
	if len(found) == 0 {
		return store.Account{}, cmp.Or(err, refuse(http.StatusNotFound, "There is no such account. It may have been deleted."))
	}
	return found[0], err
}

func (v *visit) showPlayer() error {
	a, err := v.player()
	if err != nil {
		return err
	}
	page := playerPage{
		standing: standingOf(a, v.Realm.Whereabouts()), Stamp: stampOf(a), ResetToken: v.takeResetToken(a.ID),
		Roles: []protocol.Role{protocol.RolePlayer, protocol.RoleBuilder, protocol.RoleAdmin}, Gifts: giftChoicesOf(v.Realm.Catalog()), MaxText: protocol.MaxChat,
	}
	if page.FormerNames, err = v.Store.FormerNamesOf(v.ctx, a.ID); err != nil {
		return err
	}
	if page.Belongings, err = v.belongingsOf(a.ID); err != nil {
		return err
	}
	if page.Reports, err = v.reportsAbout(a.ID); err != nil {
		return err
	}
	if page.Sanctions, err = v.sanctionsOf(a.ID); err != nil {
		return err
	}
	if page.PetHistory, err = v.historyOf(store.HistoryQuery{Page: store.Page{Limit: recentLines}, Account: a.ID}); err != nil {
		return err
	}
	return v.render(http.StatusOK, "player", a.Name, page)
}

func (v *visit) sanctionsOf(id store.AccountID) (all []store.Deed, _ error) {
	for _, action := range []store.Action{audit.Kick, audit.Mute, audit.Unmute, audit.Ban, audit.Unban} {
		deeds, err := v.Store.Deeds(v.ctx, store.DeedQuery{Page: store.Page{Limit: pastSanctions}, Target: id, Action: action})
		if err != nil {
			return nil, err
		}
		all = append(all, deeds...)
	}
	slices.SortFunc(all, func(a, b store.Deed) int { return cmp.Compare(b.ID, a.ID) })
	return all[:min(len(all), pastSanctions)], nil
}
