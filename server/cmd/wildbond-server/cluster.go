package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

type clusterCommands struct {
	Status clusterStatus `cmd:"" help:"List the nodes, with their players and maps."`
	Drain  clusterDrain  `cmd:"" help:"Have a node hand its maps and players to the others, and wait until it has."`
}

type clusterStatus struct {
	JSON bool `name:"json" help:"Print one JSON object."`
}

type nodeStatus struct {
	Name        string             `json:"name"`
	Players     int                `json:"players"`
	Zones       []store.ZoneReport `json:"zones"`
	Connections int                `json:"connections"`
	Version     string             `json:"version"`
	Draining    bool               `json:"draining"`
	Lapsed      bool               `json:"lapsed"`
}

func (n nodeStatus) state() string {
	switch {
	case n.Lapsed:
		return "lapsed"
	case n.Draining:
		return "draining"
	default:
		return "serving"
	}
}

func (c *clusterStatus) Run(home datadir.Home) error {
	ctx := context.Background()
	db, err := home.OpenCluster(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	nodes, err := db.Nodes(ctx)
	if err != nil {
		return err
	}
	all := []nodeStatus{}
	for _, n := range nodes {
		zones := append([]store.ZoneReport{}, n.Report.Zones...)
		all = append(all, nodeStatus{n.Name, n.Report.Players(), zones, n.Report.Connections, n.Version, n.Draining, n.Lapsed})
	}
	switch {
	case c.JSON:
		return json.NewEncoder(os.Stdout).Encode(struct {
			Nodes []nodeStatus `json:"nodes"`
		}{all})
	case len(all) == 0:
		_, err := fmt.Println("No node is running.")
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NODE\tSTATE\tVERSION\tCONNECTIONS\tPLAYERS\tMAPS")
	for _, n := range all {
		var zones []string
		for _, z := range n.Zones {
			zones = append(zones, fmt.Sprintf("%s %d (%d)", z.Map, z.Instance, z.Players))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%d\t%s\n", n.Name, n.state(), n.Version, n.Connections, n.Players, strings.Join(zones, ", "))
	}
	return table.Flush()
}

type clusterDrain struct {
	Name    string        `arg:"" help:"The node."`
	Timeout time.Duration `default:"1m" help:"How long to wait."`
}

const drainPoll = 100 * time.Millisecond

func (c *clusterDrain) Run(home datadir.Home) error {
	ctx := context.Background()
	db, err := home.OpenCluster(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	switch err := db.DrainUnlessLast(ctx, c.Name); {
	case errors.Is(err, store.ErrNotFound):
		return fmt.Errorf("there is no node %q (cluster status lists them)", c.Name)
	case errors.Is(err, store.ErrLastNode):
		return fmt.Errorf("%s was not drained: %w, so its players would have nowhere to go; start another first", c.Name, err)
	case err != nil:
		return err
	}
	return c.await(ctx, db)
}

// await believes only a report that the node has made since it was told, for an older one may be empty by chance.
func (c *clusterDrain) await(ctx context.Context, db *store.Postgres) error {
	for limit := time.Now().Add(c.Timeout); ; time.Sleep(drainPoll) {
		report, err := db.DrainReport(ctx, c.Name)
		switch {
		case errors.Is(err, store.ErrNotFound):
			fmt.Printf("%s has left the cluster.\n", c.Name)
			return nil
		case err != nil:
		case !report.Knowing:
			err = errors.New("it has not answered")
		case report.Connections > 0 || len(report.Zones) > 0:
			err = fmt.Errorf("connections left: %d, maps left: %d", report.Connections, len(report.Zones))
		default:
			fmt.Printf("%s is empty, and can be stopped.\n", c.Name)
			return nil
		}
		if time.Now().After(limit) {
			return fmt.Errorf("%s is still draining after %v: %w", c.Name, c.Timeout, err)
		}
	}
}
