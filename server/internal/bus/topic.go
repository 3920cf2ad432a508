package bus

import "github.com/vmihailenco/msgpack/v5"

// Topic is one kind of message. Its fields go by name, and a reader skips those that it does not know.
type Topic[M any] struct {
	bus    *Bus
	name   string
	handle func(from Node, m M)
}

// NewTopic has handle take other nodes' messages, one at a time over the whole Bus. It must not block.
func NewTopic[M any](b *Bus, name string, handle func(from Node, m M)) *Topic[M] {
	b.addHandler(name, func(from Node, data []byte) error {
		var m M
		err := msgpack.Unmarshal(data, &m)
		if err == nil {
			handle(from, m)
		}
		return err
	})
	return &Topic[M]{b, name, handle}
}

// Others sends a message to every other node. Like all sending, it never waits.
func (t *Topic[M]) Others(m M) {
	if !t.bus.Alone() {
		t.bus.send(everybody, t.name, encode(&m))
	}
}

// All is Others, and also handles the message here before it returns.
func (t *Topic[M]) All(m M) {
	t.Others(m)
	t.handle(t.bus.Self(), m)
}

// To sends a message to one node. One to this node is handled before it returns.
func (t *Topic[M]) To(node Node, m M) {
	if node == t.bus.Self() {
		t.handle(node, m)
	} else if !t.bus.Alone() {
		t.bus.send(node, t.name, encode(&m))
	}
}
