package gateway

import (
	"context"
	"errors"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

// changePassword holds up the visitor's reading, so a connection has one hash under way at most.
func (v *visitor) changePassword(m *protocol.ChangePassword) *protocol.PasswordChanged {
	ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
	defer cancel()
	name, log := v.grant.Account.Name, v.gateway.Log
	present := account.Credentials{Name: name, Password: m.Old, From: v.from}
	grant, err := v.gateway.Accounts.ChangePassword(ctx, present, m.New, v.session.AllowPassword)
	var refused *refusal.Error
	switch {
	case err == nil:
		v.grant.Token = grant.Token
		log.Info("password changed", "name", name, "from", v.from.Addr)
		return &protocol.PasswordChanged{Token: grant.Token}
	case errors.Is(err, account.ErrNoToken):
		log.Error("password changed, but the player must log in again next time", "name", name, "error", err)
		return &protocol.PasswordChanged{}
	case errors.As(err, &refused):
		return &protocol.PasswordChanged{Refusal: refused.Text}
	default:
		log.Error("a password could not be changed", "name", name, "error", err)
		return &protocol.PasswordChanged{Refusal: "The server could not use its database, so the password is as it was."}
	}
}
