package override

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/wildbond/wildbond/shared/content/load"
)

// document edits a file line by line. Lines count from 0, and a span from..to
// leaves out to. Edit checks the result, so this need not know all of YAML.
type document struct {
	lines []string
	// comments holds, by line, the text from its # on.
	comments map[int]string
	// forgotten marks the lines whose comments are not to be kept.
	forgotten map[int]bool
}

func newDocument(text string) *document {
	d := &document{comments: map[int]string{}, forgotten: map[int]bool{}}
	if text != "" {
		d.lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	}
	next := 0
	for _, t := range lexer.Tokenize(text) {
		if t.Type != token.CommentType {
			continue
		}
		// The lexer's line can be a little off after text of several lines.
		comment := strings.TrimSpace("#" + t.Value)
		for _, from := range []int{max(next, t.Position.Line-1), next} {
			rest := d.lines[min(from, len(d.lines)):]
			if i := slices.IndexFunc(rest, func(line string) bool { return strings.HasSuffix(strings.TrimSpace(line), comment) }); i >= 0 {
				d.comments[from+i], next = comment, from+i+1
				break
			}
		}
	}
	return d
}

func (d *document) commentsIn(from, to int) (comments []string) {
	for i := from; i < to; i++ {
		if comment, ok := d.comments[i]; ok && !d.forgotten[i] {
			comments = append(comments, comment)
		}
	}
	return comments
}

// idle reports whether a line is blank or only a comment.
func (d *document) idle(i int) bool { return strings.TrimSpace(d.lines[i]) == d.comments[i] }

func margin(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// part is a key or an item: the idle lines that lead up to it, then its own.
type part struct{ lead, from, to int }

// startsOf returns the first line of each key or item.
func startsOf(n *load.Node) (starts []int) {
	for _, e := range n.Entries {
		starts = append(starts, e.At.Line-1)
	}
	for _, item := range n.Items {
		starts = append(starts, item.At.Line-1)
	}
	return starts
}

// split divides a span among the parts that start on the given lines, or
// returns nil unless each starts a line of its own at one margin.
func (d *document) split(starts []int, from, to int) (parts []part) {
	for i, start := range starts {
		end := to
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		if start < from || end <= start || end > to || margin(d.lines[start]) != margin(d.lines[starts[0]]) {
			return nil
		}
		limit := end
		for end > start+1 && d.idle(end-1) {
			end--
		}
		// A comment that is indented under a part is its own, not the next one's.
		for end < limit && d.comments[end] != "" && margin(d.lines[end]) > margin(d.lines[start]) {
			end++
		}
		parts, from = append(parts, part{from, start, end}), end
	}
	return parts
}

func (d *document) edit(root *load.Node, want Value) []string {
	if len(root.Entries) > 0 {
		return d.editMapping(root, want, 0, len(d.lines))
	}
	lines := slices.Clone(d.lines)
	for _, e := range want.Entries {
		lines = append(lines, writeEntry(e.Key, e.Value)...)
	}
	return lines
}

// editMapping returns nil unless n is written one key to a line within the span.
func (d *document) editMapping(n *load.Node, want Value, from, to int) []string {
	starts := startsOf(n)
	parts := d.split(starts, from, to)
	if parts == nil || strings.HasPrefix(strings.TrimSpace(d.lines[starts[0]]), "{") {
		return nil
	}
	lines, depth := []string{}, margin(d.lines[starts[0]])
	for i, e := range n.Entries {
		p := parts[i]
		lines = append(lines, d.lines[p.lead:p.from]...)
		if value, kept := want.Get(e.Key); kept {
			lines = append(lines, d.editEntry(e.Key, e.Value, value, p)...)
		} else {
			lines = append(lines, indent(d.commentsIn(p.from, p.to), depth)...)
		}
	}
	old := valueOf(n)
	for _, e := range want.Entries {
		if old.index(e.Key) < 0 {
			lines = append(lines, indent(writeEntry(e.Key, e.Value), depth)...)
		}
	}
	return append(lines, d.lines[parts[len(parts)-1].to:to]...)
}

func (d *document) editEntry(key string, n *load.Node, want Value, p part) []string {
	if valueOf(n).Equal(want) {
		return d.lines[p.from:p.to]
	}
	var under []string
	switch heading := strings.TrimSuffix(strings.TrimSpace(d.lines[p.from]), d.comments[p.from]); {
	case !strings.HasSuffix(strings.TrimSpace(heading), ":"):
	case n.Kind == load.MappingNode && len(want.Entries) > 0:
		under = d.editMapping(n, want, p.from+1, p.to)
	case n.Kind == load.ListNode && len(want.Items) > 0:
		under = d.editList(n, want, p.from+1, p.to)
	}
	if under == nil {
		return d.replace(p, writeEntry(key, want))
	}
	return append([]string{d.lines[p.from]}, under...)
}

// replace puts lines in place of a part. The comment on its first line stays
// there, and any others go above it.
func (d *document) replace(p part, lines []string) []string {
	if comment, ok := d.comments[p.from]; ok {
		lines[0] += " " + comment
	}
	return indent(append(d.commentsIn(p.from+1, p.to), lines...), margin(d.lines[p.from]))
}
