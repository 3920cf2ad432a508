package mapupload

import (
	"encoding/json"
	"html"
	"regexp"
)

// These match a path as Tiled writes it. The second group is the path with its quotes.
var (
	pathInXML  = regexp.MustCompile(`(\s(?:source|template)=)("[^"]*")`)
	pathInJSON = regexp.MustCompile(`("(?:source|template|image)"\s*:\s*)("(?:[^"\\]|\\.)*")`)
)

// rewritePaths returns a file of Tiled's with each path that it names changed, and all else as it was.
func rewritePaths(f File, change func(written string) string) []byte {
	var pattern *regexp.Regexp
	var unquote, quote func(string) string
	switch extOf(f.Name) {
	case ".tmx", ".tsx", ".tx", ".xml":
		pattern = pathInXML
		unquote = func(text string) string { return html.UnescapeString(text[1 : len(text)-1]) }
		quote = func(text string) string { return `"` + html.EscapeString(text) + `"` }
	case ".tmj", ".tsj", ".tj", ".json":
		pattern, unquote, quote = pathInJSON, unquoteJSON, quoteJSON
	default:
		return f.Data
	}
	return pattern.ReplaceAllFunc(f.Data, func(match []byte) []byte {
		parts := pattern.FindSubmatch(match)
		written := unquote(string(parts[2]))
		if changed := change(written); changed != written {
			return []byte(string(parts[1]) + quote(changed))
		}
		return match
	})
}

func unquoteJSON(quoted string) (text string) {
	_ = json.Unmarshal([]byte(quoted), &text) // the loader explains what is not JSON
	return text
}

func quoteJSON(text string) string {
	quoted, _ := json.Marshal(text) // a string never fails
	return string(quoted)
}
