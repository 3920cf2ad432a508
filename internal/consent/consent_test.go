package consent_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/consent"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

var (
	start = time.Unix(1_000_000, 0)
	trade = consent.Request{Activity: game.ActivityTrade, From: "Ann", To: "Bob"}
)

func wantAnswer(t *testing.T, err error, want notice.ID) {
	t.Helper()
	var got notice.ID
	if err != nil {
		got = notice.Of(err).ID()
	}
	if got != want {
		t.Fatalf("the answer is %q, want %q", got, want)
	}
}

func TestARequestStandsForAMinute(t *testing.T) {
	var b consent.Book
	wantAnswer(t, b.Ask(trade, start), "")
	wantAnswer(t, b.Ask(trade, start), "askedAlready")
	end := start.Add(consent.Life)
	if r, ok := b.Find(game.ActivityTrade, "aNN", "Bob", end.Add(-1)); !ok || r != trade {
		t.Errorf("just before its end, found %v", r)
	}
	if _, ok := b.Find(game.ActivityTrade, "", "Bob", end); ok {
		t.Error("it can be answered after its end")
	}
	if over := b.Expire(end); len(over) != 1 {
		t.Errorf("ran out: %v", over)
	}
}

func TestARefusalHoldsForAWhile(t *testing.T) {
	var b consent.Book
	wantAnswer(t, b.Ask(trade, start), "")
	b.Decline(trade, start)
	wantAnswer(t, b.Ask(trade, start.Add(29*time.Second)), "declinedLately")
	wantAnswer(t, b.Ask(trade, start.Add(30*time.Second)), "")
}

func TestAnUnseenRequestCannotBeAnswered(t *testing.T) {
	var b consent.Book
	unseen := trade
	unseen.Unseen = true
	wantAnswer(t, b.Ask(unseen, start), "")
	wantAnswer(t, b.Ask(unseen, start), "askedAlready")
	if r, ok := b.Find(game.ActivityTrade, "Ann", "Bob", start); ok {
		t.Errorf("found %v", r)
	}
}

func TestAskingIsPaced(t *testing.T) {
	var b consent.Book
	for i := range 6 {
		wantAnswer(t, b.Ask(consent.Request{Activity: game.ActivityDuel, From: "Ann", To: fmt.Sprint("P", i)}, start), "")
	}
	wantAnswer(t, b.Ask(trade, start.Add(9*time.Second)), "askingTooOften")
	wantAnswer(t, b.Ask(trade, start.Add(10*time.Second)), "")
}
