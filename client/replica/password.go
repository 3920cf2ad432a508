package replica

import "github.com/wildbond/wildbond/shared/protocol"

// ChangePassword asks for a new password. The channel gives one result: nil, or
// a *Failure. After nil, the Session has a new Token and the account no other.
func (c *Client) ChangePassword(old, wanted string) <-chan error {
	result := make(chan error, 1)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.Phase != Playing {
		result <- &Failure{CauseLost, "There is no connection to the server just now."}
		return result
	}
	c.passwordChanges = append(c.passwordChanges, result)
	c.post(&protocol.ChangePassword{Old: old, New: wanted})
	return result
}

func (c *Client) passwordChanged(m *protocol.PasswordChanged) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.passwordChanges) == 0 {
		return
	}
	result := c.passwordChanges[0]
	c.passwordChanges = c.passwordChanges[1:]
	if m.Refusal != "" {
		result <- &Failure{protocol.CauseInvalid, m.Refusal}
		return
	}
	if m.Token != "" {
		c.session.Token = m.Token
	}
	result <- nil
}

// abandonPasswordChanges needs the lock.
func (c *Client) abandonPasswordChanges() {
	for _, result := range c.passwordChanges {
		result <- &Failure{CauseLost, "The connection was lost before the server answered. If you are asked to log in, the new password holds."}
	}
	c.passwordChanges = nil
}
