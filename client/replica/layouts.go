package replica

import (
	"errors"
	"slices"

	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

var (
	errNotConnected = errors.New("there is no connection to the server just now")
	errUnanswered   = errors.New("the connection was lost before the server answered")
)

// layoutState is the HUD layouts on the server, and the changes that it has yet to answer.
type layoutState struct {
	// known is replaced, never changed.
	known   *protocol.Layouts
	last    uint32
	waiting map[uint32]chan<- error
}

// Layouts returns the account's HUD layouts and the host's presets, or nil
// before they have come. A new pointer means that something has changed.
func (c *Client) Layouts() *protocol.Layouts {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.layouts.known
}

// SaveLayout stores a layout with the account, in place of the one named
// replaces if that is not empty. The channel gets one value: nil once the layout
// is on the server's disk and in Layouts, or else the reason why not. A layout
// that is newer than the one in Layouts is not replaced; Layouts then has it.
func (c *Client) SaveLayout(layout hudlayout.Layout, replaces string) <-chan error {
	return c.changeLayouts(layout.Validate(), func(n uint32) protocol.Message {
		request := &protocol.SaveLayout{N: n, Document: string(layout.YAML()), Replaces: replaces}
		if i := slices.IndexFunc(c.layouts.known.Own, named(replaces)); i >= 0 {
			request.Base = c.layouts.known.Own[i].Digest()
		}
		return request
	})
}

// DeleteLayout deletes one of the account's layouts, and answers as SaveLayout does.
func (c *Client) DeleteLayout(name string) <-chan error {
	return c.changeLayouts(nil, func(n uint32) protocol.Message { return &protocol.DeleteLayout{N: n, Name: name} })
}

func (c *Client) changeLayouts(invalid error, request func(n uint32) protocol.Message) <-chan error {
	c.mu.Lock()
	defer c.mu.Unlock()
	answer, s := make(chan error, 1), &c.layouts
	switch {
	case invalid != nil:
		answer <- invalid
	case c.session.Phase != Playing || s.known == nil || len(c.outbox) == cap(c.outbox):
		answer <- errNotConnected
	default:
		if s.waiting == nil {
			s.waiting = map[uint32]chan<- error{}
		}
		s.last++
		s.waiting[s.last] = answer
		c.post(request(s.last))
	}
	return answer
}

func (s *layoutState) apply(messages []protocol.Message) {
	for _, m := range messages {
		switch m := m.(type) {
		case *protocol.Layouts:
			s.known = m
		case *protocol.LayoutChanged:
			s.settle(m)
		}
	}
}

func (s *layoutState) settle(m *protocol.LayoutChanged) {
	answer, asked := s.waiting[m.N]
	if !asked {
		return
	}
	delete(s.waiting, m.N)
	if m.Refusal == "" {
		s.change(m.Removed, m.Saved)
		answer <- nil
		return
	}
	if m.Newer.Name != "" {
		s.change("", m.Newer)
	}
	answer <- errors.New(m.Refusal)
}

// change takes one layout away and adds another. Either may be empty.
func (s *layoutState) change(removed string, saved protocol.StoredLayout) {
	next := *s.known
	next.Own = slices.DeleteFunc(slices.Clone(next.Own), named(removed))
	if saved.Name != "" {
		next.Own = append(slices.DeleteFunc(next.Own, named(saved.Name)), saved)
	}
	s.known = &next
}

func named(name string) func(protocol.StoredLayout) bool {
	return func(l protocol.StoredLayout) bool { return hudlayout.NameKey(l.Name) == hudlayout.NameKey(name) }
}

func (s *layoutState) abandon() {
	for _, answer := range s.waiting {
		answer <- errUnanswered
	}
	clear(s.waiting)
}
