package bus

import "slices"

// Stream is a Topic of plain bytes for heavy traffic, which it spares a copy at each end.
type Stream struct {
	bus  *Bus
	name string
}

// NewStream is NewTopic for bytes. handle must not keep them.
func NewStream(b *Bus, name string, handle func(from Node, data []byte)) *Stream {
	b.addHandler(name, func(from Node, data []byte) error {
		handle(from, data)
		return nil
	})
	return &Stream{b, name}
}

// To sends a copy of some bytes to another node.
func (s *Stream) To(node Node, data []byte) {
	if !s.bus.Alone() && len(data) > 0 {
		s.bus.send(node, s.name, slices.Clone(data))
	}
}
