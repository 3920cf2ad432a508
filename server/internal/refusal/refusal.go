// Package refusal carries the errors that are meant for a player's eyes.
package refusal

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Error turns a request down. Its text is safe to show to whoever asked; the
// text of any other error is for the host alone.
type Error protocol.Refused

// New returns an *Error.
func New(cause protocol.Cause, format string, args ...any) error {
	return &Error{Cause: cause, Text: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Text }
