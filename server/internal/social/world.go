package social

import (
	"sync"
	"time"

	"github.com/wildbond/wildbond/internal/airtime"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// WorldChat is the channel that everybody hears. It is safe for concurrent use.
type WorldChat struct {
	Online  *Presence
	Catalog func() *content.Catalog
	Now     func() time.Time

	// mu also gives every listener the lines in one order.
	mu      sync.Mutex
	channel airtime.Channel
}

// Say is /world.
func (w *WorldChat) Say(from *session.Session, text string) error {
	if text == "" {
		return command.ErrUsage
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if wait := w.channel.Take(from.Account.Key, text, w.Catalog().World.Chat.WorldBytesPerSecond, w.Now()); wait > 0 {
		return notice.WorldChatBusy(wait)
	}
	w.Online.Tell("", protocol.Line{Voice: protocol.VoiceWorld, From: from.Account.Name, Text: text})
	return nil
}
