package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// recordTime bounds the wait for a database that a command needs only for the audit log.
const recordTime = 5 * time.Second

// recordInWorld notes a deed of the shell's, unless the data folder has no world yet. The deed stands either way.
func recordInWorld(home datadir.Home, action store.Action, detail string) {
	if _, err := os.Stat(home.Data.Database()); err != nil && home.Database == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), recordTime)
	defer cancel()
	db, err := home.OpenStore(ctx)
	if err == nil {
		defer db.Close()
		err = db.AddDeed(ctx, store.Deed{At: time.Now(), Actor: audit.Shell, Action: action, Detail: detail})
	}
	if err != nil {
		fmt.Println("note: this is not in the audit log:", err)
	}
}
