package gateway

import (
	"context"

	"github.com/wildbond/wildbond/shared/protocol"
)

// revoke ends the token of a player who logged out while they had no connection.
func (v *visitor) revoke(token protocol.TokenDigest) {
	ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
	defer cancel()
	if err := v.gateway.Accounts.Revoke(ctx, token, v.from); err != nil {
		v.refuse(err)
		return
	}
	v.send(&protocol.Revoked{})
}
