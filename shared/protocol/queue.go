package protocol

// Queued says that a log-in is waiting for its turn. It comes about once a
// second until Welcome or Refused. A client leaves the queue by hanging up.
type Queued struct {
	// Place is 1 for the next to be let in.
	Place uint32
	// Seconds is a rough guess at the rest of the wait.
	Seconds uint32
}

func (*Queued) IsMessage() {}
