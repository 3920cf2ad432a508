package replica

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

const (
	maxFileBytes = 64 << 20
	fetchTimeout = time.Minute
)

// Fetch downloads a content file, such as a picture, and checks it against its
// hash. It blocks, so a game loop calls it from another goroutine.
func (a Address) Fetch(ctx context.Context, hash content.Hash) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	data, err := download(ctx, a.file(hash))
	if err != nil {
		return nil, fmt.Errorf("fetching %s: %w", a.file(hash), err)
	}
	if content.HashOf(data) != hash {
		return nil, fmt.Errorf("fetching %s: the file does not match its hash", a.file(hash))
	}
	return data, nil
}

func fetchJSON[T content.Public | content.Map](ctx context.Context, a Address, hash content.Hash) (*T, error) {
	data, err := a.Fetch(ctx, hash)
	if err != nil {
		return nil, err
	}
	value := new(T)
	if err := json.Unmarshal(data, value); err != nil {
		return nil, fmt.Errorf("reading %s: %w", a.file(hash), err)
	}
	return value, nil
}
