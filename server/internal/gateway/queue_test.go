package gateway

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestAThousandAreServedInOrderAndTheGuessAtTheWaitFollowsThePace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const turns, turnTime = 2, 400 * time.Millisecond
		q := newQueue(turns, Limits{}.orDefaults().Queue)
		tickets := make([]*ticket, 1000)
		for i := range tickets {
			var err error
			if tickets[i], err = q.join(fmt.Sprint("Name", i)); err != nil {
				t.Fatal(err)
			}
		}
		last := tickets[len(tickets)-1]
		for i, served := range tickets {
			select {
			case <-served.turn:
			default:
				t.Fatalf("number %d has no turn after all before it", i)
			}
			if i+turns < len(tickets) && q.place(tickets[i+turns]).Place != 1 {
				t.Fatalf("while number %d is served, the next has the place %+v", i, q.place(tickets[i+turns]))
			}
			if i == 200 {
				if got := q.place(last); got.Place != 798 || got.Seconds < 150 || got.Seconds > 165 {
					t.Errorf("the last is told %+v, want the place 798 and about 160 s", got)
				}
			}
			time.Sleep(turnTime / turns)
			q.leave(served)
		}
		if q.serving != 0 {
			t.Errorf("%d turns were never given back", q.serving)
		}
	})
}
