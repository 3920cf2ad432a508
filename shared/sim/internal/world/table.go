package world

import "iter"

// Table holds a feature's state for some entities. Look-ups are by index, and
// the order of iteration depends only on the order of changes. The zero Table
// is ready.
type Table[T any] struct {
	// position holds, by entity slot, 1 + the index into rows.
	position []int32
	rows     []row[T]
}

type row[T any] struct {
	entity *Entity
	value  *T
}

// Get returns e's state, or nil. e may be nil.
func (t *Table[T]) Get(e *Entity) *T {
	if e == nil || int(e.slot) >= len(t.position) || t.position[e.slot] == 0 {
		return nil
	}
	if r := t.rows[t.position[e.slot]-1]; r.entity == e {
		return r.value
	}
	return nil
}

// Set stores e's state and returns it. It stores nothing for an entity that has
// left, whose slot may be another's by now.
func (t *Table[T]) Set(e *Entity, value *T) *T {
	if e.gone {
		return value
	}
	for int(e.slot) >= len(t.position) {
		t.position = append(t.position, 0)
	}
	if t.position[e.slot] == 0 {
		t.rows = append(t.rows, row[T]{})
		t.position[e.slot] = int32(len(t.rows))
	}
	t.rows[t.position[e.slot]-1] = row[T]{e, value}
	return value
}

// Ensure returns e's state, making a zero one if there is none.
func (t *Table[T]) Ensure(e *Entity) *T {
	if value := t.Get(e); value != nil {
		return value
	}
	return t.Set(e, new(T))
}

// Delete forgets e.
func (t *Table[T]) Delete(e *Entity) {
	if t.Get(e) == nil {
		return
	}
	at, last := t.position[e.slot], len(t.rows)-1
	moved := t.rows[last]
	t.rows[at-1], t.position[moved.entity.slot] = moved, at
	t.rows[last], t.position[e.slot] = row[T]{}, 0
	t.rows = t.rows[:last]
}

// All visits every row. The visitor may delete the row that it is on, and may
// add rows, which are not visited.
func (t *Table[T]) All() iter.Seq2[*Entity, *T] {
	return func(yield func(*Entity, *T) bool) {
		for i := len(t.rows) - 1; i >= 0; i-- {
			if !yield(t.rows[i].entity, t.rows[i].value) {
				return
			}
		}
	}
}

// slotPool hands out small indexes. A released one is reused only after
// recycle, by when every table has forgotten its entity.
type slotPool struct {
	next           int32
	free, released []int32
}

func (p *slotPool) take() int32 {
	if n := len(p.free); n > 0 {
		slot := p.free[n-1]
		p.free = p.free[:n-1]
		return slot
	}
	p.next++
	return p.next - 1
}

func (p *slotPool) release(slot int32) { p.released = append(p.released, slot) }

func (p *slotPool) recycle() {
	p.free = append(p.free, p.released...)
	p.released = p.released[:0]
}
