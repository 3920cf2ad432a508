// Command launchday opens bin/wildbond-server's bundled world, on loopback, to a
// crowd who all register at once and go for their first goat. It ends with one
// line of JSON, and fails unless 95% have a goat within three minutes.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/newcomer"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
)

const (
	limit       = 3 * time.Minute
	targetShare = 0.95
)

// result counts its times in seconds from when everybody connected. One that was never reached is null.
type result struct {
	Players   int      `json:"players"`
	AllIn     *float64 `json:"all_in_s"`
	WithGoat  int      `json:"with_goat"`
	Half      *float64 `json:"half_have_goat_s"`
	Most      *float64 `json:"95_percent_have_goat_s"`
	All       *float64 `json:"all_have_goat_s"`
	Instances int      `json:"instances"`
	// ChatLines is the mean of what each read until they had a goat, without blows.
	ChatLines float64 `json:"chat_lines_each"`
	ServerCPU float64 `json:"server_cpu_s"`
}

func main() {
	players := flag.Int("players", 200, "newcomers")
	flag.Parse()
	if err := run(*players); err != nil {
		fmt.Fprintln(os.Stderr, "launch-day:", err)
		os.Exit(1)
	}
}

func run(players int) error {
	if players < 1 {
		return errors.New("players is at least 1")
	}
	ctx, stop := shutdown.Context()
	defer stop()
	data, err := os.MkdirTemp("", "wildbond-launch-day")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)

	server := exec.Command("bin/wildbond-server", "--data", data, "serve", "--listen", "127.0.0.1:0")
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	line, _ := bufio.NewReader(out).ReadString('\n') // with no line, there is no address
	r, err := launch(ctx, regexp.MustCompile(`http://[\d.:]+`).FindString(line), players)
	_ = server.Process.Kill() // it may have ended already
	_ = server.Wait()
	if err != nil {
		return err
	}
	r.ServerCPU = *seconds(server.ProcessState.UserTime()+server.ProcessState.SystemTime(), true)
	if err := json.NewEncoder(os.Stdout).Encode(r); err != nil {
		return err
	}
	if r.Most == nil {
		return fmt.Errorf("only %d of %d had a goat within %v", r.WithGoat, players, limit)
	}
	return nil
}

// launch plays until everybody has a goat, or the limit.
func launch(ctx context.Context, url string, players int) (result, error) {
	if url == "" {
		return result{}, errors.New("the server did not start")
	}
	address, err := replica.ParseAddress(url)
	if err != nil {
		return result{}, err
	}
	opened, classes, r := time.Now(), formula.PlayerClasses(), result{Players: players}
	crowd := make([]*newcomer.Newcomer, players)
	for i := range crowd {
		credentials := replica.Credentials{Name: fmt.Sprint("New", i+1), Password: "launch day", Register: true, Class: classes[i%len(classes)]}
		crowd[i] = newcomer.New(replica.Connect(address, credentials), uint64(i))
		defer crowd[i].Client.Close()
	}

	ticker := time.NewTicker(motion.Tick)
	defer ticker.Stop()
	for now := opened; r.All == nil && now.Sub(opened) < limit; now = <-ticker.C {
		playing, err := step(crowd, now)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return r, err
		}
		if r.AllIn == nil {
			r.AllIn = seconds(now.Sub(opened), playing == players)
		}
		r.All = seconds(newcomer.TimeFor(crowd, 1, opened))
	}
	r.Half, r.Most = seconds(newcomer.TimeFor(crowd, 0.5, opened)), seconds(newcomer.TimeFor(crowd, targetShare, opened))
	lines := 0
	for _, n := range crowd {
		if !n.TamedAt.IsZero() {
			r.WithGoat++
		}
		r.Instances, lines = max(r.Instances, n.World.Instances.Current), lines+len(n.Lines)
	}
	r.ChatLines = float64(lines) / float64(players)
	return r, nil
}

// step counts those who are in the world. It fails if anybody has been turned away.
func step(crowd []*newcomer.Newcomer, now time.Time) (playing int, err error) {
	for i, n := range crowd {
		switch session := n.Client.Session(); session.Phase {
		case replica.Ended:
			return 0, fmt.Errorf("newcomer %d: %s", i+1, session.Problem)
		case replica.Playing:
			playing++
		}
		n.Step(now)
	}
	return playing, nil
}

func seconds(d time.Duration, reached bool) *float64 {
	if !reached {
		return nil
	}
	return new(d.Round(100 * time.Millisecond).Seconds())
}
