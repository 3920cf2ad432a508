package letters

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/words"
)

// Sends reports whether the arguments of /mail are for Command, and not for the player's map.
func Sends(args string) bool {
	verb, _ := words.Cut(strings.ToLower(args))
	return verb == "send" || verb == "item" || verb == "gold"
}

// Command is /mail send, item and gold. It waits for the disk.
func (o *Office) Command(ctx context.Context, from *session.Session, args string) error {
	verb, args := words.Cut(args)
	to, rest := words.Cut(args)
	if rest == "" {
		return command.ErrUsage
	}
	m := &game.AddressedLetter{SendLetter: game.SendLetter{To: to}, Typed: true}
	switch strings.ToLower(verb) {
	case "send":
		m.Text = rest
	case "gold":
		gold, err := strconv.ParseInt(rest, 10, 64)
		if m.Gold = gold; err != nil || gold < 1 {
			return notice.BadLetterGold(rest)
		}
	default:
		var ok bool
		if m.ItemName, m.Count, ok = words.CutCount(rest); !ok {
			return notice.CountTooLarge(rest[strings.LastIndex(rest, " ")+1:])
		}
	}
	return o.address(ctx, from, m)
}

// Send is Command for the intent.
func (o *Office) Send(ctx context.Context, from *session.Session, m *game.SendLetter) error {
	return o.address(ctx, from, &game.AddressedLetter{SendLetter: *m})
}

// address finds a letter's recipient, and passes it to the sender's map. Nothing is spent until then.
func (o *Office) address(ctx context.Context, from *session.Session, m *game.AddressedLetter) error {
	if m.To = strings.TrimSpace(m.To); m.To == "" {
		return notice.NoRecipient
	}
	if err := command.CheckLine(m.To); err != nil {
		return err
	}
	to, err := o.Store.Account(ctx, account.Key(m.To))
	if err == nil {
		m.Space, err = o.space(ctx, from.Account, to)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return notice.NoSuchRecipient(m.To)
	case err != nil:
		return err
	case to.ID == from.Account.ID:
		return notice.LetterToSelf
	}
	m.To, m.Account, m.Text = to.Name, int64(to.ID), o.Mask(m.Text)
	from.Queue(m)
	return nil
}

// space returns how many more letters one player's mailbox takes from another.
// It goes by the store even for one who is online, since every change that it
// depends on is a commit.
func (o *Office) space(ctx context.Context, from, to store.Account) (int, error) {
	box, err := o.Store.Mailbox(ctx, to.ID)
	if err != nil {
		return 0, err
	}
	c, err := sim.ParseCharacter(box.Character)
	if closed := err != nil || to.Banned || c.Ignores(from.Name); closed {
		return 0, nil
	}
	// The list of somebody who has been away may still have an old name.
	former, err := o.Store.FormerNamesOf(ctx, from.ID)
	if err != nil || slices.ContainsFunc(former, func(f store.FormerName) bool { return c.Ignores(f.Name) }) {
		return 0, err
	}
	return o.Catalog().World.Player.MailLetters - c.Letters() - box.Waiting, nil
}
