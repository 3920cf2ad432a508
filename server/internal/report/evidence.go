package report

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/overheard"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

const (
	// recent is how far back a report holds the lines that are neither by nor to the reported player.
	recent = 15 * time.Minute
	// askTime bounds the wait for the node of the reporter's zone, and askAgain is the pause while they change nodes.
	askTime, askAgain = 3 * time.Second, 50 * time.Millisecond
)

// guestLines is what a player has been shown by a node other than their own.
type guestLines struct {
	Found bool
	Lines []overheard.Line
}

func (d *Desk) guestLines(id store.AccountID) guestLines {
	if guest := d.Sessions.Guest(id); guest != nil {
		return guestLines{true, guest.Overheard.Lines()}
	}
	return guestLines{}
}

// seen returns what a player has been shown, on whichever nodes.
func (d *Desk) seen(ctx context.Context, s *session.Session) ([]overheard.Line, error) {
	ctx, cancel := context.WithTimeout(ctx, askTime)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(askAgain) {
		lines, lent := s.OverheardHere()
		if !lent {
			return lines, nil
		}
		answers, _ := d.guests.Gather(ctx, s.Account.ID) // only the one that has them need answer
		for _, answer := range answers {
			if answer.Found {
				var all overheard.Memory
				all.Add(append(lines, answer.Lines...)...)
				return all.Lines(), nil
			}
		}
	}
	return nil, notice.ReportNotSent
}

// evidence returns the lines that go with a report, each under its speaker's account.
func (d *Desk) evidence(ctx context.Context, from *session.Session, r store.Report) (lines []store.ReportLine, err error) {
	seen, err := d.seen(ctx, from)
	if err != nil {
		return nil, err
	}
	people := map[string]store.Person{}
	for _, l := range seen {
		other, known := people[l.From]
		if !known {
			if other, err = d.person(ctx, l.From); errors.Is(err, store.ErrNotFound) {
				continue // their account has been deleted
			} else if err != nil {
				return nil, err
			}
			people[l.From] = other
		}
		if line := lineOf(l, other, r.Reporter); other.ID == r.Reported.ID || r.At.Sub(line.At) <= recent {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// lineOf takes the names out of a line. other is whom it names.
func lineOf(l overheard.Line, other, reporter store.Person) store.ReportLine {
	line := store.ReportLine{At: time.Unix(l.At, 0), Channel: store.ChannelSay, Speaker: other, Words: l.Text}
	switch {
	case l.Emote:
		line.Channel, line.Words = store.ChannelEmote, game.Line{Text: l.Text, Emote: true}.Words()
	case l.Voice == game.VoiceWorld:
		line.Channel = store.ChannelWorld
	case l.Voice == game.VoiceParty:
		line.Channel, line.Words = store.ChannelParty, strings.TrimPrefix(l.Text, game.PartyLine(l.From, "").Text)
	case l.Voice == game.VoiceWhisper:
		line.Channel = store.ChannelWhisper
	case l.Voice == game.VoiceWhisperSent:
		line.Channel, line.Speaker, line.Addressee = store.ChannelWhisper, reporter, other
	}
	return line
}
