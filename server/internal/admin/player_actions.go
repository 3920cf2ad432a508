package admin

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/moderation"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// linkCookie carries a reset link's token to the page that shows it, once.
const linkCookie = "wildbond_link"

// playerAction does something to an account, and says what.
type playerAction func(v *visit, target store.Account) (result string, _ error)

// onPlayer makes a route of an action. Each form is carried out at most once, on whichever
// node, and only if the account's name, role, ban and mute are still as its page showed them.
func onPlayer(act playerAction) func(*visit) error {
	return func(v *visit) error {
		target, err := v.player()
		if err != nil {
			return err
		} else if v.field("once") == "" {
			return refuse(http.StatusBadRequest, "The form is incomplete. Open the player's page again.")
		}
		page := fmt.Sprint("player?id=", target.ID)
		form := digest(v.r.URL.Path, v.r.Form.Encode())
		if err := v.Store.SpendForm(v.ctx, form); errors.Is(err, store.ErrExists) {
			return v.done(page, "That form had been sent already, and was carried out only once.")
		} else if err != nil {
			return err
		}
		var result string
		if v.field("seen") != stampOf(target) {
			err = refuse(http.StatusConflict, "The name, role, ban or mute of %s has changed since that page was opened. Open it again.", target.Name)
		} else if result, err = act(v, target); err == nil {
			return v.done(page, result)
		}
		// After a fault it is not known whether the deed was done, so only a refusal frees the form.
		if status, text := v.explain(err); status >= http.StatusInternalServerError {
			return refuse(status, "%s", text)
		}
		return cmp.Or(v.Store.RefundForm(v.ctx, form), err)
	}
}

// stampOf changes with what an admin's decision about an account rests on.
func stampOf(a store.Account) string {
	return digest(a.Name, string(a.Role), a.BanReason, fmt.Sprint(a.Banned, a.BannedUntil.Unix(), a.MutedUntil.Unix()))
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return fmt.Sprintf("%x", sum[:16])
}

func sanction(kind store.Action) playerAction {
	return func(v *visit, target store.Account) (string, error) {
		s := moderation.Sanction{Kind: kind}
		if kind == audit.Ban || kind == audit.Mute {
			s.Span = v.field("span")
		}
		if kind == audit.Ban || kind == audit.Kick {
			s.Reason = v.field("reason")
		}
		done, err := v.Realm.Moderator().Impose(v.ctx, v.admin.Person(), target, s)
		if err != nil {
			return "", err
		}
		if kind == audit.Ban || kind == audit.Kick {
			v.awaitDeparture(target.ID)
		}
		return done.Text(), nil
	}
}

// awaitDeparture gives a dismissed player a second to be saved, so that the next page does not show them online.
func (v *visit) awaitDeparture(id store.AccountID) {
	const step = 25 * time.Millisecond
	for range time.Second / step {
		if _, online := v.Realm.Whereabouts()[id]; !online {
			return
		}
		time.Sleep(step)
	}
}

func (v *visit) changeRole(target store.Account) (string, error) {
	role := protocol.Role(v.field("role"))
	if err := v.Accounts.ChangeRole(v.ctx, target, role); err != nil {
		return "", err
	}
	v.Realm.Moderator().RoleChanged(target.ID, role)
	v.record(audit.SetRole, target, audit.Change(target.Role, role))
	return fmt.Sprintf("%s now has the role %s.", target.Name, role), nil
}

func (v *visit) rename(target store.Account) (string, error) {
	name, err := v.Accounts.Rename(v.ctx, target, v.field("to"))
	if err != nil {
		return "", err
	}
	v.Realm.Moderator().AccountChanged()
	v.record(audit.Rename, target, audit.Change(target.Name, name))
	return fmt.Sprintf("%s is now called %s, and logs in by that name.", target.Name, name), nil
}

func (v *visit) offerReset(target store.Account) (string, error) {
	token, err := v.Accounts.OfferReset(v.ctx, target.ID)
	if err != nil {
		return "", err
	}
	v.record(audit.Password, target, "made a reset link")
	pages.SetCookie(v.w, v.r, linkCookie, fmt.Sprint(target.ID, ".", token))
	return fmt.Sprintf("Made a link for %s. It works once, for %d hours.", target.Name, account.ResetHours), nil
}

// takeResetToken returns what offerReset has left for an account's page, once.
func (v *visit) takeResetToken(id store.AccountID) string {
	cookie, err := v.r.Cookie(linkCookie)
	if err != nil {
		return ""
	}
	token, theirs := strings.CutPrefix(cookie.Value, fmt.Sprint(id, "."))
	if !theirs {
		return ""
	}
	pages.SetCookie(v.w, v.r, linkCookie, "")
	return token
}
