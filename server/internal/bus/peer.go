package bus

import (
	"github.com/vmihailenco/msgpack/v5"
)

// peer is another node that has been heard from lately.
type peer struct {
	// quiet counts this node's heartbeats since then. A clock would make a node
	// that has been frozen give up on those whose messages it has yet to read.
	quiet int
	// toAll and toUs are the numbers of its last packets of each kind, and 0 before the first.
	toAll, toUs uint64
	// partial is a message of which parts have come.
	partial []byte
	parts   int
}

func (b *Bus) receive(data []byte) {
	p := packet{Data: b.read[:0]}
	if err := msgpack.Unmarshal(data, &p); err != nil || p.From == everybody {
		b.config.Log.Warn("something that is no Wildbond node is publishing on this world's NATS subjects")
		return
	}
	b.read = p.Data
	b.dispatching.Lock()
	defer b.dispatching.Unlock()
	if p.Leaving {
		b.forget(p.From)
		return
	}
	from := b.meet(&p)
	if p.Topic == "" || p.Part != from.parts {
		return
	}
	if p.Part > 0 || p.More {
		from.partial, from.parts = append(from.partial, p.Data...), from.parts+1
		if p.More {
			return
		}
		p.Data, from.partial, from.parts = from.partial, nil, 0
	}
	// A topic with no handler is a newer release's.
	if handle := b.handlers[p.Topic]; handle != nil {
		if err := handle(p.From, p.Data); err != nil {
			b.config.Log.Error("a message from another node is unreadable", "node", p.From, "topic", p.Topic, "error", err)
			b.tell(p.From, true)
		}
	}
}

// meet needs dispatching. It returns a packet's sender, and first tells the watchers if that is new or has been missed.
func (b *Bus) meet(p *packet) *peer {
	from := b.peers[p.From]
	isNew := from == nil
	if isNew {
		from = &peer{}
		b.mu.Lock()
		b.peers[p.From] = from
		b.mu.Unlock()
	}
	last := &from.toAll
	if p.To != everybody {
		last = &from.toUs
	}
	// What went to everybody before this node listened is made up for by being new.
	missed := p.Number != *last+1 && (*last > 0 || p.To != everybody)
	*last, from.quiet = p.Number, 0
	if sent, listed := p.Sent[b.Self()]; listed && sent != from.toUs {
		missed, from.toUs = true, sent
	}
	if missed && !isNew {
		b.config.Missed()
		b.config.Log.Warn("messages from another node were lost; catching up", "node", p.From)
	}
	if missed || isNew {
		from.partial, from.parts = nil, 0
		b.tell(p.From, true)
	}
	return from
}

func (b *Bus) forgetSilent() {
	b.dispatching.Lock()
	defer b.dispatching.Unlock()
	for node, p := range b.peers {
		if p.quiet++; p.quiet > beatsPerSilence {
			b.config.Log.Warn("another node has fallen silent", "node", node)
			b.forget(node)
		}
	}
}

// forget needs dispatching.
func (b *Bus) forget(node Node) {
	b.mu.Lock()
	delete(b.peers, node)
	b.mu.Unlock()
	b.tell(node, false)
}

func (b *Bus) tell(node Node, heard bool) {
	for _, watch := range b.watchers {
		watch(node, heard)
	}
}
