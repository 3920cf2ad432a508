package alert

import (
	"fmt"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// RoughWait words the server's guess at a wait no more exactly than it deserves.
func RoughWait(queue protocol.Queued) string {
	switch seconds := int(queue.Seconds); {
	case seconds <= 5:
		return "A few seconds to go"
	case seconds <= 90:
		return fmt.Sprintf("About %d seconds to go", (seconds+9)/10*10)
	default:
		return fmt.Sprintf("About %d minutes to go", (seconds+30)/60)
	}
}

// reconnectionText says what a reconnection is waiting for.
func reconnectionText(s replica.Session) string {
	if s.Queue.Place == 0 {
		return s.Problem
	}
	return fmt.Sprintf("You are number %d in the queue. %s.", s.Queue.Place, RoughWait(s.Queue))
}
