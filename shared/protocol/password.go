package protocol

// ChangePassword is sent from the world, and answered by PasswordChanged.
type ChangePassword struct{ Old, New string }

// PasswordChanged answers ChangePassword. Unless it is a refusal, the account's
// earlier tokens have ended.
type PasswordChanged struct {
	// Refusal says why the password is as it was, or is empty.
	Refusal string
	// Token replaces the Welcome's. It is empty if the server could not store one.
	Token string
}

func (*ChangePassword) IsMessage()  {}
func (*PasswordChanged) IsMessage() {}
