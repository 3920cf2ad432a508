package check

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

const (
	maxEmotes = 24
	// longestWord and longestEmote are in characters.
	longestWord, longestEmote = 24, 120
)

func (ch *checker) checkSwatches(def *defs.Definition) {
	colors := ch.Catalog.World.Appearance
	for list, swatches := range map[string][]content.Swatch{
		"appearance.skins": colors.Skins, "appearance.hairColors": colors.HairColors, "appearance.clothes": colors.Clothes,
	} {
		var names []string
		for i, swatch := range swatches {
			names = append(names, swatch.Name)
			if key := fmt.Sprintf("%s[%d].color", list, i); swatch.Color == "" && def.Sound(key) {
				ch.Errorf(def.At(key), `%s needs a colour, such as "#ff8800"`, key)
			}
		}
		ch.checkNames(def, list, names, content.MaxChoices)
	}
}

func (ch *checker) checkEmotes(def *defs.Definition) {
	var names []string
	for i, emote := range ch.Catalog.World.Chat.Emotes {
		names = append(names, emote.Name)
		unfit := utf8.RuneCountInString(emote.Text) > longestEmote || strings.ContainsFunc(emote.Text, unicode.IsControl)
		if key := fmt.Sprintf("chat.emotes[%d].text", i); unfit && def.Sound(key) {
			ch.Errorf(def.At(key), "%s must be one line of at most %d characters", key, longestEmote)
		}
	}
	ch.checkNames(def, "chat.emotes", names, maxEmotes)
}

// checkNames holds that players can type the name of each entry of a list, and mean only that one.
func (ch *checker) checkNames(def *defs.Definition, list string, names []string, most int) {
	if len(names) > most {
		ch.Errorf(def.At(list), "%s has %d entries; the limit is %d", list, len(names), most)
	}
	seen := map[string]bool{}
	for i, name := range names {
		switch key := fmt.Sprintf("%s[%d].name", list, i); {
		case !def.Sound(key):
		case utf8.RuneCountInString(name) > longestWord || strings.ContainsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }):
			ch.Errorf(def.At(key), "%s must be one word of at most %d characters, because players type it", key, longestWord)
		case seen[strings.ToLower(name)]:
			ch.Errorf(def.At(key), "%s: %s is in the list twice; keep one", key, yamlfile.Quote(name))
		}
		seen[strings.ToLower(name)] = true
	}
}
