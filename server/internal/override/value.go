// Package override reads and rewrites a host's YAML overrides, leaving alone
// whatever a change does not touch.
package override

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load"
)

// The shapes of a Value.
const (
	Null    = yamlfile.Null
	Scalar  = yamlfile.Scalar
	List    = yamlfile.List
	Mapping = yamlfile.Mapping
)

// Value is YAML as it was written. A Scalar is its Text, whatever that means.
type Value struct {
	Kind    yamlfile.Kind
	Text    string
	Items   []Value
	Entries []Entry
	// Row says, of an item in a wanted list, which existing item it was, counting
	// from 1. It is NewRow for one that was added, and 0 if that is not known.
	Row int
}

// NewRow is the Row of an item that has been added to its list.
const NewRow = -1

// Entry is a key of a Mapping.
type Entry struct {
	Key   string
	Value Value
}

// Get returns the value of a Mapping's key.
func (v Value) Get(key string) (Value, bool) {
	if i := v.index(key); i >= 0 {
		return v.Entries[i].Value, true
	}
	return Value{}, false
}

func (v Value) index(key string) int {
	return slices.IndexFunc(v.Entries, func(e Entry) bool { return e.Key == key })
}

// Equal ignores what the loader ignores: the order of keys, and space around text.
func (v Value) Equal(other Value) bool {
	return v.Kind == other.Kind && strings.TrimSpace(v.Text) == strings.TrimSpace(other.Text) &&
		slices.EqualFunc(v.Items, other.Items, Value.Equal) && len(v.Entries) == len(other.Entries) &&
		!slices.ContainsFunc(v.Entries, func(e Entry) bool {
			twin, ok := other.Get(e.Key)
			return !ok || !twin.Equal(e.Value)
		})
}

// Read returns the bundled definition with its override laid over it. Either
// may be nil.
func Read(bundled, existing []byte) (Value, error) {
	base, err := parse("the bundled file", bundled)
	if err != nil {
		return Value{}, err
	}
	over, err := parse("the override", existing)
	if err != nil {
		return Value{}, err
	}
	return merge(base, over), nil
}

func parse(label string, data []byte) (Value, error) {
	root, _, err := load.ParseYAML(label, data)
	if err != nil {
		return Value{}, err
	}
	return valueOf(root), nil
}

func valueOf(n *load.Node) Value { return rows(nil).value(n) }

// merge lays over on base as the loader does. Items keep their Rows.
func merge(base, over Value) Value {
	r := rows{}
	return r.value(yamlfile.Merge(r.node(base), r.node(over)))
}

// rows converts between Values and Nodes, and holds the Rows that Nodes have no place for.
type rows map[*load.Node]int

func (r rows) node(v Value) *load.Node {
	n := &load.Node{Kind: v.Kind, Text: v.Text}
	r[n] = v.Row
	for _, item := range v.Items {
		n.Items = append(n.Items, r.node(item))
	}
	for _, e := range v.Entries {
		n.Entries = append(n.Entries, yamlfile.Entry{Key: e.Key, Value: r.node(e.Value)})
	}
	return n
}

func (r rows) value(n *load.Node) Value {
	v := Value{Kind: n.Kind, Text: n.Text, Row: r[n]}
	for _, item := range n.Items {
		v.Items = append(v.Items, r.value(item))
	}
	for _, e := range n.Entries {
		v.Entries = append(v.Entries, Entry{e.Key, r.value(e.Value)})
	}
	return v
}

// filled returns the Mapping v with whatever else the Mapping like has a key for,
// as far as defaults has a value for it.
func filled(v, like, defaults Value) Value {
	v = Value{Kind: Mapping, Entries: slices.Clone(v.Entries)}
	for _, e := range like.Entries {
		value, known := defaults.Get(e.Key)
		own, set := v.Get(e.Key)
		switch {
		case !known:
		case value.Kind == Mapping && (!set || own.Kind == Mapping):
			if value = filled(own, e.Value, value); len(value.Entries) > 0 {
				v = merge(v, Value{Kind: Mapping, Entries: []Entry{{e.Key, value}}})
			}
		case !set:
			v.Entries = append(v.Entries, Entry{e.Key, value})
		}
	}
	return v
}

// difference returns the least that merges with the Mapping base as want does.
func difference(base, want Value) Value {
	least := Value{Kind: Mapping}
	for _, e := range want.Entries {
		switch old, inherited := base.Get(e.Key); {
		case inherited && merge(old, e.Value).Equal(old):
		case old.Kind == Mapping && e.Value.Kind == Mapping:
			least.Entries = append(least.Entries, Entry{e.Key, difference(old, e.Value)})
		default:
			least.Entries = append(least.Entries, e)
		}
	}
	return least
}
