package plain

import (
	"slices"
	"strings"
)

const (
	maxDepth      = 32
	maxAttributes = 24
	space         = " \t\r\n"
)

// tag is an element's start.
type tag struct {
	name       string
	attributes []attribute
	// empty is set if the tag ends the element too.
	empty bool
}

type attribute struct {
	name, value string
	used        bool
}

// take returns an attribute's value, and counts it as understood.
func (t *tag) take(name string) (string, bool) {
	for i := range t.attributes {
		if a := &t.attributes[i]; a.name == name {
			a.used = true
			return a.value, true
		}
	}
	return "", false
}

// skipSpace passes over comments too.
func (r *reader) skipSpace() {
	for {
		r.text = strings.TrimLeft(r.text, space)
		rest, isComment := strings.CutPrefix(r.text, "<!--")
		if !isComment {
			return
		}
		comment, rest, _ := strings.Cut(rest, "--")
		r.text = rest
		r.need(r.skip(">") && !strings.ContainsFunc(comment, func(c rune) bool { return c > '~' || c < ' ' && c != '\n' }), "a comment")
	}
}

func (r *reader) skip(prefix string) (found bool) {
	r.text, found = strings.CutPrefix(r.text, prefix)
	return found
}

// name reads up to the end of an element's or an attribute's name.
func (r *reader) name() (name string) {
	end := 0
	for end < len(r.text) && (r.text[end] >= 'A' || r.text[end] == '-') {
		end++
	}
	name, r.text = r.text[:end], r.text[end:]
	return name
}

func (r *reader) tag() *tag {
	r.skipSpace()
	r.need(r.skip("<"), "text")
	t := &tag{name: r.name(), attributes: make([]attribute, 0, 8)}
	for r.err == nil {
		before := len(r.text)
		r.text = strings.TrimLeft(r.text, space)
		if t.empty = r.skip("/>"); t.empty || r.skip(">") {
			break
		}
		apart := len(r.text) < before
		a := attribute{name: r.name()}
		quoted, ended := r.skip(`="`), false
		a.value, r.text, ended = strings.Cut(r.text, `"`)
		repeated := slices.ContainsFunc(t.attributes, func(other attribute) bool { return other.name == a.name })
		r.need(apart && quoted && ended && !repeated && len(t.attributes) < maxAttributes, "the way that a tag is written")
		t.attributes = append(t.attributes, a)
	}
	return t
}

// children reads to the end of an element, whose attributes must all have been taken.
func (r *reader) children(parent *tag, read func(*tag)) {
	for _, a := range parent.attributes {
		r.need(a.used, a.name)
	}
	if parent.empty {
		return
	}
	r.depth++
	r.need(r.depth < maxDepth, "deep nesting")
	for r.skipSpace(); r.err == nil && !r.skip("</"); r.skipSpace() {
		if r.need(read != nil, "an element inside a shape") {
			read(r.tag())
		}
	}
	r.depth--
	r.need(r.skip(parent.name) && r.skip(">"), "the way that an element ends")
}
