package override

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	word = regexp.MustCompile(`^-?\w[\w.%-]*$`)
	// prose can go without quotes in any YAML reader, unless it holds ": " or " #".
	prose = regexp.MustCompile(`^[\pL\pN][\pL\pN\pP\pS ]*$`)
)

// writeEntry returns the lines of a key and its value, not indented.
func writeEntry(key string, v Value) []string {
	if !isWord(key) {
		key = strconv.Quote(key)
	}
	head, body := writeValue(v)
	return append([]string{strings.TrimSpace(key + ": " + head)}, indent(body, 2)...)
}

// writeItem returns the lines of a list's item, not indented.
func writeItem(v Value) []string {
	head, body := writeValue(v)
	switch {
	case v.Kind == Null:
		head = "null"
	case head == "":
		head, body = body[0], body[1:]
	}
	return append([]string{"- " + head}, indent(body, 2)...)
}

// writeValue returns what follows a key on its line, and the lines under it.
func writeValue(v Value) (head string, body []string) {
	switch v.Kind {
	case Null:
	case Scalar:
		return writeText(strings.TrimSpace(v.Text))
	case List:
		if !slices.ContainsFunc(v.Items, func(item Value) bool { return !isWord(item.Text) }) {
			words := make([]string, len(v.Items))
			for i, item := range v.Items {
				words[i] = item.Text
			}
			return "[" + strings.Join(words, ", ") + "]", nil
		}
		for _, item := range v.Items {
			body = append(body, writeItem(item)...)
		}
	case Mapping:
		if len(v.Entries) == 0 {
			return "{}", nil
		}
		for _, e := range v.Entries {
			body = append(body, writeEntry(e.Key, e.Value)...)
		}
	}
	return "", body
}

func writeText(text string) (head string, body []string) {
	lines := strings.Split(text, "\n")
	switch {
	case isWord(text):
		return text, nil
	case len(lines) > 1 && readsBack("|\n"+strings.Join(indent(lines, 2), "\n"), text):
		return "|", lines
	case prose.MatchString(text) && readsBack(text, text):
		return text, nil
	}
	return strconv.Quote(text), nil
}

func isWord(text string) bool { return word.MatchString(text) && !strings.EqualFold(text, "null") }

// readsBack reports whether the loader would take a spelling for the text.
func readsBack(spelling, text string) bool {
	read, err := parse("", []byte("a: "+spelling+"\nb: c\n"))
	return err == nil && read.Equal(Value{Kind: Mapping, Entries: []Entry{
		{"a", Value{Kind: Scalar, Text: text}}, {"b", Value{Kind: Scalar, Text: "c"}},
	}})
}

func indent(lines []string, spaces int) []string {
	indented := make([]string, len(lines))
	for i, line := range lines {
		if line != "" {
			indented[i] = strings.Repeat(" ", spaces) + line
		}
	}
	return indented
}
