package gateway

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// received is the result of one read of a socket.
type received struct {
	frame []byte
	err   error
}

// awaitTurn keeps the visitor told of their place, which also keeps a released
// client from giving up on a silent server. It fails if the link ends first.
//
// The socket is read meanwhile, since only a read notices a hang-up or takes the
// answer to a keep-alive ping. What the client says is kept for after the log-in.
func (v *visitor) awaitTurn(q *queue, t *ticket) error {
	if q.place(t) == nil {
		return nil
	}
	v.metrics.Queued.Inc()
	defer v.metrics.Queued.Dec()
	report := time.NewTicker(v.gateway.Limits.ReportEvery)
	defer report.Stop()
	for keptBytes := 0; ; {
		select {
		case <-t.turn:
			return v.alive.Err()
		case <-v.alive.Done():
			return v.alive.Err()
		case <-report.C:
			if place := q.place(t); place != nil {
				v.send(place)
			}
		case read := <-v.readAhead():
			v.reading = nil
			kept := len(v.unread)
			v.takeFrame(read)
			v.unread = slices.DeleteFunc(v.unread, v.answerPing)
			if len(v.unread) > kept {
				keptBytes += len(read.frame)
			}
			if keptBytes > protocol.MaxClientFrame {
				v.dismiss(protocol.CauseFlood, "Your client sent too much while it was waiting to log in.")
			}
		}
	}
}

// readAhead starts a read in the background, unless one is under way. A read
// cannot be called off, so the last one outlasts the wait and readFrame takes it.
func (v *visitor) readAhead() <-chan received {
	if v.reading == nil {
		result, buffer := make(chan received, 1), v.buffer
		v.reading = result
		go func() { result <- v.receive(v.conn.Read(context.Background(), buffer)) }()
	}
	return v.reading
}

// receive takes a read's result, and ends the link if the client has gone.
func (v *visitor) receive(frame []byte, err error) received {
	if err != nil && !errors.Is(err, ws.ErrBadFrame) {
		v.cut()
	}
	return received{frame, err}
}

// answerPing reports whether m was a Ping.
func (v *visitor) answerPing(m protocol.Message) bool {
	ping, ok := m.(*protocol.Ping)
	if ok {
		v.send(&protocol.Pong{N: ping.N})
	}
	return ok
}
