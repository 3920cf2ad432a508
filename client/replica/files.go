package replica

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

// fetchSilence is how long a download may bring nothing. A slow one may take any time.
const fetchSilence = time.Minute

// Fetch downloads a content file, such as a picture, and checks it against its
// hash. It blocks, so a game loop calls it from another goroutine.
func (a Address) Fetch(ctx context.Context, hash content.Hash) ([]byte, error) {
	data, err := a.download(ctx, hash, false)
	// A browser keeps a damaged file for as long as a sound one, which would lock its player out.
	if errors.As(err, new(damagedError)) {
		data, err = a.download(ctx, hash, true)
	}
	if err != nil {
		return nil, fmt.Errorf("fetching %s: %w", a.file(hash), err)
	}
	return data, nil
}

// damagedError is a file, of so many bytes, that does not match its hash.
type damagedError int

func (size damagedError) Error() string {
	return fmt.Sprintf("the file arrived damaged: its %d bytes were cut short or changed on the way, perhaps by a proxy", int(size))
}

// download asks caches not to answer if afresh is set. Its errors are whole sentences, for rootCause.
func (a Address) download(ctx context.Context, hash content.Hash, afresh bool) ([]byte, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(fetchSilence, func() { cancel(context.DeadlineExceeded) })
	defer stalled.Stop()
	body, err := openURL(ctx, a.file(hash), afresh)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	defer body.Close()
	data, err := io.ReadAll(io.LimitReader(watchedReader{body, stalled}, content.MaxFileBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("the download was cut off after %d bytes: %s", len(data), rootCause(cmp.Or(context.Cause(ctx), err)))
	case len(data) > content.MaxFileBytes:
		return nil, fmt.Errorf("the file is larger than the %d MiB that this client takes", content.MaxFileBytes>>20)
	case content.HashOf(data) != hash:
		return nil, damagedError(len(data))
	}
	return data, nil
}

// watchedReader puts a timer off for as long as bytes arrive.
type watchedReader struct {
	io.Reader
	stalled *time.Timer
}

func (r watchedReader) Read(p []byte) (int, error) {
	r.stalled.Reset(fetchSilence)
	return r.Reader.Read(p)
}

func fetchJSON[T content.Public | content.Map](ctx context.Context, a Address, hash content.Hash) (*T, error) {
	return fetchAs(ctx, a, hash, func(data []byte) (*T, error) {
		value := new(T)
		return value, json.Unmarshal(data, value)
	})
}

func fetchAs[T any](ctx context.Context, a Address, hash content.Hash, read func([]byte) (*T, error)) (*T, error) {
	data, err := a.Fetch(ctx, hash)
	if err != nil {
		return nil, err
	}
	value, err := read(data)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", a.file(hash), err)
	}
	return value, nil
}

// mapHash names the form of a map that fetchMap takes. It is empty if the catalog has no such map.
func mapHash(catalog *content.Public, id content.MapID) content.Hash {
	return cmp.Or(catalog.CompactMaps[id], catalog.Maps[id])
}

// fetchMap takes a map's compact form, or from an older server its JSON.
func fetchMap(ctx context.Context, a Address, catalog *content.Public, id content.MapID) (*content.Map, error) {
	if hash, ok := catalog.CompactMaps[id]; ok {
		return fetchAs(ctx, a, hash, content.ReadCompactMap)
	}
	m, err := fetchJSON[content.Map](ctx, a, catalog.Maps[id])
	if err == nil {
		m.Reindex()
	}
	return m, err
}
