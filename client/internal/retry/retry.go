// Package retry fetches files that the game can do without until they come.
package retry

import (
	"context"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

const firstPause, longestPause = 500 * time.Millisecond, 30 * time.Second

// Fetcher downloads a content file.
type Fetcher func(context.Context, content.Hash) ([]byte, error)

// Get tries until the file comes, with a growing pause. It returns false only once ctx has ended.
func (fetch Fetcher) Get(ctx context.Context, hash content.Hash) ([]byte, bool) {
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		if data, err := fetch(ctx, hash); err == nil {
			return data, ctx.Err() == nil
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, false
		}
	}
}
