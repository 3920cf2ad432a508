package protocol

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// Hello is a client's first message. It is answered by Greeting or Goodbye.
type Hello struct {
	Version uint32
	// Packed asks for Changes. A server that does not know of them sends none.
	Packed bool
}

// Greeting accepts a Hello. The client then sends Register, Login or Resume.
type Greeting struct {
	Version uint32
	// Content names the content.Public file, served at content/<hash> beside ws.
	Content content.Hash
}

// Register makes an account and its character, and logs in.
type Register struct {
	Name, Password string
	Class          formula.Class
	// AdminCode is the code from the first-admin link, or empty.
	AdminCode string
	// Appearance is left zero for the server to choose.
	Appearance content.Appearance
}

// Login logs in with a password.
type Login struct{ Name, Password, AdminCode string }

// Resume logs in with the token of an earlier Welcome.
type Resume struct{ Token string }

// CreateCharacter answers a Welcome that has NeedsCharacter set.
type CreateCharacter struct {
	Class formula.Class
	// Appearance is left zero for the server to choose.
	Appearance content.Appearance
}

// Logout ends the connection's token, and then the connection.
type Logout struct{}

// Welcome accepts a log-in. Enter follows once the account has a character.
type Welcome struct {
	Name           string
	Role           Role
	Token          string
	NeedsCharacter bool
}

// Cause says why a log-in was refused or a connection ended.
type Cause string

// The causes. A client treats one that it does not know as final.
const (
	CauseUnknownName   Cause = "unknownName"
	CauseWrongPassword Cause = "wrongPassword"
	CauseNameTaken     Cause = "nameTaken"
	CauseBadToken      Cause = "badToken"
	CauseInvalid       Cause = "invalid" // a name, password, class or admin code that is not acceptable
	CauseBusy          Cause = "busy"    // too many attempts or connections; try later
	CauseServerError   Cause = "serverError"
	CauseVersion       Cause = "version"
	CauseBadFrame      Cause = "badFrame"
	CauseFlood         Cause = "flood"
	CauseSlow          Cause = "slow"    // the client did not read fast enough
	CauseTimeout       Cause = "timeout" // the client did not log in in time
	CauseShutdown      Cause = "shutdown"
	CauseReplaced      Cause = "replaced" // the account logged in elsewhere
	CauseKicked        Cause = "kicked"
	CauseLoggedOut     Cause = "loggedOut"
	CauseDeleted       Cause = "deleted" // the account is no more
)

// RestartText goes with CauseShutdown when the stop is a planned restart. A cause
// of its own would keep older clients from reconnecting.
const RestartText = "The server is restarting, and will be back in a moment."

// Passing reports whether a client should reconnect by itself.
func (c Cause) Passing() bool {
	return c == CauseShutdown || c == CauseSlow || c == CauseBusy || c == CauseTimeout
}

// Refused turns down a log-in. The connection stays open for another try.
type Refused struct {
	Cause Cause
	Text  string
}

// Goodbye is the server's last message. It stands in for the close reason,
// which browsers lose.
type Goodbye struct {
	Cause Cause
	Text  string
}

// Ping is answered by a Pong with the same number: at once, or from a player who
// is moving, just before their next tick.
type Ping struct{ N uint32 }

// Pong answers a Ping.
type Pong struct{ N uint32 }

// Sync is answered by Synced once every earlier command has been carried out
// and its effects have been sent.
type Sync struct{ N uint32 }

// Synced answers every Sync up to N.
type Synced struct{ N uint32 }

// Content says that the server's content has changed.
type Content struct{ Hash content.Hash }

// Saving says that the player's save cannot be written just now, or can again.
type Saving struct{ Delayed bool }

func (*Hello) IsMessage()           {}
func (*Greeting) IsMessage()        {}
func (*Register) IsMessage()        {}
func (*Login) IsMessage()           {}
func (*Resume) IsMessage()          {}
func (*CreateCharacter) IsMessage() {}
func (*Logout) IsMessage()          {}
func (*Welcome) IsMessage()         {}
func (*Refused) IsMessage()         {}
func (*Goodbye) IsMessage()         {}
func (*Ping) IsMessage()            {}
func (*Pong) IsMessage()            {}
func (*Sync) IsMessage()            {}
func (*Synced) IsMessage()          {}
func (*Content) IsMessage()         {}
func (*Saving) IsMessage()          {}
