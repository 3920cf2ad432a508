// Command bench measures bin/wildbond-server on core 0 under bin/wildbond-bot
// swarm on core 1, over loopback. It needs Linux and taskset, and ends with one
// line of JSON.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/server/internal/bench/proc"
	"github.com/wildbond/wildbond/server/internal/bench/world"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/motion"
)

type load struct {
	players, mobs, side, seconds int
	cores                        int
	fight, roam, plain, tls      bool
	profile                      string
}

func main() {
	var l load
	flag.IntVar(&l.players, "players", 500, "players, each with a pet")
	flag.IntVar(&l.mobs, "mobs", 5000, "mobs")
	flag.IntVar(&l.side, "side", world.MeadowSide, "the side of the map, in blocks")
	flag.IntVar(&l.seconds, "seconds", 10, "how long to measure")
	flag.BoolVar(&l.fight, "fight", false, "everybody fights instead of wandering")
	flag.BoolVar(&l.roam, "roam", false, "fighters walk, stop and turn as people do")
	flag.BoolVar(&l.plain, "plain", false, "the players take the first release's messages")
	flag.BoolVar(&l.tls, "tls", false, "the server speaks TLS")
	flag.IntVar(&l.cores, "cores", 1, "the server's cores, from core 0 on")
	flag.StringVar(&l.profile, "profile", "", "a file for the server's CPU profile")
	logIns := flag.Bool("logins", false, "measure the players all registering at once, in the bundled world")
	flag.Parse()
	run := l.run
	if *logIns {
		run = l.runLogIns
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (l load) run() error {
	if min(l.players, l.mobs, l.side, l.seconds, l.cores) < 1 {
		return errors.New("players, mobs, side, seconds and cores are all at least 1")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, time.Duration(l.seconds+60+l.players/2)*time.Second)
	defer cancel()
	data, err := os.MkdirTemp("", "wildbond-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	field := world.Field{Players: l.players, Mobs: l.mobs, Side: l.side, Fight: l.fight}
	if err := field.Prepare(ctx, datadir.Home{Data: datadir.Dir(data)}); err != nil {
		return err
	}

	serve := []string{"--data", data, "serve", "--listen", "127.0.0.1:0", fmt.Sprint("--pprof=", l.profile != "")}
	if l.tls {
		pem, err := trustedCertificate(data)
		if err != nil {
			return err
		}
		serve = append(serve, "--tls-cert", pem, "--tls-key", pem)
	}
	server, err := proc.Start(ctx, fmt.Sprint("0-", l.cores-1), "bin/wildbond-server", serve...)
	if err != nil {
		return err
	}
	defer server.Stop()
	line, err := server.Line()
	if err != nil {
		return err
	}
	url := regexp.MustCompile(`https?://[\d.:]+`).FindString(line)
	args := []string{"swarm", "--server", url, "--players", fmt.Sprint(l.players), "--seconds", fmt.Sprint(l.seconds)}
	if l.fight {
		args = append(args, "--attack", "brute", fmt.Sprint("--roam=", l.roam))
	}
	if l.plain {
		args = append(args, "--plain")
	}
	// With no core to spare, the swarm shares the server's last.
	swarm, err := proc.Start(ctx, fmt.Sprint(min(l.cores, runtime.NumCPU()-1)), "bin/wildbond-bot", args...)
	if err != nil {
		return err
	}
	defer swarm.Stop()
	if _, err := swarm.Line(); err != nil { // the window opens
		return err
	}
	var jobs errgroup.Group
	jobs.Go(func() error { return l.reportTicks(url) })
	if l.profile != "" {
		jobs.Go(func() error { return l.saveProfile(url) })
	}
	return errors.Join(l.measure(server, swarm), jobs.Wait())
}

// reportTicks prints how long the map's ticks take in the window, by the wall clock.
func (l load) reportTicks(url string) error {
	var sum, count [2]float64
	for i, wait := range [...]time.Duration{0, time.Duration(l.seconds)*time.Second - time.Second/2} {
		time.Sleep(wait)
		text, err := proc.Fetch(url + "/metrics")
		if err != nil {
			return err
		}
		sum[i], count[i] = proc.NumberAfter(string(text), `wildbond_tick_seconds_sum{map="field"}`, 0), proc.NumberAfter(string(text), `wildbond_tick_seconds_count{map="field"}`, 0)
	}
	fmt.Fprintf(os.Stderr, "a tick with its views took %.2f ms\n", 1000*(sum[1]-sum[0])/(count[1]-count[0]))
	return nil
}

func (l load) saveProfile(url string) error {
	profile, err := proc.Fetch(fmt.Sprintf("%s/debug/pprof/profile?seconds=%d", url, l.seconds))
	if err != nil {
		return err
	}
	return os.WriteFile(l.profile, profile, 0o600)
}

func (l load) measure(server, swarm *proc.Pinned) error {
	opened, serverWas, swarmWas := time.Now(), server.CPUMillis(), swarm.CPUMillis()
	line, err := swarm.Line()
	if err != nil {
		return err
	}
	window, spent, rss := time.Since(opened), server.CPUMillis()-serverWas, server.Megabytes("VmRSS")
	var seen struct {
		Ticks float64 `json:"ticks_per_s"`
		Bytes float64 `json:"bytes_per_client_per_s"`
	}
	if err := json.Unmarshal([]byte(line), &seen); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "the swarm used %.0f%% of its core, and saw %s\n", (swarm.CPUMillis()-swarmWas)/window.Seconds()/10, line)
	fmt.Printf(`{"name":"wildbond","players":%d,"mobs":%d,"server_cpu_ms_per_tick":%.2f,"ticks_per_s":%.2f,"bytes_per_client_per_s":%.0f,"rss_mb":%.1f}`+"\n",
		l.players, l.mobs, spent/(float64(window)/float64(motion.Tick)), seen.Ticks, seen.Bytes, rss)
	return nil
}
