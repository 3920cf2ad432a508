package protocol

import (
	"crypto/sha256"
	"encoding/hex"
)

// TokenDigest is a token's SHA-256 in hexadecimal. It can end the token but not
// log in, so a device may keep it after its player has logged out.
type TokenDigest string

// DigestOf returns the digest of a token.
func DigestOf(token string) TokenDigest {
	sum := sha256.Sum256([]byte(token))
	return TokenDigest(hex.EncodeToString(sum[:]))
}

// Revoke ends a token, and needs no log-in. It is answered by Revoked or Refused.
type Revoke struct{ Token TokenDigest }

// Revoked says that the token has ended, now or earlier.
type Revoked struct{}

func (*Revoke) IsMessage()  {}
func (*Revoked) IsMessage() {}
