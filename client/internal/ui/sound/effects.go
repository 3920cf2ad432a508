package sound

import (
	"context"
	"log/slog"
	"sync/atomic"

	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/shared/content"
)

// recording is one of a world's own sounds.
type recording struct {
	file   content.Hash
	cancel context.CancelFunc
	// clip is nil until it has arrived, and for good if it cannot be decoded.
	clip atomic.Pointer[clip]
}

// recordings are by id. An effect with none plays as it is built in.
type recordings map[content.SoundID]*recording

// follow fetches those of sounds that are new, and forgets those that it lacks.
func (all recordings) follow(sounds map[content.SoundID]content.Hash, fetch retry.Fetcher) {
	for id, was := range all {
		if was.file != sounds[id] {
			was.cancel()
			delete(all, id)
		}
	}
	for id, file := range sounds {
		if all[id] == nil {
			ctx, cancel := context.WithCancel(context.Background())
			all[id] = &recording{file: file, cancel: cancel}
			go all[id].load(ctx, fetch)
		}
	}
}

func (r *recording) load(ctx context.Context, fetch retry.Fetcher) {
	data, ok := fetch.Get(ctx, r.file)
	if !ok {
		return
	}
	if decoded, err := decodeClip(data); err != nil {
		slog.Warn("a sound cannot be played", "hash", r.file, "cause", err)
	} else {
		r.clip.Store(decoded)
	}
}

// ready returns nil unless a recording can be played.
func (all recordings) ready(id content.SoundID) *clip {
	if all[id] == nil {
		return nil
	}
	return all[id].clip.Load()
}
