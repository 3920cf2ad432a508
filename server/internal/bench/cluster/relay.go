package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/server/internal/bench/proc"
	"github.com/wildbond/wildbond/server/internal/bench/world"
	"github.com/wildbond/wildbond/server/internal/localcluster"
	"github.com/wildbond/wildbond/shared/motion"
)

// cost is what one run of the swarm used. CPU is in milliseconds a tick.
type cost struct {
	Name           string `json:"name"`
	Players        int    `json:"players"`
	Fight          bool   `json:"fight"`
	MapNode        figure `json:"map_node_cpu_ms_per_tick"`
	OtherNode      figure `json:"other_node_cpu_ms_per_tick"`
	NATS           figure `json:"nats_cpu_ms_per_tick"`
	Postgres       figure `json:"postgres_cpu_ms_per_tick"`
	NATSBytes      figure `json:"nats_bytes_per_player_per_s"`
	Transactions   figure `json:"postgres_transactions_per_player_per_s"`
	TicksPerSecond figure `json:"ticks_per_s"`
	Bytes          figure `json:"bytes_per_client_per_s"`
}

// relay connects the swarm to the node of its map and to another, in turn.
func (b *bench) relay(ctx context.Context) error {
	var ratios []figure
	for round := range b.rounds {
		nodesCPU := map[bool]figure{}
		// Each goes first in every other round, so that a drift favours neither.
		for _, relayed := range []bool{round%2 == 1, round%2 == 0} {
			err := b.onField(ctx, func(s stage) error {
				used, err := b.runSwarm(ctx, s, relayed)
				if err != nil {
					return err
				}
				nodesCPU[relayed] = used.MapNode + used.OtherNode
				return report(used)
			})
			if err != nil {
				return err
			}
		}
		ratios = append(ratios, nodesCPU[true]/nodesCPU[false])
	}
	return report(struct {
		Name   string   `json:"name"`
		Median figure   `json:"relayed_over_direct_cpu"`
		Rounds []figure `json:"rounds"`
	}{"relay", percentile(ratios, 0.5), ratios})
}

// onField calls play with two nodes on core 0, of which a has the map. The world is new, since a crowd scatters as it plays.
func (b *bench) onField(ctx context.Context, play func(stage) error) error {
	oneCore := []string{"GOMAXPROCS=1"}
	return b.onStage(ctx, b.field.Prepare, oneCore, func(s stage) error {
		if _, err := s.db.Place(ctx, world.FieldMap, 1, ""); err != nil {
			return err
		}
		other, err := s.Add("b")
		if err != nil {
			return err
		}
		other.Env = oneCore
		if err := other.Start(ctx); err != nil {
			return err
		}
		for _, n := range s.Nodes() {
			if err := proc.ID(n.Pid()).Pin(ctx, "0"); err != nil {
				return err
			}
		}
		return play(s)
	})
}

func (b *bench) runSwarm(ctx context.Context, s stage, relayed bool) (cost, error) {
	used, door, wantRelayed := cost{Name: "direct", Players: b.field.Players, Fight: b.field.Fight}, s.Node("a"), 0
	if relayed {
		used.Name, door, wantRelayed = "relayed", s.Node("b"), b.field.Players
	}
	args := []string{"swarm", "--server", door.Address(), "--players", fmt.Sprint(b.field.Players), "--seconds", fmt.Sprint(b.seconds)}
	if b.field.Fight {
		args = append(args, "--attack", "brute")
	}
	stats, err := pgx.Connect(ctx, door.Database)
	if err != nil {
		return used, err
	}
	defer stats.Close(ctx)
	swarm, err := proc.Start(ctx, fmt.Sprint(min(1, runtime.NumCPU()-1)), "bin/wildbond-bot", args...)
	if err != nil {
		return used, err
	}
	defer swarm.Stop()
	if _, err := swarm.Line(); err != nil { // the window opens
		return used, err
	}
	metrics, err := proc.Fetch("http://" + door.Address() + "/metrics")
	if got := int(proc.NumberAfter(string(metrics), "\nwildbond_relayed_players", 0)); err != nil || got != wantRelayed {
		return used, errors.Join(err, fmt.Errorf("%d players are relayed, and %d should be", got, wantRelayed))
	}
	var profiles errgroup.Group
	for _, n := range s.Nodes() {
		profiles.Go(func() error { return b.saveProfile(n, used.Name) })
	}

	before, beforeErr := b.read(ctx, s, stats)
	line, swarmErr := swarm.Line()
	after, afterErr := b.read(ctx, s, stats)
	if err := errors.Join(beforeErr, swarmErr, afterErr, profiles.Wait()); err != nil {
		return used, err
	}
	window := after.at.Sub(before.at)
	ticks, playerSeconds := float64(window)/float64(motion.Tick), window.Seconds()*float64(b.field.Players)
	used.MapNode, used.OtherNode = figure((after.mapNode-before.mapNode)/ticks), figure((after.otherNode-before.otherNode)/ticks)
	used.NATS, used.Postgres = figure((after.nats-before.nats)/ticks), figure((after.postgres-before.postgres)/ticks)
	used.NATSBytes = figure((after.natsBytes - before.natsBytes) / playerSeconds)
	used.Transactions = figure((after.transactions - before.transactions) / playerSeconds)
	// The swarm's line has the last two fields.
	return used, json.Unmarshal([]byte(line), &used)
}

// reading is the running totals at one moment. CPU is in milliseconds.
type reading struct {
	at                                                          time.Time
	mapNode, otherNode, nats, postgres, natsBytes, transactions float64
}

func (b *bench) read(ctx context.Context, s stage, stats *pgx.Conn) (reading, error) {
	nats := proc.ID(b.NATS.Pid())
	r := reading{
		at: time.Now(), mapNode: proc.ID(s.Node("a").Pid()).CPUMillis(), otherNode: proc.ID(s.Node("b").Pid()).CPUMillis(),
		nats: nats.CPUMillis(), natsBytes: nats.BytesRead(), postgres: proc.ID(b.Postgres.Pid()).FamilyCPUMillis(),
	}
	err := stats.QueryRow(ctx, `SELECT (xact_commit + xact_rollback)::float8 FROM pg_stat_database WHERE datname = current_database()`).Scan(&r.transactions)
	return r, err
}

func (b *bench) saveProfile(n *localcluster.Node, run string) error {
	if b.profile == "" {
		return nil
	}
	profile, err := proc.Fetch(fmt.Sprintf("http://%s/debug/pprof/profile?seconds=%d", n.Address(), b.seconds))
	if err != nil {
		return err
	}
	return os.WriteFile(fmt.Sprintf("%s-%s-%s.pprof", b.profile, run, n.Name), profile, 0o600)
}
