package replica

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Credentials say how to log in: with Token if it is set, or else with Name and
// Password.
type Credentials struct {
	Token          string
	Name, Password string
	// Register makes a new account.
	Register bool
	// Class is the class of a new character. If the account has no character and
	// Class is empty, the session ends with CauseNeedsCharacter.
	Class formula.Class
	// Appearance is that of a new character. If it is zero, the server chooses one.
	Appearance content.Appearance
	// AdminCode is the code from the server's first-admin link, if any.
	AdminCode string
}

func (c Credentials) message() protocol.Message {
	switch {
	case c.Token != "":
		return &protocol.Resume{Token: c.Token}
	case c.Register:
		return &protocol.Register{Name: c.Name, Password: c.Password, Class: c.Class, AdminCode: c.AdminCode, Appearance: c.Appearance}
	default:
		return &protocol.Login{Name: c.Name, Password: c.Password, AdminCode: c.AdminCode}
	}
}

// Phase is the state of a session.
type Phase uint8

// The phases.
const (
	Connecting   Phase = iota // not yet in the world
	Playing                   // in the world
	Reconnecting              // the connection was lost, and the client is trying again
	Ended                     // for good; connect anew to go on
)

// Causes that the client finds by itself.
const (
	CauseUnreachable    protocol.Cause = "unreachable"
	CauseLost           protocol.Cause = "lost"
	CauseNeedsCharacter protocol.Cause = "needsCharacter"
)

// Session is the state of the connection.
type Session struct {
	Phase Phase
	// Cause and Problem say why it is Reconnecting or Ended. Problem is a
	// sentence for the player.
	Cause   protocol.Cause
	Problem string
	// Queue is the place of a log-in that is waiting for its turn, and otherwise zero.
	Queue protocol.Queued
	// Name, Role and Token are set once the log-in is accepted.
	Name  string
	Role  protocol.Role
	Token string
}

// Failure is why a connection could not be made or went away.
type Failure struct {
	Cause protocol.Cause
	Text  string
}

func (f *Failure) Error() string { return f.Text }

// passing reports whether trying again may help.
func (f *Failure) passing() bool {
	return f.Cause == CauseUnreachable || f.Cause == CauseLost || f.Cause.Passing()
}
