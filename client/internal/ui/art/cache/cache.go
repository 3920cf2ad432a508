// Package cache keeps recently used values within a budget.
package cache

// Cache holds two generations. When the newer one has cost the budget, the older
// is dropped, so a value that is asked for in every generation stays for ever.
// It is not safe for concurrent use.
type Cache[K comparable, V any] struct {
	budget, spent int
	newer, older  map[K]entry[V]
}

type entry[V any] struct {
	value V
	cost  int
}

// New returns a cache that holds about twice budget, in the units given to Put.
func New[K comparable, V any](budget int) *Cache[K, V] {
	return &Cache[K, V]{budget: budget, newer: map[K]entry[V]{}}
}

// Get returns the value under key and counts it as used.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	e, ok := c.newer[key]
	if !ok {
		if e, ok = c.older[key]; ok {
			c.Put(key, e.value, e.cost)
		}
	}
	return e.value, ok
}

// Put stores a value.
func (c *Cache[K, V]) Put(key K, value V, cost int) {
	if c.spent >= c.budget {
		c.Age()
	}
	c.newer[key] = entry[V]{value, cost}
	c.spent += cost
}

// Age begins a new generation, and so drops what has not been used since the last one began.
func (c *Cache[K, V]) Age() { c.older, c.newer, c.spent = c.newer, map[K]entry[V]{}, 0 }

// DeleteFunc drops the values for which del is true. It asks once about each key.
func (c *Cache[K, V]) DeleteFunc(del func(K, V) bool) {
	for key, e := range c.older {
		if _, renewed := c.newer[key]; renewed || del(key, e.value) {
			delete(c.older, key)
		}
	}
	for key, e := range c.newer {
		if del(key, e.value) {
			delete(c.newer, key)
			c.spent -= e.cost
		}
	}
}
