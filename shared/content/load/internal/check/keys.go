package check

import (
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/script"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// keyedFields are those in which {key:ACTION} stands for the player's key.
var keyedFields = []string{
	"welcome", "description", "thanks", "text", "greeting", "hint", "roomDescription", "lookDescription", "petNote",
	"commands", "combatScript", "onSuccess", "refusal", "offCommands", "onFailure",
}

// checkKeyPlaceholders warns of each that players would see as it is written.
func (ch *checker) checkKeyPlaceholders() {
	for home, defs := range ch.Defs {
		for _, id := range ch.Enabled(home) {
			if node := defs[id].Node; node != nil {
				ch.checkKeysUnder("", node)
			}
		}
	}
}

func (ch *checker) checkKeysUnder(field string, n *yamlfile.Node) {
	for _, entry := range n.Entries {
		ch.checkKeysUnder(entry.Key, entry.Value)
	}
	for _, item := range n.Items {
		ch.checkKeysUnder(field, item)
	}
	Keys(&ch.Report, field, n.Text, n.TextPosition)
}

// Keys checks the keys that are named in the text of a field. at gives the position of a byte of it.
func Keys(r *source.Report, field, text string, at func(offset int) yamlfile.Position) {
	for _, span := range script.Placeholder.FindAllStringIndex(text, -1) {
		written := text[span[0]:span[1]]
		action, ok := script.ActionIn(written)
		if !ok {
			continue
		}
		switch keys := content.DefaultKeys(); {
		case !slices.Contains(keyedFields, field):
			r.Warnf(at(span[0]), "%s: %s is shown as it is written; only descriptions and speech can name a key", field, yamlfile.Quote(written))
		case keys[action] == "":
			r.Warnf(at(span[0]), "%s: unknown action %s%s", field, yamlfile.Quote(action), yamlfile.Hint(action, source.SortedKeys(keys)))
		case keys.Fill(written) == written:
			r.Warnf(at(span[0]), "%s: %s is shown as it is written; write {key:%s}", field, yamlfile.Quote(written), action)
		}
	}
}
