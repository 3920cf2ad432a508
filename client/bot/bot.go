// Package bot is a real client without graphics, driven by a script.
package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// pulse is how often the bot moves and listens.
	pulse = 10 * time.Millisecond
	// maxBacklog bounds the messages that a later expect can still find.
	maxBacklog = 1000
)

// Account says where and as whom a bot plays. A name that is new is registered.
type Account struct {
	Server         replica.Address
	Name, Password string
	// Class is for an account that has no character; the default is a warrior.
	Class formula.Class
}

type bot struct {
	client *replica.Client
	out    *json.Encoder
	world  replica.Snapshot
	// backlog is the messages since the last one that an expect matched.
	backlog []string
	// chatPace stays under the server's five lines a second.
	chatPace *rate.Limiter
}

// Run logs in, acts on each line of script as it arrives, and leaves at its end.
// It writes one JSON object a line to out. A lost connection is an error.
func Run(ctx context.Context, account Account, script io.Reader, out io.Writer) error {
	client, err := logIn(ctx, account, json.NewEncoder(out))
	if err != nil {
		return err
	}
	// Logging out waits for the save, and keeps a bot's tokens from crowding out
	// the account's remembered log-ins.
	defer client.Logout()

	b := &bot{client: client, out: json.NewEncoder(out), chatPace: rate.NewLimiter(4, 4)}
	b.out.SetEscapeHTML(false)
	return b.runScript(ctx, script)
}

func logIn(ctx context.Context, account Account, out *json.Encoder) (*replica.Client, error) {
	credentials := replica.Credentials{Name: account.Name, Password: account.Password, Class: account.Class}
	if credentials.Class == "" {
		credentials.Class = formula.Warrior
	}
	for {
		client := replica.Connect(account.Server, credentials)
		session, err := awaitLogIn(ctx, client, out)
		if session.Phase == replica.Playing {
			return client, nil
		}
		client.Close()
		switch {
		case err != nil:
			return nil, err
		case session.Cause != protocol.CauseUnknownName || credentials.Register:
			return nil, errors.New(session.Problem)
		}
		credentials.Register = true
	}
}

// awaitLogIn prints each new place in the server's queue until the log-in has ended, either way.
func awaitLogIn(ctx context.Context, client *replica.Client, out *json.Encoder) (replica.Session, error) {
	for printed := uint32(0); ; time.Sleep(pulse) {
		session := client.Session()
		if session.Phase != replica.Connecting || ctx.Err() != nil {
			return session, ctx.Err()
		}
		if session.Queue.Place == 0 || session.Queue.Place == printed {
			continue
		}
		printed = session.Queue.Place
		line := struct {
			Type    string `json:"type"`
			Place   uint32 `json:"place"`
			Seconds uint32 `json:"seconds"`
		}{"queued", session.Queue.Place, session.Queue.Seconds}
		if err := out.Encode(line); err != nil {
			return session, fmt.Errorf("writing the output: %w", err)
		}
	}
}

// until keeps the bot moving and printing until done reports true.
func (b *bot) until(ctx context.Context, done func() bool) error {
	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	for {
		b.client.Advance(time.Now())
		// The world is read before the news, so that every line that came with
		// the state that done sees is printed first.
		b.client.Latest(&b.world)
		if err := b.printNews(); err != nil {
			return err
		}
		if b.world.Session.Phase != replica.Playing {
			return errors.New(b.world.Session.Problem)
		}
		if done() {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
	}
}

func (b *bot) printNews() error {
	for _, line := range b.client.TakeNews().Lines {
		if err := b.printMessage(line.String()); err != nil {
			return err
		}
	}
	return nil
}

func (b *bot) printMessage(text string) error {
	b.backlog = append(b.backlog[max(0, len(b.backlog)+1-maxBacklog):], text)
	message := struct {
		Type string `json:"type"`
		Text string `json:"text"`
	}{"message", text}
	if err := b.out.Encode(message); err != nil {
		return fmt.Errorf("writing the output: %w", err)
	}
	return nil
}

// sync waits until the server has answered everything sent so far.
func (b *bot) sync(ctx context.Context) error {
	n := b.client.Sync()
	return b.until(ctx, func() bool { return b.world.Synced >= n })
}
