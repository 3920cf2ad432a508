package social

import (
	"sync"

	"github.com/wildbond/wildbond/internal/airtime"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// WorldChat is the channel that everybody hears. Each node keeps the whole channel's
// budget, by charging it for the lines of the others too. It is safe for concurrent use.
type WorldChat struct {
	config Config
	lines  *bus.Topic[protocol.Line]

	// mu also gives every listener on this node the lines in one order.
	mu      sync.Mutex
	channel airtime.Channel
}

// NewWorldChat returns a channel that is calm.
func NewWorldChat(config Config) *WorldChat {
	w := &WorldChat{config: config}
	w.lines = bus.NewTopic(config.Bus, "world", func(_ bus.Node, line protocol.Line) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.charge(line) // its own node has allowed it
		config.Online.TellHere("", line)
	})
	return w
}

// Say is /world.
func (w *WorldChat) Say(from *session.Session, text string) error {
	if text == "" {
		return command.ErrUsage
	}
	line := protocol.Line{Voice: protocol.VoiceWorld, From: from.Account.Name, Text: text}
	w.mu.Lock()
	defer w.mu.Unlock()
	if wait := w.charge(line); wait > 0 {
		return notice.WorldChatBusy(wait)
	}
	w.config.Online.TellHere("", line)
	w.lines.Others(line)
	return nil
}

// charge needs mu.
func (w *WorldChat) charge(line protocol.Line) (waitSeconds int) {
	return w.channel.Take(line.From, line.Text, w.config.Catalog().World.Chat.WorldBytesPerSecond, w.config.Now())
}
