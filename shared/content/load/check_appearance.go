package load

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	maxEmotes = 24
	// longestWord and longestEmote are in characters.
	longestWord, longestEmote = 24, 120
)

func (l *loading) checkSwatches(def *definition) {
	colors := l.catalog.World.Appearance
	for list, swatches := range map[string][]content.Swatch{
		"appearance.skins": colors.Skins, "appearance.hairColors": colors.HairColors, "appearance.clothes": colors.Clothes,
	} {
		var names []string
		for i, swatch := range swatches {
			names = append(names, swatch.Name)
			if key := fmt.Sprintf("%s[%d].color", list, i); swatch.Color == "" && def.sound(key) {
				l.Errorf(def.at(key), `%s needs a colour, such as "#ff8800"`, key)
			}
		}
		l.checkNames(def, list, names, content.MaxChoices)
	}
}

func (l *loading) checkEmotes(def *definition) {
	var names []string
	for i, emote := range l.catalog.World.Chat.Emotes {
		names = append(names, emote.Name)
		unfit := utf8.RuneCountInString(emote.Text) > longestEmote || strings.ContainsFunc(emote.Text, unicode.IsControl)
		if key := fmt.Sprintf("chat.emotes[%d].text", i); unfit && def.sound(key) {
			l.Errorf(def.at(key), "%s must be one line of at most %d characters", key, longestEmote)
		}
	}
	l.checkNames(def, "chat.emotes", names, maxEmotes)
}

// checkNames holds that players can type the name of each entry of a list, and mean only that one.
func (l *loading) checkNames(def *definition, list string, names []string, most int) {
	if len(names) > most {
		l.Errorf(def.at(list), "%s has %d entries; the limit is %d", list, len(names), most)
	}
	seen := map[string]bool{}
	for i, name := range names {
		switch key := fmt.Sprintf("%s[%d].name", list, i); {
		case !def.sound(key):
		case utf8.RuneCountInString(name) > longestWord || strings.ContainsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }):
			l.Errorf(def.at(key), "%s must be one word of at most %d characters, because players type it", key, longestWord)
		case seen[strings.ToLower(name)]:
			l.Errorf(def.at(key), "%s: %s is in the list twice; keep one", key, yamlfile.Quote(name))
		}
		seen[strings.ToLower(name)] = true
	}
}

// attachHairstyles gives each style its picture.
func (l *loading) attachHairstyles() {
	for i, id := range source.SortedKeys(l.catalog.Hairstyles) {
		style, def, slot := l.catalog.Hairstyles[id], defOf(l, hairstylesFolder, id), hairstylesFolder.artSlot(string(id))
		if i == content.MaxChoices {
			l.Errorf(def.file.Start(), "there are %d hairstyles; the limit is %d, so disable some", len(l.catalog.Hairstyles), content.MaxChoices)
		}
		switch f, drawn := l.Files.Top(slot); {
		case !drawn:
			l.Warnf(def.file.Start(), "the hairstyle is not offered until it has a picture; add %s", slot)
		case !strings.EqualFold(f.Path[len(f.Path)-len(".svg"):], ".svg"):
			l.Errorf(f.Start(), "a hairstyle must be an SVG, so that it can be coloured; replace it with %s", slot)
		default:
			if style.Art = l.picture(slot); style.Art != "" && !hairGroup.Match(l.catalog.Files[style.Art]) {
				l.Warnf(f.Start(), `nothing of this hairstyle is drawn; put its shapes in groups with the ids "back", "front" and "top"`)
			}
		}
	}
}

var hairGroup = regexp.MustCompile(`\bid\s*=\s*["'](back|front|top)["']`)
