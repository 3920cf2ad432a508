package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/history"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim"
)

type playerHistory struct {
	Name string `arg:"" help:"The account."`
	JSON bool   `name:"json" help:"Print a JSON list, with each pet whole."`
}

// historyEntry is a line of player history --json.
type historyEntry struct {
	At         time.Time       `json:"at"`
	Event      game.PetEvent   `json:"event"`
	To         string          `json:"to,omitempty"`
	From       string          `json:"from,omitempty"`
	Returnable bool            `json:"returnable,omitempty"`
	Pet        json.RawMessage `json:"pet"`
}

func (c *playerHistory) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		lines, err := history.All(ctx, db, store.HistoryQuery{Account: a.ID})
		if err != nil {
			return err
		}
		if slices.Reverse(lines); c.JSON {
			return printHistoryJSON(lines)
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "WHEN\tEVENT\tPET\tSPECIES\tLEVEL\tID")
		for _, line := range lines {
			event := []string{string(line.Event)}
			if line.Other.ID != 0 {
				event = append(event, history.Counterpart(line), line.Other.Name)
			} else if history.Returnable(line) {
				event = append(event, "(can be returned)")
			}
			p, _ := sim.ReadPet(line.Document) // a damaged one still has the line's id
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t%s\n", line.At.UTC().Format(time.RFC3339), strings.Join(event, " "), p.Name, p.Kind.Species, p.Level, line.Pet)
		}
		return table.Flush()
	})
}

func printHistoryJSON(lines []store.HistoryLine) error {
	entries := make([]historyEntry, len(lines))
	for i, line := range lines {
		entries[i] = historyEntry{At: line.At.UTC(), Event: line.Event, Returnable: history.Returnable(line), Pet: line.Document}
		if line.Gone {
			entries[i].To = line.Other.Name
		} else {
			entries[i].From = line.Other.Name
		}
	}
	return json.NewEncoder(os.Stdout).Encode(entries)
}

type playerRestorePet struct {
	Name  string     `arg:"" help:"The account."`
	PetID game.PetID `arg:"" name:"pet-id" help:"The pet's id, from player history."`
}

func (c *playerRestorePet) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		line, err := history.Restore(ctx, db, a.Person(), c.PetID, 0)
		if err != nil {
			return err
		}
		recordDeed(ctx, db, audit.RestorePet, a, history.Label(line.PetNote))
		fmt.Printf("Sent %s back to %s by letter. If they are playing, it arrives within 10 seconds.\n", history.Label(line.PetNote), a.Name)
		return nil
	})
}
