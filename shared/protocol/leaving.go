package protocol

// RequestData asks, from the world, for all that the server holds about the player. DataParts answer it.
type RequestData struct{ Password string }

// DataPart is the next piece of a JSON file, or a refusal.
type DataPart struct {
	Refusal string
	Bytes   []byte
	// More is set for all but the last.
	More bool
}

// DeleteAccount is sent from the world. A Goodbye with CauseDeleted answers it, or else AccountKept.
type DeleteAccount struct{ Password string }

// AccountKept says why an account has not been deleted.
type AccountKept struct{ Refusal string }

func (*RequestData) IsMessage()   {}
func (*DataPart) IsMessage()      {}
func (*DeleteAccount) IsMessage() {}
func (*AccountKept) IsMessage()   {}
