// Package departed takes a deleted player's name and words out of what other players keep.
package departed

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"
)

// What stands in for a deleted player. No account can be called Name.
const (
	Name = "a former player"
	// Subject is that of their letters, and Words the text of those that had any.
	Subject = "From " + Name
	Words   = "(erased)"
	// Returned is the text of a parcel that has come back from them.
	Returned = "This has come back to you, since the account that you sent it to has been deleted."
)

// Mark returns a digest by which a name is recognised in any letter case, without being kept.
func Mark(name string) string {
	digest := sha256.Sum256([]byte(strings.ToLower(strings.ToUpper(name))))
	return hex.EncodeToString(digest[:])
}

// Names holds the Marks of deleted players' names.
type Names []string

// Has reports whether a name is one of them.
func (n Names) Has(name string) bool { return name != "" && slices.Contains(n, Mark(name)) }

// Text returns text with Name for each of the names that stands in it as a word.
func (n Names) Text(text []byte) []byte {
	inName := func(r rune) bool { return unicode.In(r, unicode.L, unicode.Nd, unicode.M) || r == '-' || r == '_' }
	var cleaned []byte
	done := 0
	for at := 0; at < len(text); {
		start := bytes.IndexFunc(text[at:], inName)
		if start < 0 {
			break
		}
		start, at = at+start, len(text)
		if length := bytes.IndexFunc(text[start:], func(r rune) bool { return !inName(r) }); length >= 0 {
			at = start + length
		}
		if n.Has(string(text[start:at])) {
			cleaned, done = append(append(cleaned, text[done:start]...), Name...), at
		}
	}
	if done == 0 {
		return text
	}
	return append(cleaned, text[done:]...)
}
