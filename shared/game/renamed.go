package game

// Renamed tells a player's map of other players' new names. Only the server gives it.
type Renamed struct{ Names []NameChange }

// NameChange is a name that a player has had, and the one that they have now.
type NameChange struct{ Old, New string }

// IsMessage makes it a command.
func (*Renamed) IsMessage() {}
