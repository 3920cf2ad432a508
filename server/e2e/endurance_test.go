//go:build !race

package e2e

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// These tests measure the whole process, so they do not run beside others. The
// race detector would distort what they measure.

func serveAlone(t *testing.T) string {
	h := &host{t: t, data: t.TempDir()}
	h.serveWith(app.Config{})
	return h.address
}

func heapInUse() int {
	runtime.GC()
	runtime.GC() // pools empty on the second
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// enter logs in over a bare connection, and returns it and its token once it is in the world.
func enter(ctx context.Context, address string, logIn protocol.Message) (conn *ws.Conn, token string, err error) {
	if conn, err = ws.Dial(ctx, "ws://"+address+"/ws"); err != nil {
		return nil, "", err
	}
	for err = conn.Write(ctx, protocol.Encode(&protocol.Hello{Version: protocol.Version}, logIn)); err == nil; {
		var frame []byte
		frame, err = conn.Read(ctx, nil)
		messages, _ := protocol.Decode(frame) // none, if the read failed
		for _, message := range messages {
			switch m := message.(type) {
			case *protocol.Welcome:
				token = m.Token
			case *protocol.Refused:
				err = fmt.Errorf("refused: %s", m.Text)
			case *protocol.Enter:
				return conn, token, nil
			}
		}
	}
	conn.Abort()
	return nil, "", err
}

func newcomer(name string) protocol.Message {
	return &protocol.Register{Name: name, Password: password, Class: "mage"}
}

func TestAFloodASilentReaderAndAnIdleCrowdLeaveOthersTheirTicks(t *testing.T) {
	address, ctx := serveAlone(t), patient(t)
	ash := join(t, address, register("Ash"))
	before := heapInUse()

	deaf, _, err := enter(ctx, address, newcomer("Deaf"))
	must(t, err)
	defer deaf.Abort()
	first, token, err := enter(ctx, address, newcomer("Flood"))
	must(t, err)
	first.Abort()
	for range 500 {
		idle, err := ws.Dial(ctx, "ws://"+address+"/ws")
		must(t, err)
		defer idle.Abort()
	}

	// The flooder comes back each time that it is thrown out.
	flooding, stop := context.WithCancel(ctx)
	var flooder sync.WaitGroup
	floods := 0
	flooder.Go(func() {
		frame := protocol.Encode(slices.Repeat([]protocol.Message{&protocol.Say{Text: "/who"}}, 100)...)
		for flooding.Err() == nil {
			if conn, _, err := enter(flooding, address, &protocol.Resume{Token: token}); err == nil {
				for floods++; conn.Write(flooding, frame) == nil; {
				}
				conn.Abort()
			}
		}
	})

	ash.sync()
	start, tick := time.Now(), ash.Tick
	ash.pass(3 * motion.TicksPerSecond)
	rate, grown := (ash.Tick-tick)/time.Since(start).Seconds(), heapInUse()-before
	stop()
	flooder.Wait()

	t.Logf("%.1f ticks a second through %d floods; the heap of both sides grew by %d KiB", rate, floods, grown>>10)
	if rate < 18 || floods == 0 || grown > 64<<20 {
		t.Error("want 20 ticks a second, give or take a busy machine, and at most 64 MiB")
	}
}

func TestAThousandJoinsAndLeavesLeaveNothingBehind(t *testing.T) {
	const accounts, visits = 25, 40
	address, ctx := serveAlone(t), patient(t)
	tokens := make([]string, accounts)
	visit := func(times int) {
		var crowd errgroup.Group
		for i := range accounts {
			crowd.Go(func() error {
				for range times {
					logIn := newcomer(fmt.Sprint("Guest", i))
					if tokens[i] != "" {
						logIn = &protocol.Resume{Token: tokens[i]}
					}
					conn, token, err := enter(ctx, address, logIn)
					if err != nil {
						return err
					}
					conn.Abort()
					tokens[i] = token
				}
				return nil
			})
		}
		must(t, crowd.Wait())
	}
	// The database keeps a few idle connections, each with a goroutine at most.
	const spare = 4 * serversEach
	goroutines := runtime.NumGoroutine()
	settle := func() int {
		for runtime.NumGoroutine() > goroutines+spare {
			if time.Sleep(10 * time.Millisecond); ctx.Err() != nil {
				t.Fatalf("%d goroutines are left, of %d at the start", runtime.NumGoroutine(), goroutines)
			}
		}
		return heapInUse()
	}

	visit(2) // so that the accounts exist, and caches are full
	heap := settle()
	visit(visits)
	for end := time.Now().Add(10 * time.Second); settle()-heap > serversEach<<20; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("the heap grew by %d KiB", (settle()-heap)>>10)
		}
	}
	t.Logf("goroutines went from %d to %d, and the heap grew by %d KiB", goroutines, runtime.NumGoroutine(), (settle()-heap)>>10)
}
