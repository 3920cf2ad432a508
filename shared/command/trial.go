package command

import (
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/words"
)

// maxEchoed bounds how much of an unknown name a refusal repeats, in characters.
const maxEchoed = 40

// TrialNamed returns a trial by its id or its name. With no name it returns the only one.
func TrialNamed(catalog *content.Catalog, typed string) (*content.Trial, error) {
	typed = words.Join(typed)
	var names []string
	for _, id := range slices.Sorted(maps.Keys(catalog.Trials)) {
		def := catalog.Trials[id]
		if words.Names(typed, string(id), def.Name) || typed == "" && len(catalog.Trials) == 1 {
			return def, nil
		}
		names = append(names, def.Name)
	}
	switch letters := []rune(typed); {
	case len(names) == 0:
		return nil, notice.NoTrials
	case typed == "":
		return nil, notice.WhichTrial(strings.Join(names, ", "))
	default:
		return nil, notice.NoSuchTrial(string(letters[:min(len(letters), maxEchoed)]))
	}
}
