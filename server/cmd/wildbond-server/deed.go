package main

import (
	"context"
	"log/slog"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
)

// recordDeed notes in the audit log what a command has done to an account.
func recordDeed(ctx context.Context, db store.Store, action store.Action, target store.Account, detail string) {
	audit.Log{Store: db, Log: slog.Default()}.Record(ctx, store.Deed{Actor: audit.Shell, Action: action, Target: target.Person(), Detail: detail})
}
