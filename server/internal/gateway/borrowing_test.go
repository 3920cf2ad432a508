package gateway

import (
	"context"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/shared/content"
)

// wire joins two buses in memory.
type wire struct {
	in, out chan []byte
	sent    *atomic.Int64
}

func (w wire) Send(_ bus.Node, packet []byte) {
	w.sent.Add(1)
	w.out <- packet
}

func (w wire) Receive(ctx context.Context) []byte {
	select {
	case packet := <-w.in:
		return packet
	case <-ctx.Done():
		return nil
	}
}

func (wire) Close() {}

// neighbours returns the borrower of an empty node beside one that has some files, and counts the packets that it sends.
func neighbours(t *testing.T, files folder) (*borrower, *atomic.Int64) {
	there, back, sent := make(chan []byte, 1000), make(chan []byte, 1000), new(atomic.Int64)
	log := slog.New(slog.DiscardHandler)
	start := func(name bus.Node, w wire, files folder) *Gateway {
		g := &Gateway{Config: Config{Log: log}, site: &site{}}
		g.shelf.Store(&shelf{number: 1, editions: []edition{{files: files}}})
		b := bus.New(bus.Config{Self: name, Transport: w, Silence: time.Hour, Log: log})
		g.ShareFiles(b)
		b.Start()
		t.Cleanup(b.Close)
		return g
	}
	start("lender", wire{there, back, new(atomic.Int64)}, files)
	g := start("borrower", wire{back, there, sent}, nil)
	synctest.Wait()
	sent.Store(0)
	t.Cleanup(func() { time.Sleep(2 * surveyGap) })
	return g.borrower, sent
}

func TestMadeUpNamesCostFewMessagesAndKeepNoFileWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		picture := []byte("<svg/>")
		wanted := fileName{Name: string(content.HashOf(picture))}
		b, sent := neighbours(t, folder{wanted.Name: {mediaType: "image/svg+xml", plain: picture}})
		var asking sync.WaitGroup
		for i := range 1000 {
			name := fileName{Name: strconv.Itoa(i)}
			if i%100 == 0 {
				name = wanted
			}
			asking.Go(func() {
				time.Sleep(time.Duration(i/10) * time.Millisecond)
				start := time.Now()
				if found := b.find(t.Context(), name); (found != nil) != (name == wanted) || time.Since(start) > surveyGap {
					t.Errorf("%s gave %v after %v", name.Name, found, time.Since(start))
				}
			})
		}
		asking.Wait()
		if most := int64(100*time.Millisecond/surveyGap) + 2; sent.Load() > most {
			t.Errorf("%d packets, want at most %d", sent.Load(), most)
		}
	})
}

func TestAFileThatIsNotWhatItsNameSaysIsNotPassedOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		plain, packed := string(content.HashOf([]byte("one"))), string(content.HashOf([]byte("two")))
		b, _ := neighbours(t, folder{
			plain: {mediaType: "image/svg+xml", plain: []byte("other")}, packed: packedOnly("image/svg+xml", make([]byte, 1000)),
		})
		for _, name := range []string{plain, packed} {
			testutil.Equal(t, b.find(t.Context(), fileName{Name: name}) == nil, true)
		}
	})
}
