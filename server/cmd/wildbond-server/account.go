package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode/utf8"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/moderation"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

type accountCommands struct {
	Add       accountAdd       `cmd:"" help:"Make an account. Its player chooses a class at the first log-in."`
	Role      accountRole      `cmd:"" help:"Change an account's role, from its next log-in. A lower role ends its open session."`
	Password  accountPassword  `cmd:"" help:"Change an account's password, and end its open session and remembered log-ins."`
	ResetLink accountResetLink `cmd:"" help:"Print a one-time link with which a player chooses a new password."`
	Rename    accountRename    `cmd:"" help:"Change an account's name. Nobody else can take the old one."`
	Ban       accountBan       `cmd:"" help:"Keep an account out, and disconnect it."`
	Unban     accountUnban     `cmd:"" help:"End a ban."`
	Delete    accountDelete    `cmd:"" help:"Delete an account and all that it has, for good."`
	List      accountList      `cmd:"" help:"List the accounts, with their bans and mutes."`
}

const disconnectNotice = "If they are playing, they are disconnected within a few seconds."

// passwordFlag keeps passwords out of the process list and the shell's history.
type passwordFlag struct {
	PasswordStdin bool `required:"" help:"Read the password from standard input."`
}

// read drops what echo, Notepad and PowerShell add around a password.
func (passwordFlag) read() (string, error) {
	data, err := io.ReadAll(io.LimitReader(os.Stdin, 4*account.MaxPassword))
	if err != nil {
		return "", fmt.Errorf("reading the password: %w", err)
	}
	return strings.TrimRight(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n"), nil
}

// withAccount runs do on an account that exists.
func withAccount(home datadir.Home, name string, do func(context.Context, store.Store, store.Account) error) error {
	ctx := context.Background()
	db, err := home.OpenStore(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	found, err := account.New(db, time.Now).Find(ctx, name)
	if err != nil {
		return err
	}
	return do(ctx, db, found)
}

// recordDeed notes in the audit log what the host has done.
func recordDeed(ctx context.Context, db store.Audit, action store.Action, target store.Account, detail string) {
	audit.Log{Store: db, Log: slog.Default()}.Record(ctx, store.Deed{Actor: audit.Shell, Action: action, Target: target.Person(), Detail: detail})
}

type accountAdd struct {
	Name     string        `arg:"" help:"2 to 20 letters or digits."`
	Role     protocol.Role `default:"player" enum:"player,builder,admin" help:"player, builder or admin."`
	Password passwordFlag  `embed:""`
}

func (c *accountAdd) Run(home datadir.Home) error {
	password, err := c.Password.read()
	if err != nil {
		return err
	}
	ctx := context.Background()
	db, err := home.CreateStore(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	made, err := account.New(db, time.Now).Add(ctx, c.Name, password, c.Role)
	if err != nil {
		return err
	}
	recordDeed(ctx, db, audit.Add, made, "as "+string(made.Role))
	fmt.Printf("Added %s, with the role %s.\n", made.Name, made.Role)
	return nil
}

type accountRole struct {
	Name string        `arg:"" help:"The account."`
	Role protocol.Role `arg:"" enum:"player,builder,admin" help:"player, builder or admin."`
}

func (c *accountRole) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		if err := account.New(db, time.Now).SetRole(ctx, a.ID, c.Role); err != nil {
			return err
		}
		recordDeed(ctx, db, audit.SetRole, a, audit.Change(a.Role, c.Role))
		fmt.Printf("%s has the role %s from their next log-in.\n", a.Name, c.Role)
		if account.Outranks(a.Role, c.Role) {
			fmt.Println(disconnectNotice)
		}
		return nil
	})
}

type accountPassword struct {
	Name     string       `arg:"" help:"The account."`
	Password passwordFlag `embed:""`
}

func (c *accountPassword) Run(home datadir.Home) error {
	password, err := c.Password.read()
	if err != nil {
		return err
	}
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		if err := account.New(db, time.Now).SetPassword(ctx, a.ID, password); err != nil {
			return err
		}
		recordDeed(ctx, db, audit.Password, a, "set a password")
		fmt.Printf("Changed the password of %s, and ended their remembered log-ins. %s\n", a.Name, disconnectNotice)
		return nil
	})
}

type accountRename struct {
	Old string `arg:"" help:"The account."`
	New string `arg:"" help:"2 to 20 letters or digits."`
}

func (c *accountRename) Run(home datadir.Home) error {
	return withAccount(home, c.Old, func(ctx context.Context, db store.Store, a store.Account) error {
		name, err := account.New(db, time.Now).Rename(ctx, a, c.New)
		if err != nil {
			return err
		}
		recordDeed(ctx, db, audit.Rename, a, audit.Change(a.Name, name))
		fmt.Printf("%s is now called %s, and logs in by that name. If they are playing, they reconnect within a few seconds.\n", a.Name, name)
		return nil
	})
}

type accountBan struct {
	Name   string   `arg:"" help:"The account."`
	Reason []string `arg:"" optional:"" sep:"none" help:"What the player is told."`
	For    string   `placeholder:"TIME" help:"How long, such as 30m, 12h or 7d (default: for good)."`
}

func (c *accountBan) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		reason := strings.Join(strings.Fields(strings.Join(c.Reason, " ")), " ")
		if utf8.RuneCountInString(reason) > protocol.MaxChat {
			return fmt.Errorf("a reason has at most %d characters", protocol.MaxChat)
		}
		until, err := moderation.Sanction{Span: c.For}.Until()
		if err != nil {
			return err
		}
		if err := db.BanUntil(ctx, a.ID, reason, until); err != nil {
			return err
		}
		recordDeed(ctx, db, audit.Ban, a, moderation.Sanction{Kind: audit.Ban, Span: c.For, Reason: reason}.Detail())
		fmt.Printf("Banned %s%s. %s\n", a.Name, ending(until), disconnectNotice)
		return nil
	})
}

type accountUnban struct {
	Name string `arg:"" help:"The account."`
}

func (c *accountUnban) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		if err := db.Unban(ctx, a.ID); err != nil {
			return err
		}
		if a.Banned {
			recordDeed(ctx, db, audit.Unban, a, "")
		}
		fmt.Printf("%s may log in.\n", a.Name)
		return nil
	})
}

type accountList struct{}

func (*accountList) Run(home datadir.Home) error {
	ctx := context.Background()
	db, err := home.OpenStore(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	accounts, err := db.AllAccounts(ctx)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tROLE\tCREATED\tSTATUS")
	for _, a := range accounts {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", a.Name, a.Role, a.Created.UTC().Format(time.DateOnly), status(a))
	}
	return table.Flush()
}

// ending says when a ban lapses, if it does.
func ending(until time.Time) string {
	if until.IsZero() {
		return ""
	}
	return " until " + until.UTC().Format(time.RFC3339)
}

func status(a store.Account) string {
	var marks []string
	if a.MutedUntil.Equal(store.ForGood) {
		marks = append(marks, "muted")
	} else if a.MutedUntil.After(time.Now()) {
		marks = append(marks, "muted until "+a.MutedUntil.UTC().Format(time.RFC3339))
	}
	if a.Banned {
		marks = append(marks, strings.TrimSuffix("banned"+ending(a.BannedUntil)+": "+a.BanReason, ": "))
	}
	return cmp.Or(strings.Join(marks, ", "), "-")
}
