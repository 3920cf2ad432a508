package override

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load"
)

// Pair returns the index of the old item that each wanted one comes from, or -1.
// An item that does not know its Row gets an equal one if there is one, and
// otherwise the one that is most like it, or the one whose place it has taken.
func Pair(old, want []Value) []int { return pair(old, want, false) }

// pair with anywhere set also takes an item for a rewriting of one that stood elsewhere.
func pair(old, want []Value, anywhere bool) []int {
	sources, taken := slices.Repeat([]int{-1}, len(want)), make([]bool, len(old))
	// pass pairs the free items that score above 0, the best first.
	pass := func(score func(i, j int) int) {
		type match struct{ i, j, score int }
		var matches []match
		for i := range want {
			for j := 0; j < len(old) && sources[i] < 0; j++ {
				if !taken[j] && (want[i].Row == 0 || want[i].Row == j+1) && score(i, j) > 0 {
					matches = append(matches, match{i, j, score(i, j)})
				}
			}
		}
		slices.SortStableFunc(matches, func(a, b match) int { return b.score - a.score })
		for _, m := range matches {
			if sources[m.i] < 0 && !taken[m.j] {
				sources[m.i], taken[m.j] = m.j, true
			}
		}
	}
	pass(func(i, _ int) int { return want[i].Row })
	pass(func(i, j int) int { return count(i == j && old[j].Equal(want[i])) })
	pass(func(i, j int) int { return count(old[j].Equal(want[i])) })
	pass(func(i, j int) int { return likeness(old[j], want[i]) })
	// In a list that has not shrunk, what is left was most likely rewritten.
	pass(func(i, j int) int { return count(len(want) >= len(old) && (i == j || anywhere)) })
	return sources
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// likeness counts the keys that have the same value in both. The first counts
// double, because it usually says what the item is.
func likeness(a, b Value) (score int) {
	for i, e := range a.Entries {
		if twin, ok := b.Get(e.Key); ok && twin.Equal(e.Value) {
			score += 1 + count(i == 0)
		}
	}
	return score
}

// forgetRemovedItems drops the comments of every item, at any depth of n, that is
// not in want: those on its lines, and those directly above it.
func (d *document) forgetRemovedItems(n *load.Node, want Value, from, to int) {
	old := valueOf(n)
	if old.Equal(want) || want.Kind != old.Kind && want.Kind != Null {
		return
	}
	sources := pair(old.Items, want.Items, true)
	for i, p := range d.split(startsOf(n), from, to) {
		if n.Kind == load.MappingNode {
			value, _ := want.Get(n.Entries[i].Key)
			d.forgetRemovedItems(n.Entries[i].Value, value, p.from+1, p.to)
		} else if kept := slices.Index(sources, i); kept >= 0 {
			d.undashed(p).forgetRemovedItems(n.Items[i], want.Items[kept], p.from, p.to)
		} else {
			for line := p.to - 1; line >= p.from || line >= p.lead && d.comments[line] != ""; line-- {
				d.forgotten[line] = true
			}
		}
	}
}

// undashed returns the document with an item as a mapping like any other. The
// two share their comments.
func (d *document) undashed(item part) *document {
	lines := slices.Clone(d.lines)
	lines[item.from] = strings.Replace(lines[item.from], "-", " ", 1)
	return &document{lines, d.comments, d.forgotten}
}

// editList returns nil unless each item of n starts on the line of its dash.
func (d *document) editList(n *load.Node, want Value, from, to int) []string {
	starts := startsOf(n)
	parts := d.split(starts, from, to)
	if parts == nil || slices.ContainsFunc(starts, func(i int) bool { return !strings.HasPrefix(strings.TrimSpace(d.lines[i]), "- ") }) {
		return nil
	}
	lines, depth := []string{}, margin(d.lines[starts[0]])
	sources := pair(valueOf(n).Items, want.Items, true)
	// A comment that stood apart above a removed item stays where it was.
	passed := 0
	passTo := func(end int) {
		for ; passed < end; passed++ {
			if apart := d.commentsIn(parts[passed].lead, parts[passed].to); apart != nil && !slices.Contains(sources, passed) {
				lines = append(append(lines, indent(apart, depth)...), "")
			}
		}
	}
	for i, item := range want.Items {
		if source := sources[i]; source < 0 {
			lines = append(lines, indent(writeItem(item), depth)...)
		} else {
			passTo(source)
			p := parts[source]
			lines = slices.Concat(lines, d.lines[p.lead:p.from], d.editItem(n.Items[source], item, p))
		}
	}
	passTo(len(parts))
	return append(lines, d.lines[parts[len(parts)-1].to:to]...)
}

func (d *document) editItem(n *load.Node, want Value, p part) []string {
	if valueOf(n).Equal(want) {
		return d.lines[p.from:p.to]
	}
	if n.Kind == load.MappingNode && len(want.Entries) > 0 {
		lines, dash := d.undashed(p).editMapping(n, want, p.from, p.to), margin(d.lines[p.from])
		for i, line := range lines {
			if text := strings.TrimSpace(line); text != "" && text[0] != '#' && margin(line) > dash {
				lines[i] = line[:dash] + "-" + line[dash+1:]
				return lines
			}
		}
	}
	return d.replace(p, writeItem(want))
}
