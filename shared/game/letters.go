package game

// SendLetter writes to a player, who need not be online. It holds text, gold or
// an item, or several of them. A LetterAnswer follows.
type SendLetter struct {
	To string
	// Text is one line of at most MaxChat characters.
	Text string
	Gold int64
	// Count is how many of the item in From to enclose. With no item both are zero.
	From  SlotRef
	Count int32
}

// LetterAnswer says that a SendLetter has been stored, or else why not.
type LetterAnswer struct{ Refusal string }

// ReadLetter marks a letter as read.
type ReadLetter struct{ Letter LetterID }

// RemoveLetter throws away a letter that holds nothing. An empty id removes all such that have been read.
type RemoveLetter struct{ Letter LetterID }

// AddressedLetter is a SendLetter whose recipient the server has found. It has no number on the wire.
type AddressedLetter struct {
	SendLetter
	// Typed is set for a command, which gets no LetterAnswer. Its item is ItemName, and not From.
	Typed    bool
	ItemName string
	// Account is the recipient's, and Space how many more letters their mailbox takes.
	Account int64
	Space   int
}

// Delivery hands a player the letters that were on their way. It has no number on the wire.
type Delivery struct {
	// Documents are those of PostedLetters, oldest first.
	Documents [][]byte
	// LogIn is set for the first of a visit, which may have no letters.
	LogIn bool
}

// Letters is those that have left a player, and reached them, since their last save.
type Letters struct {
	Sent     []PostedLetter
	Received []LetterID
}

// PostedLetter is a letter on its way, as it is stored.
type PostedLetter struct {
	ID LetterID
	// To is the recipient's account.
	To int64
	// Pet is the pet that it holds, if any.
	Pet      PetID
	Document []byte
}

func (*SendLetter) IsMessage()      {}
func (*LetterAnswer) IsMessage()    {}
func (*ReadLetter) IsMessage()      {}
func (*RemoveLetter) IsMessage()    {}
func (*AddressedLetter) IsMessage() {}
func (*Delivery) IsMessage()        {}
