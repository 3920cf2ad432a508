// Package yamlfile reads YAML as people really save it, and says where and why
// when it cannot.
//
// Parse turns bytes into Nodes that remember their positions, Merge lays one
// file over another, and a Binder fills a struct as its tags direct.
package yamlfile

import (
	"fmt"
	"slices"
)

// Position is a place in a file. Lines and columns count from 1.
type Position struct {
	File         string
	Line, Column int
}

// Start returns the first position of a file.
func Start(file string) Position { return Position{file, 1, 1} }

func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Problem is a mistake that an author can mend.
type Problem struct {
	At      Position
	Message string
}

func problemf(at Position, format string, args ...any) Problem {
	return Problem{at, fmt.Sprintf(format, args...)}
}

// Kind is the shape of a Node.
type Kind uint8

// The kinds of Node.
const (
	Null Kind = iota
	Scalar
	List
	Mapping
)

// Node is a value. Aliases share Nodes, so none may change after Parse.
type Node struct {
	Kind Kind
	At   Position
	// Text is a Scalar as it was written. The field that receives it decides
	// what it means, so a creature can be named "no" or "007".
	Text    string
	Items   []*Node
	Entries []Entry
	// Folded is set when YAML has joined several lines of a Scalar into one.
	Folded bool

	// textAt is where Text starts, if it lies in the file line for line.
	textAt Position
}

// TextPosition returns where a byte of Text was written, or else At.
func (n *Node) TextPosition(offset int) Position {
	if n.textAt.Line == 0 {
		return n.At
	}
	in := positionIn(n.At.File, n.Text, min(offset, len(n.Text)))
	return Position{in.File, n.textAt.Line + in.Line - 1, n.textAt.Column + in.Column - 1}
}

// Entry is a key of a Mapping.
type Entry struct {
	Key   string
	At    Position
	Value *Node
}

// Take returns the value of a Mapping's key, or nil, and the Mapping without it.
func (n *Node) Take(key string) (value, rest *Node) {
	i := n.index(key)
	if i < 0 {
		return nil, n
	}
	return n.Entries[i].Value, &Node{Kind: Mapping, At: n.At, Entries: slices.Delete(slices.Clone(n.Entries), i, i+1)}
}

func (n *Node) index(key string) int {
	return slices.IndexFunc(n.Entries, func(e Entry) bool { return e.Key == key })
}

// Merge lays over on base. Mappings merge key by key; anything else, lists
// included, is replaced. A heading with nothing under it changes nothing.
func Merge(base, over *Node) *Node {
	if base.Kind == Mapping && over.Kind == Null {
		return base
	}
	if base.Kind != Mapping || over.Kind != Mapping {
		return over
	}
	merged := &Node{Kind: Mapping, At: over.At, Entries: slices.Clone(base.Entries)}
	for _, entry := range over.Entries {
		if i := base.index(entry.Key); i >= 0 {
			merged.Entries[i] = Entry{entry.Key, entry.At, Merge(base.Entries[i].Value, entry.Value)}
		} else {
			merged.Entries = append(merged.Entries, entry)
		}
	}
	return merged
}
