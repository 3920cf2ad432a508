package sound

import (
	"context"
	"log/slog"
	"sync/atomic"

	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
	"github.com/wildbond/wildbond/shared/content"
)

// replacement is a world's own recording of an effect.
type replacement struct {
	file   content.Hash
	cancel context.CancelFunc
	// clip is nil until it has arrived, and for good if it cannot be decoded.
	clip atomic.Pointer[clip]
}

// replacements are by effect, and nil where the built-in one plays.
type replacements [synth.Effects]*replacement

// follow fetches those of sounds that are new, and forgets those that it lacks.
func (all *replacements) follow(sounds map[content.SoundID]content.Hash, fetch retry.Fetcher) {
	for effect, was := range all {
		file := sounds[synth.Effect(effect).ID()]
		if was != nil && was.file != file {
			was.cancel()
			all[effect] = nil
		}
		if all[effect] == nil && file != "" {
			ctx, cancel := context.WithCancel(context.Background())
			all[effect] = &replacement{file: file, cancel: cancel}
			go all[effect].load(ctx, fetch)
		}
	}
}

func (r *replacement) load(ctx context.Context, fetch retry.Fetcher) {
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

// ready returns nil unless the effect's replacement can be played.
func (all *replacements) ready(effect synth.Effect) *clip {
	if all[effect] == nil {
		return nil
	}
	return all[effect].clip.Load()
}
