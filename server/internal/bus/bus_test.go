package bus_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
)

const silence = 3 * time.Second

// network joins buses in memory, and loses the packets that it is told to.
type network struct {
	t       *testing.T
	mu      sync.Mutex
	inboxes map[bus.Node]chan []byte
	loses   func(to bus.Node) bool
}

type port struct {
	*network
	self  bus.Node
	inbox chan []byte
}

func (p port) Send(to bus.Node, packet []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, node := range slices.Sorted(maps.Keys(p.inboxes)) {
		if node != p.self && (to == "" || to == node) && (p.loses == nil || !p.loses(node)) {
			p.inboxes[node] <- slices.Clone(packet)
		}
	}
}

func (p port) Receive(ctx context.Context) []byte {
	select {
	case packet := <-p.inbox:
		return packet
	case <-ctx.Done():
		return nil
	}
}

func (p port) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.inboxes, p.self)
}

func (n *network) lose(which func(to bus.Node) bool) {
	synctest.Wait()
	n.mu.Lock()
	defer n.mu.Unlock()
	n.loses = which
}

// node is a bus with one of everything.
type node struct {
	*bus.Bus
	table *bus.Table[int]
	files *bus.Topic[[]byte]
	upper *bus.Call[string, string]
	got   chan []byte
}

func (n *network) join(self bus.Node) *node {
	p := port{n, self, make(chan []byte, 1<<14)}
	n.mu.Lock()
	n.inboxes[self] = p.inbox
	n.mu.Unlock()
	b := bus.New(bus.Config{Self: self, Transport: p, Silence: silence, Missed: func() {}, Log: slog.New(slog.DiscardHandler)})
	joined := &node{Bus: b, table: bus.NewTable[int](b, "table", nil), upper: bus.NewCall(b, "upper", strings.ToUpper), got: make(chan []byte, 8)}
	joined.files = bus.NewTopic(b, "files", func(_ bus.Node, file []byte) { joined.got <- file })
	b.Start()
	n.t.Cleanup(b.Close)
	synctest.Wait()
	return joined
}

func (n *node) rows() map[string]int {
	rows := map[string]int{}
	for key, value := range n.table.All {
		rows[key] = *value
	}
	return rows
}

func onNetwork(t *testing.T, test func(*network)) {
	synctest.Test(t, func(t *testing.T) { test(&network{t: t, inboxes: map[bus.Node]chan []byte{}}) })
}

func TestTablesAgreeAgainAfterAnyLosses(t *testing.T) {
	for seed := range uint64(30) {
		onNetwork(t, func(n *network) {
			dice, losses := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 1))
			a, b, want := n.join("a"), n.join("b"), map[string]int{}
			// Losses that outlast the silence make the nodes forget each other too.
			share := []float64{0.05, 0.5, 0.95}[seed%3]
			n.lose(func(bus.Node) bool { return losses.Float64() < share })
			for i := range 200 {
				if key := strconv.Itoa(dice.IntN(20)); dice.IntN(3) == 0 {
					a.table.Delete(key)
					delete(want, key)
				} else {
					a.table.Set(key, i)
					want[key] = i
				}
				time.Sleep(time.Duration(dice.IntN(200)) * time.Millisecond)
			}
			n.lose(nil)
			late := n.join("late")
			time.Sleep(time.Second)
			if !maps.Equal(b.rows(), want) || !maps.Equal(late.rows(), want) {
				n.t.Errorf("seed %d: b has %v and a newcomer %v, want %v", seed, b.rows(), late.rows(), want)
			}
		})
	}
}

func TestANodesRowsGoWithItAndUncoverAnothers(t *testing.T) {
	onNetwork(t, func(n *network) {
		a, b, c := n.join("a"), n.join("b"), n.join("c")
		a.table.Set("ash", 1)
		synctest.Wait()
		b.table.Set("ash", 2)
		synctest.Wait()
		if value, from := c.table.Get("ash"); *value != 2 || from != "b" {
			n.t.Errorf("the row is %d from %s, want the later one", *value, from)
		}
		b.Close()
		synctest.Wait()
		if value, from := c.table.Get("ash"); *value != 1 || from != "a" {
			n.t.Errorf("the row is %d from %s after b has left", *value, from)
		}
		n.lose(func(bus.Node) bool { return true })
		time.Sleep(silence + time.Second)
		if c.table.Len() != 0 || len(c.Peers()) != 0 {
			n.t.Errorf("c still has %v from %v", c.rows(), c.Peers())
		}
	})
}

func TestALargeMessageArrivesWholeOrNotAtAll(t *testing.T) {
	onNetwork(t, func(n *network) {
		a, b := n.join("a"), n.join("b")
		file := make([]byte, 1_100_000)
		_, _ = rand.NewChaCha8([32]byte{}).Read(file)
		for lost := range 6 { // it has five parts
			sent := 0
			n.lose(func(to bus.Node) bool { sent++; return sent == lost+1 && to == "b" })
			a.files.To("b", file)
			n.lose(nil)
			time.Sleep(time.Second)
			if arrived := len(b.got) > 0; arrived != (lost == 5) || arrived && !bytes.Equal(<-b.got, file) {
				n.t.Errorf("with part %d lost, it has arrived: %t", lost, arrived)
			}
		}
	})
}

func TestACallIsAnsweredOrFailsSoon(t *testing.T) {
	onNetwork(t, func(n *network) {
		a := n.join("a")
		n.join("b")
		n.join("c")
		ctx, cancel := context.WithTimeout(n.t.Context(), time.Minute)
		defer cancel()
		if answers, err := a.upper.Gather(ctx, "hi"); err != nil || !slices.Equal(answers, []string{"HI", "HI"}) {
			n.t.Errorf("got %v, %v", answers, err)
		}
		n.lose(func(to bus.Node) bool { return to == "a" })
		for _, to := range []bus.Node{"b", "nobody"} {
			if _, err := a.upper.Ask(ctx, to, "hi"); !errors.Is(err, bus.ErrNoAnswer) || ctx.Err() != nil {
				n.t.Errorf("asking %s gave %v", to, err)
			}
		}
	})
}

func TestABadNATSAddressIsRefusedWithoutItsPassword(t *testing.T) {
	for _, address := range []string{
		"", "localhost:4222", "postgres://u:secret@db/x", "nats://u:secret%zz@host", "nats://u:1/secret@host", "nats://u:1?secret@host", "nats://u:1,secret@host",
	} {
		if err := bus.CheckURLs(address); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q gave %v", address, err)
		}
	}
	if err := bus.CheckURLs("nats://a, tls://u:secret@[::1]:4222/"); err != nil {
		t.Error(err)
	}
}
