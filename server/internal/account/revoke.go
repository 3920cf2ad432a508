package account

import (
	"context"
	"encoding/hex"

	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Revoke ends the token with a digest, if there is one. It counts as a log-in attempt.
func (s *Service) Revoke(ctx context.Context, digest protocol.TokenDigest, from peer.Peer) error {
	if err := s.admit(from, ""); err != nil {
		return err
	}
	hash, err := hex.DecodeString(string(digest))
	if err != nil || len(hash) != len(store.TokenHash{}) {
		return refusal.New(protocol.CauseInvalid, "That is not the digest of a token.")
	}
	return s.store.DeleteToken(ctx, store.TokenHash(hash))
}
