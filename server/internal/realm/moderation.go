package realm

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// maxOrders bounds the admins' commands that wait for the database.
const maxOrders = 64

// order is an admin's command about an account. Their Syncs wait for its answer.
type order struct {
	sim.Relay
	from *Session
}

func (r *Realm) submit(o order) {
	o.from.awaited++
	select {
	case r.orders <- o:
	default:
		o.from.answer(protocol.Line{Voice: protocol.VoiceRefusal, Text: "Too many commands are waiting. Try again in a moment."})
	}
}

// moderate runs beside the maps, so that no tick waits for the database.
func (r *Realm) moderate() {
	ticker := time.NewTicker(enforceEvery)
	defer ticker.Stop()
	failures := rate.Sometimes{Interval: time.Minute}
	for {
		select {
		case <-r.alive.Done():
			return
		case o := <-r.orders:
			o.from.answer(r.answerTo(o))
		case <-ticker.C:
			if err := r.enforce(); err != nil && r.alive.Err() == nil {
				failures.Do(func() { r.log.Error("bans, mutes, roles and passwords could not be read", "error", err) })
			}
		}
	}
}

func (r *Realm) answerTo(o order) protocol.Line {
	done, err := r.carryOut(o)
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return protocol.Line{Voice: protocol.VoiceRefusal, Text: refused.Text}
	} else if err != nil {
		r.log.Error("an admin's command failed", "by", o.from.account.Name, "error", err)
		return protocol.Line{Voice: protocol.VoiceRefusal, Text: "The server could not use its database, so nothing was changed."}
	}
	r.log.Info("moderation", "by", o.from.account.Name, "action", done, "detail", o.Text)
	return protocol.Line{Text: done}
}

func (r *Realm) carryOut(o order) (done string, err error) {
	target, err := r.store.Account(r.alive, account.Key(o.To))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return "", refuse("There is no account named %s.", o.To)
	case err != nil:
		return "", err
	case o.Kind == sim.RelayKick:
		return r.kick(target, o.Text)
	case o.Kind == sim.RelayUnban && !target.Banned:
		return "", refuse("%s is not banned.", target.Name)
	case o.Kind == sim.RelayUnban:
		return "Unbanned " + target.Name + ".", r.store.Unban(r.alive, target.ID)
	case o.Kind == sim.RelayUnmute && !target.MutedUntil.After(time.Now()):
		return "", refuse("%s is not muted.", target.Name)
	case o.Kind == sim.RelayUnmute:
		return "Unmuted " + target.Name + ".", r.setMute(target, time.Time{}, "You may speak again.")
	case target.Role == protocol.RoleAdmin:
		return "", refuse("%s is an admin. Only the host can ban an admin, or take the role away.", target.Name)
	case o.Kind == sim.RelayBan:
		return "Banned " + target.Name + ".", r.ban(target, o.Text)
	default:
		return r.mute(target, o.Text)
	}
}

func (r *Realm) kick(target store.Account, reason string) (string, error) {
	s, notice := r.session(target.ID), "An admin has disconnected you."
	if s == nil {
		return "", refuse("%s is not online.", target.Name)
	}
	if reason != "" {
		notice = "An admin has disconnected you: " + reason
	}
	s.dismiss(protocol.CauseKicked, notice)
	return "Kicked " + target.Name + ".", nil
}

func (r *Realm) ban(target store.Account, reason string) error {
	err := r.store.Ban(r.alive, target.ID, reason)
	if s := r.session(target.ID); err == nil && s != nil {
		s.dismiss(protocol.CauseKicked, account.BanNotice(reason))
	}
	return err
}

func (r *Realm) mute(target store.Account, typed string) (string, error) {
	until, span := store.ForGood, "until further notice"
	if typed != "" {
		length, ok := parseSpan(typed)
		if !ok {
			return "", refuse("%q is not a time such as 30s, 10m, 2h or 7d.", typed)
		}
		until, span = time.Now().Add(length), "for "+typed
	}
	return fmt.Sprintf("Muted %s %s.", target.Name, span), r.setMute(target, until, "An admin has muted you "+span+".")
}

func (r *Realm) setMute(target store.Account, until time.Time, notice string) error {
	err := r.store.Mute(r.alive, target.ID, until)
	if s := r.session(target.ID); err == nil && s != nil {
		s.mute(until)
		s.Tell(protocol.Line{Text: notice})
	}
	return err
}

// parseSpan reads what time.ParseDuration does, and whole days.
func parseSpan(typed string) (time.Duration, bool) {
	typed = strings.ToLower(typed)
	if days, ok := strings.CutSuffix(typed, "d"); ok {
		n, err := strconv.ParseUint(days, 10, 16)
		return time.Duration(n) * 24 * time.Hour, err == nil && n > 0
	}
	length, err := time.ParseDuration(typed)
	return length, err == nil && length >= time.Second
}

func refuse(format string, args ...any) error {
	return refusal.New(protocol.CauseInvalid, format, args...)
}
