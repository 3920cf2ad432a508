package game

// Forget takes deleted players' names out of a character. It has no number on the wire.
type Forget struct {
	// Marks are digests of the names.
	Marks []string
}

func (*Forget) IsMessage() {}
