// Package game is the vocabulary of play, as plain data: what a player can ask
// of the rules, and what they are shown. The rules know nothing of how it travels.
//
// Package protocol sends a struct as its fields in order, so fields are only
// ever appended. Only the names that protocol repeats are supported API.
package game

// Message is a pointer to something that a player sends or is sent.
type Message interface{ IsMessage() }

// MaxChat is the most characters in a line of chat.
const MaxChat = 500

// Role says what an account may do.
type Role string

// The roles. Each may do all that the ones before it may.
const (
	RolePlayer  Role = "player"
	RoleBuilder Role = "builder"
	RoleAdmin   Role = "admin"
)

// Builds reports whether the role may use builder commands.
func (r Role) Builds() bool { return r == RoleBuilder || r == RoleAdmin }

// Includes reports whether the role may do all that another may. Any role includes "".
func (r Role) Includes(other Role) bool {
	return other == RoleAdmin && r == RoleAdmin || other == RoleBuilder && r.Builds() || other == RolePlayer || other == ""
}
