// Command cluster measures nodes of bin/wildbond-server on a throw-away PostgreSQL and
// NATS, over loopback. It needs Linux and taskset, and prints a line of JSON for each part.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/bench/world"
	"github.com/wildbond/wildbond/server/internal/services"
)

// partTime ends a part that hangs.
const partTime = 20 * time.Minute

// bench is the settings, and the services that all parts share.
type bench struct {
	services.Both
	// field, seconds and profile are the relay part's.
	field   world.Field
	seconds int
	profile string
	// rounds is how many upgrades, kills, or pairs of relay runs there are.
	rounds int
}

var parts = map[string]func(*bench, context.Context) error{
	"handover": (*bench).handover, "upgrade": (*bench).upgrade, "kill": (*bench).kill, "relay": (*bench).relay,
}

func main() {
	var b bench
	names := flag.String("parts", "handover,upgrade,kill,relay", "what to measure")
	flag.IntVar(&b.rounds, "rounds", 5, "upgrades, kills, and pairs of relay runs")
	flag.IntVar(&b.field.Players, "players", 500, "relay: players, each with a pet")
	flag.IntVar(&b.field.Mobs, "mobs", 5000, "relay: mobs")
	flag.IntVar(&b.field.Side, "side", world.MeadowSide, "relay: the side of the map, in blocks")
	flag.BoolVar(&b.field.Fight, "fight", false, "relay: everybody fights instead of wandering")
	flag.IntVar(&b.seconds, "seconds", 25, "relay: how long each run is measured")
	flag.StringVar(&b.profile, "profile", "", "relay: the start of the names of files for the nodes' CPU profiles")
	flag.Parse()
	if err := b.run(strings.Split(*names, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "bench-cluster:", err)
		os.Exit(1)
	}
}

func (b *bench) run(names []string) (err error) {
	if min(b.rounds, b.field.Players, b.field.Mobs, b.field.Side, b.seconds) < 1 {
		return errors.New("rounds, players, mobs, side and seconds are all at least 1")
	}
	if i := slices.IndexFunc(names, func(name string) bool { return parts[name] == nil }); i >= 0 {
		return fmt.Errorf("%q is no part; they are handover, upgrade, kill and relay", names[i])
	}
	ctx, stop := shutdown.Context()
	defer stop()
	if b.Both, err = services.StartBoth(ctx); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.Stop()) }()
	for _, name := range names {
		ctx, cancel := context.WithTimeout(ctx, partTime+time.Duration(2*b.rounds*b.seconds)*time.Second)
		err := parts[name](b, ctx)
		if cancel(); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func report[R any](result R) error { return json.NewEncoder(os.Stdout).Encode(result) }

// figure is a number that is printed to three decimal places.
type figure float64

func (f figure) MarshalJSON() ([]byte, error) {
	return json.Marshal(math.Round(float64(f)*1000) / 1000)
}

// percentile returns the least value that a share of them do not exceed.
func percentile(values []figure, share float64) figure {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(share*float64(len(values))))-1]
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
