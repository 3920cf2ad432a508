package dom

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

const (
	maxExpandedBytes = 2 << 20
	maxEntityDepth   = 4
)

var (
	declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)
	declaredVersion  = regexp.MustCompile(`^(\s*<\?xml\s+version\s*=\s*["']1\.)1`)
	entityDefinition = regexp.MustCompile(`<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')\s*>`)
	entityReference  = regexp.MustCompile(`&[\w.:-]+;`)
)

// Decode returns a file as UTF-8, with the entities that it defines filled in.
func Decode(data []byte) (string, *Problem) {
	if label := declaredEncoding.FindSubmatch(data); label != nil && !utf8.Valid(data) {
		if encoding, name := charset.Lookup(string(label[1])); encoding != nil && !strings.HasPrefix(name, "utf-") {
			data, _ = encoding.NewDecoder().Bytes(data) // it replaces what it cannot read
		}
	}
	text, problem := yamlfile.DecodeText("", data)
	if problem != nil {
		return "", &Problem{problem.At.Line, problem.At.Column, problem.Message}
	}
	// The XML library refuses version 1.1, which differs in nothing that a picture uses.
	return expandEntities(declaredVersion.ReplaceAllString(text, "${1}0"))
}

// expandEntities serves Illustrator, which names its namespaces and styles in the DOCTYPE.
// An entity that is another file is never read.
func expandEntities(text string) (string, *Problem) {
	values, head := map[string]string{}, 0
	for _, at := range entityDefinition.FindAllStringIndex(text, -1) {
		match := entityDefinition.FindStringSubmatch(text[at[0]:at[1]])
		// Lines keep their numbers.
		values["&"+match[1]+";"], head = strings.ReplaceAll(match[2]+match[3], "\n", " "), at[1]
	}
	body, size := text[head:], len(text)
	for round, found := 0, head > 0; found; round++ {
		found = false
		body = entityReference.ReplaceAllStringFunc(body, func(name string) string {
			value, defined := values[name]
			if !defined {
				return name
			}
			if found, size = true, size+len(value); size > maxExpandedBytes {
				return ""
			}
			return value
		})
		if found && (size > maxExpandedBytes || round == maxEntityDepth) {
			return "", &Problem{1, 1, "the entities of the DOCTYPE expand to more than 2 MiB, or name themselves; save the file as plain SVG"}
		}
	}
	return text[:head] + body, nil
}
