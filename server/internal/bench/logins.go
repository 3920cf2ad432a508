package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/server/internal/bench/proc"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// runLogIns has all the players register at once, while one who is already in
// times the ticks. Then they all hang up and return at once with their tokens.
// Any refusal ends the run.
func (l load) runLogIns() error {
	if l.players < 1 {
		return errors.New("players is at least 1")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, time.Duration(60+l.players/2)*time.Second)
	defer cancel()
	data, err := os.MkdirTemp("", "wildbond-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	server, url, err := l.serve(ctx, data)
	if err != nil {
		return err
	}
	defer server.Stop()

	registrations := make([]protocol.Message, l.players+1)
	for i := range registrations {
		registrations[i] = &protocol.Register{Name: fmt.Sprint("Rush", i), Password: "rush", Class: formula.Warrior}
	}
	resident, err := arrive(ctx, url, registrations[0])
	if err != nil {
		return err
	}
	var background errgroup.Group
	if l.profile != "" {
		background.Go(func() error { return l.saveProfile(url) })
	}
	gaps := resident.timeTicks()
	newcomers, err := rush(ctx, url, registrations[1:])
	if err != nil {
		return err
	}
	report("registrations", newcomers, gaps(), server)

	var tokens []protocol.Message
	for _, newcomer := range newcomers {
		newcomer.conn.Abort()
		tokens = append(tokens, &protocol.Resume{Token: newcomer.token})
	}
	returners, err := rush(ctx, url, tokens)
	if err != nil {
		return err
	}
	report("tokens", returners, gaps(), server)
	return background.Wait()
}

// arrival is a player who has reached the world.
type arrival struct {
	conn   *ws.Conn
	token  string
	waited time.Duration
	// promised is the whole wait as the server first guessed it, or 0.
	promised time.Duration
}

// rush returns once everybody is in. They stay, and read what they are sent.
func rush(ctx context.Context, url string, logIns []protocol.Message) ([]*arrival, error) {
	arrivals := make([]*arrival, len(logIns))
	all, ctx := errgroup.WithContext(ctx)
	for i, logIn := range logIns {
		all.Go(func() (err error) {
			if arrivals[i], err = arrive(ctx, url, logIn); err == nil {
				go arrivals[i].listen(func() {})
			}
			return err
		})
	}
	return arrivals, all.Wait()
}

func arrive(ctx context.Context, url string, logIn protocol.Message) (*arrival, error) {
	began := time.Now()
	conn, err := ws.Dial(ctx, "ws"+strings.TrimPrefix(url, "http")+"/ws")
	if err != nil {
		return nil, err
	}
	a := &arrival{conn: conn}
	err = conn.Write(ctx, protocol.Encode(&protocol.Hello{Version: protocol.Version}, logIn))
	for err == nil && a.waited == 0 {
		err = a.readAnswers(ctx, began)
	}
	return a, err
}

func (a *arrival) readAnswers(ctx context.Context, began time.Time) error {
	frame, err := a.conn.Read(ctx, nil)
	if err != nil {
		return err
	}
	messages, err := protocol.Decode(frame)
	for _, m := range messages {
		switch m := m.(type) {
		case *protocol.Queued:
			if a.promised == 0 {
				a.promised = time.Since(began) + time.Duration(m.Seconds)*time.Second
			}
		case *protocol.Welcome:
			a.token = m.Token
		case *protocol.Enter:
			a.waited = time.Since(began)
		case *protocol.Refused:
			return fmt.Errorf("a log-in was refused: %s", m.Text)
		case *protocol.Goodbye:
			return fmt.Errorf("a log-in was ended: %s", m.Text)
		}
	}
	return err
}

// listen calls heard for each frame until the connection ends.
func (a *arrival) listen(heard func()) {
	for frame, err := a.conn.Read(context.Background(), nil); err == nil; frame, err = a.conn.Read(context.Background(), frame) {
		heard()
	}
}

// timeTicks returns a function that gives the times between the frames since its last call.
func (a *arrival) timeTicks() (take func() []time.Duration) {
	var (
		mu   sync.Mutex
		gaps []time.Duration
		last = time.Now()
	)
	lap := func() {
		gaps = append(gaps, time.Since(last))
		last = time.Now()
	}
	go a.listen(func() {
		mu.Lock()
		defer mu.Unlock()
		lap()
	})
	return func() (taken []time.Duration) {
		mu.Lock()
		defer mu.Unlock()
		lap()
		taken, gaps = gaps, nil
		return taken
	}
}

func report(name string, arrivals []*arrival, gaps []time.Duration, server *proc.Pinned) {
	last := slices.MaxFunc(arrivals, func(a, b *arrival) int { return int(a.waited - b.waited) })
	var watched time.Duration
	for _, gap := range gaps {
		watched += gap
	}
	slices.Sort(gaps)
	fmt.Printf(`{"name":%q,"players":%d,"last_wait_s":%.1f,"last_first_guess_s":%.0f,"logins_per_s":%.1f,`+
		`"ticks_per_s":%.1f,"tick_gap_p99_ms":%d,"tick_gap_max_ms":%d,"peak_rss_mb":%.0f}`+"\n",
		name, len(arrivals), last.waited.Seconds(), last.promised.Seconds(), float64(len(arrivals))/last.waited.Seconds(),
		float64(len(gaps)-1)/watched.Seconds(), gaps[len(gaps)*99/100].Milliseconds(), gaps[len(gaps)-1].Milliseconds(),
		server.Megabytes("VmHWM"))
}

// serve starts the server on core 0, and returns its address too.
func (l load) serve(ctx context.Context, data string) (server *proc.Pinned, url string, err error) {
	server, err = proc.Start(ctx, "0", "bin/wildbond-server", "--data", data, "serve", "--listen", "127.0.0.1:0", fmt.Sprint("--pprof=", l.profile != ""))
	if err != nil {
		return nil, "", err
	}
	line, err := server.Line()
	return server, regexp.MustCompile(`http://[\d.:]+`).FindString(line), err
}
