package load

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// keyedFields are those in which {key:ACTION} stands for the player's key.
var keyedFields = []string{
	"welcome", "description", "thanks", "text", "greeting", "hint", "roomDescription", "lookDescription", "petNote",
	"commands", "combatScript", "onSuccess", "refusal", "offCommands", "onFailure",
}

// checkKeyPlaceholders warns of each that players would see as it is written.
func (l *loading) checkKeyPlaceholders() {
	for home, defs := range l.defs {
		for _, id := range l.enabled(home) {
			if node := defs[id].node; node != nil {
				l.checkKeysUnder("", node)
			}
		}
	}
}

func (l *loading) checkKeysUnder(field string, n *yamlfile.Node) {
	for _, entry := range n.Entries {
		l.checkKeysUnder(entry.Key, entry.Value)
	}
	for _, item := range n.Items {
		l.checkKeysUnder(field, item)
	}
	l.checkKeysIn(field, n.Text, n.TextPosition)
}

// checkKeysIn checks the text of a field. at gives the position of a byte of it.
func (l *loading) checkKeysIn(field, text string, at func(offset int) position) {
	for _, span := range placeholder.FindAllStringIndex(text, -1) {
		written := text[span[0]:span[1]]
		action, ok := actionIn(written)
		if !ok {
			continue
		}
		switch keys := content.DefaultKeys(); {
		case !slices.Contains(keyedFields, field):
			l.Warnf(at(span[0]), "%s: %s is shown as it is written; only descriptions and speech can name a key", field, yamlfile.Quote(written))
		case keys[action] == "":
			l.Warnf(at(span[0]), "%s: unknown action %s%s", field, yamlfile.Quote(action), yamlfile.Hint(action, source.SortedKeys(keys)))
		case keys.Fill(written) == written:
			l.Warnf(at(span[0]), "%s: %s is shown as it is written; write {key:%s}", field, yamlfile.Quote(written), action)
		}
	}
}

// actionIn returns the action of a placeholder that is meant to name a key, however it is spaced.
func actionIn(written string) (action string, ok bool) {
	kind, action, ok := strings.Cut(strings.Trim(written, "{}"), ":")
	return strings.TrimSpace(action), ok && strings.EqualFold(strings.TrimSpace(kind), "key")
}
