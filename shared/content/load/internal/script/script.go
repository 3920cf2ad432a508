// Package script reads authors' commands and conditions.
package script

import (
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

// Read reads a block of text or a list of lines, keeping the commands that are right.
func Read(s *defs.Set, n *yamlfile.Node) (script content.Script, problems []yamlfile.Problem) {
	var places []yamlfile.Position
	for _, item := range defs.ItemsOf(n) {
		if message := misshapen(item, item != n); message != "" {
			problems = append(problems, yamlfile.Problem{At: item.At, Message: message})
			continue
		}
		end := 0
		for line := range strings.Lines(item.Text) {
			start := end
			end += len(line)
			if text := strings.TrimSpace(line); text == "" || text[0] == '#' {
				continue
			}
			r := commandReader{Set: s, node: item, next: start, end: end}
			if command := r.read(); r.problem != nil {
				problems = append(problems, *r.problem)
			} else {
				script.Commands, places = append(script.Commands, command), append(places, r.at)
			}
		}
	}
	for i, at := range places {
		s.CommandAt[&script.Commands[i]] = at
	}
	return script, problems
}

// misshapen explains how YAML has read commands as something else, or returns "".
func misshapen(n *yamlfile.Node, inList bool) string {
	switch {
	case n.Kind == yamlfile.Mapping && len(n.Entries) > 0 && !strings.Contains(n.Entries[0].Key, " "):
		return `a command has no colon after its verb; write it as in "say Hello"`
	case n.Kind == yamlfile.Mapping:
		return "YAML reads this line as a key and a value; put quotes around a command that has a colon, or write the commands under a |"
	case n.Kind == yamlfile.List:
		return "expected one command, not a list inside the list"
	case n.Folded && !inList:
		return "YAML joins these lines into one; write | after the colon, and one command a line below it"
	}
	return ""
}
