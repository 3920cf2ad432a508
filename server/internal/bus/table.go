package bus

import (
	"slices"
	"sync"
)

// Table shows each node the rows that the others have set. A node's rows go when it
// does, and are sent whole after a loss. Where two nodes have a key, the later one's row shows.
type Table[V any] struct {
	bus     *Bus
	updates *Topic[update[V]]
	changed func(key string, was, is *V)

	mu  sync.RWMutex
	own map[string]V
	// others holds the rows of each key, the latest last.
	others map[string][]row[V]
}

type row[V any] struct {
	node  Node
	value *V
}

type update[V any] struct {
	Set    map[string]V `msgpack:",omitempty"`
	Delete string       `msgpack:",omitempty"`
	// Whole says that Set is all of the sender's rows, and Ask that it wants the reader's.
	Whole bool `msgpack:",omitempty"`
	Ask   bool `msgpack:",omitempty"`
}

// NewTable has changed, which may be nil, told of each key whose row from elsewhere may
// have changed; nil is no row. It runs as a Topic's handler does, and may use the Table.
func NewTable[V any](b *Bus, name string, changed func(key string, was, is *V)) *Table[V] {
	t := &Table[V]{bus: b, changed: changed, own: map[string]V{}, others: map[string][]row[V]{}}
	t.updates = NewTopic(b, name, t.apply)
	b.Watch(func(peer Node, heard bool) {
		if heard {
			t.sendWhole(peer, true)
		} else {
			t.apply(peer, update[V]{Whole: true})
		}
	})
	return t
}

// Set shows the others a row of this node's. Nobody may change value afterwards.
func (t *Table[V]) Set(key string, value V) {
	if t.bus.Alone() {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.own[key] = value
	t.updates.Others(update[V]{Set: map[string]V{key: value}})
}

// Delete takes a row of this node's away.
func (t *Table[V]) Delete(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, has := t.own[key]; has {
		delete(t.own, key)
		t.updates.Others(update[V]{Delete: key})
	}
}

// Get returns another node's row, which must not be changed, and that node. The row is nil if there is none.
func (t *Table[V]) Get(key string) (*V, Node) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	shown := t.shown(key)
	return shown.value, shown.node
}

// Len counts the keys that other nodes have.
func (t *Table[V]) Len() int {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return len(t.others)
}

// All yields other nodes' rows in no order. The loop must not use the Table.
func (t *Table[V]) All(yield func(string, *V) bool) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	for key := range t.others {
		if !yield(key, t.shown(key).value) {
			return
		}
	}
}

// shown needs mu.
func (t *Table[V]) shown(key string) row[V] {
	if rows := t.others[key]; len(rows) > 0 {
		return rows[len(rows)-1]
	}
	return row[V]{}
}

func (t *Table[V]) sendWhole(to Node, ask bool) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	t.updates.To(to, update[V]{Set: t.own, Whole: true, Ask: ask})
}

func (t *Table[V]) apply(from Node, u update[V]) {
	if u.Ask {
		t.sendWhole(from, false)
	}
	if u.Delete != "" {
		t.put(from, u.Delete, nil)
	}
	if u.Whole {
		for _, key := range t.keysOf(from) {
			if _, stays := u.Set[key]; !stays {
				t.put(from, key, nil)
			}
		}
	}
	for key, value := range u.Set {
		t.put(from, key, &value)
	}
}

func (t *Table[V]) keysOf(node Node) (keys []string) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	for key, rows := range t.others {
		if slices.ContainsFunc(rows, func(r row[V]) bool { return r.node == node }) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (t *Table[V]) put(from Node, key string, value *V) {
	t.mu.Lock()
	was := t.shown(key).value
	rows := slices.DeleteFunc(t.others[key], func(r row[V]) bool { return r.node == from })
	if value != nil {
		rows = append(rows, row[V]{from, value})
	}
	if t.others[key] = rows; len(rows) == 0 {
		delete(t.others, key)
	}
	is := t.shown(key).value
	t.mu.Unlock()
	if t.changed != nil && was != is {
		t.changed(key, was, is)
	}
}
