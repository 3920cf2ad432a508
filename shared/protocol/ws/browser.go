//go:build js

package ws

// Abort drops the connection without waiting. Browsers have only the polite close.
func (c *Conn) Abort() { go c.Close() }
