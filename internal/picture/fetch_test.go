package picture

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

// watch asks for a file on every frame for a while, in simulated time.
func watch(s *Shelf[Picture], d time.Duration) (p *Picture, done bool) {
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		p, done = s.Get("file", time.Now())
		synctest.Wait()
	}
	return p, done
}

func TestAFailedFetchIsRetriedWithGrowingPauses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls, reachable := 0, false
		s := NewShelf(func(content.Hash) ([]byte, error) {
			if calls++; !reachable {
				return nil, errors.New("unreachable")
			}
			return []byte(svg(`<rect width="5" height="5"/>`)), nil
		}, Parse)
		if _, done := watch(s, 10*time.Second); done || calls < 3 || calls > 6 {
			t.Fatalf("after 10 s of failures: done %v with %d fetches, want a handful and not done", done, calls)
		}
		reachable, calls = true, 0
		if p, done := watch(s, time.Minute); p == nil || !done || calls != 1 {
			t.Errorf("once reachable: picture %v, done %v, %d fetches; want the picture from one fetch", p != nil, done, calls)
		}
	})
}

func TestABrokenFileIsFetchedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls := 0
		s := NewShelf(func(content.Hash) ([]byte, error) { calls++; return []byte("<svg"), nil }, Parse)
		if p, done := watch(s, time.Minute); p != nil || !done || calls != 1 {
			t.Errorf("picture %v, done %v, %d fetches; want none, done, from one fetch", p != nil, done, calls)
		}
	})
}
