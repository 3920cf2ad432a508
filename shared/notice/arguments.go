package notice

import (
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// Prose is text from the content, in which {key:ACTION} stands for the reader's
// key. What a player has typed is never Prose.
type Prose string

var defaultKeys = content.DefaultKeys()

func (p Prose) withDefaultKeys() string { return defaultKeys.Plain(string(p)) }

// Gold is an amount of gold.
type Gold int64

// Count is the number that chooses between a notice's singular and plural.
type Count int

// Goods is a number of one item.
type Goods struct {
	Item content.ItemID
	// Name has the quality and upgrades of a piece of gear.
	Name  string
	Count int
}

func (g Goods) String() string {
	if g.Count > 1 {
		return fmt.Sprintf(english["several"], g.Count, g.Name)
	}
	return g.Name
}

// Joined returns phrases as one list.
func Joined(phrases []*Notice) *Notice {
	if len(phrases) == 0 {
		return Authored("")
	}
	list := phrases[0]
	for _, next := range phrases[1:] {
		list = &Notice{"joined", phrase, []any{list, next}}
	}
	return list
}

// Authored is a line that the content words.
func Authored(text Prose) *Notice { return &Notice{"verbatim", info, []any{text}} }

// AuthoredRefusal is a refusal that the content words.
func AuthoredRefusal(text Prose) *Notice { return &Notice{"verbatim", refusal, []any{text}} }

// Speech is what a mob's command says, with the names that its placeholders stand for.
func Speech(text Prose, actor string, names *strings.Replacer) game.Line {
	line := Authored(text).Line()
	if strings.ContainsAny(actor, "{}") {
		line.Keyed = ""
	}
	line.Text, line.Keyed = names.Replace(line.Text), names.Replace(line.Keyed)
	return line
}

// Names fills the placeholders of speech.
func Names(actor, self string, gender content.Gender) *strings.Replacer {
	p := Pronouns(gender)
	return strings.NewReplacer("{actor}", actor, "{self}", self, "{they}", p[0], "{them}", p[1], "{their}", p[2])
}

// Pronouns returns a gender's subject, object and possessive pronouns.
func Pronouns(gender content.Gender) [3]string { return englishPronouns[gender] }
