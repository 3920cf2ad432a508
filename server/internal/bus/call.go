package bus

import (
	"context"
	"errors"
	"sync"
)

// ErrNoAnswer says that a node is not heard, or that messages from it were lost. It may have acted all the same.
var ErrNoAnswer = errors.New("another node does not answer")

// Call is a question that other nodes answer.
type Call[Q, A any] struct {
	bus       *Bus
	questions *Topic[numbered[Q]]

	mu      sync.Mutex
	last    uint64
	waiting map[uint64]asked[A]
}

type numbered[M any] struct {
	Number  uint64
	Message M
}

type asked[A any] struct {
	node Node
	// answer is closed if none will come.
	answer chan A
}

// NewCall has answer take each question on a goroutine of its own, where it may wait.
func NewCall[Q, A any](b *Bus, name string, answer func(Q) A) *Call[Q, A] {
	c := &Call[Q, A]{bus: b, waiting: map[uint64]asked[A]{}}
	answers := NewTopic(b, name+".answer", func(_ Node, m numbered[A]) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if a, waits := c.waiting[m.Number]; waits {
			a.answer <- m.Message
			delete(c.waiting, m.Number)
		}
	})
	c.questions = NewTopic(b, name, func(from Node, m numbered[Q]) {
		go func() { answers.To(from, numbered[A]{m.Number, answer(m.Message)}) }()
	})
	b.Watch(func(peer Node, _ bool) {
		c.mu.Lock()
		defer c.mu.Unlock()
		for number, a := range c.waiting {
			if a.node == peer {
				close(a.answer)
				delete(c.waiting, number)
			}
		}
	})
	return c
}

// Ask waits for another node's answer. ctx must have a deadline, since a question can be lost.
func (c *Call[Q, A]) Ask(ctx context.Context, node Node, question Q) (answer A, err error) {
	answered := make(chan A, 1)
	c.mu.Lock()
	c.last++
	number := c.last
	c.waiting[number] = asked[A]{node, answered}
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.waiting, number)
	}()
	if !c.bus.Hears(node) {
		return answer, ErrNoAnswer
	}
	c.questions.To(node, numbered[Q]{number, question})
	select {
	case answer, ok := <-answered:
		if !ok {
			return answer, ErrNoAnswer
		}
		return answer, nil
	case <-ctx.Done():
		return answer, ErrNoAnswer
	}
}

// Gather asks every other node at once. It returns the answers that came, and ErrNoAnswer if any did not.
func (c *Call[Q, A]) Gather(ctx context.Context, question Q) (answers []A, err error) {
	var mu sync.Mutex
	var asking sync.WaitGroup
	for _, node := range c.bus.Peers() {
		asking.Go(func() {
			answer, failure := c.Ask(ctx, node, question)
			mu.Lock()
			defer mu.Unlock()
			if failure != nil {
				err = failure
			} else {
				answers = append(answers, answer)
			}
		})
	}
	asking.Wait()
	return answers, err
}
