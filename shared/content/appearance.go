package content

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// AppearanceTuning holds the colours that players choose from.
type AppearanceTuning struct {
	ChangeSeconds float64  `yaml:"changeSeconds" min:"0" max:"31536000" doc:"The wait between two changes of a player's appearance."`
	Skins         []Swatch `yaml:"skins" doc:"Skin colours, up to 63."`
	HairColors    []Swatch `yaml:"hairColors" doc:"Hair colours, up to 63."`
	Clothes       []Swatch `yaml:"clothes" doc:"Colours for clothes and for their trim, up to 63."`
}

// Swatch is a colour that a player can choose.
type Swatch struct {
	Name  string `yaml:"name" required:"true" doc:"One word. Saves and commands name the colour by it."`
	Color Color  `yaml:"color" required:"true" doc:"The colour. Its shades are worked out from the picture."`
}

// HairstyleID names a hairstyle.
type HairstyleID string

// Hairstyle is hairstyles/<id>.yaml.
type Hairstyle struct {
	ID   HairstyleID `yaml:"-"`
	Name string      `yaml:"name" required:"true" doc:"Shown to players."`
	// Art is hairstyles/<id>.svg. A style with none is not offered.
	Art Hash `yaml:"-"`
}

// Aspect is a part of an appearance that is chosen from a list.
type Aspect string

// The aspects.
const (
	AspectSkin      Aspect = "skin"
	AspectHair      Aspect = "hair"
	AspectHairColor Aspect = "haircolor"
	AspectClothes   Aspect = "clothes"
	AspectTrim      Aspect = "trim"
)

// Aspects lists the aspects, in the order of an AppearanceCode's bits.
func Aspects() [5]Aspect {
	return [...]Aspect{AspectSkin, AspectHair, AspectHairColor, AspectClothes, AspectTrim}
}

// Appearance is what a player has chosen, by id. An aspect that is empty, or
// that names nothing in the Wardrobe, is as the class is drawn.
type Appearance struct {
	Skin       string `json:"skin,omitempty"`
	Hair       string `json:"hair,omitempty"`
	HairColor  string `json:"haircolor,omitempty"`
	Clothes    string `json:"clothes,omitempty"`
	Trim       string `json:"trim,omitempty"`
	Bareheaded bool   `json:"bareheaded,omitempty"`
}

// Of returns the field of one of the Aspects.
func (a *Appearance) Of(aspect Aspect) *string {
	switch aspect {
	case AspectSkin:
		return &a.Skin
	case AspectHair:
		return &a.Hair
	case AspectHairColor:
		return &a.HairColor
	case AspectClothes:
		return &a.Clothes
	default:
		return &a.Trim
	}
}

// AppearanceCode is an Appearance in four bytes, for the Wardrobe that encoded
// it. 0 is the class as it is drawn.
type AppearanceCode uint32

const (
	aspectBits = 6
	// MaxChoices is the most choices that an aspect can have.
	MaxChoices                   = 1<<aspectBits - 1
	bareheadedBit AppearanceCode = 1 << 30
)

// Bareheaded reports whether the hat is off.
func (c AppearanceCode) Bareheaded() bool { return c&bareheadedBit != 0 }

// Choice is a colour or a hairstyle.
type Choice struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Color Color  `json:"color,omitempty"`
	Art   Hash   `json:"art,omitempty"`
}

// Wardrobe holds the choices for each aspect.
type Wardrobe map[Aspect][]Choice

// Wardrobe returns what players can choose from.
func (c *Catalog) Wardrobe() Wardrobe {
	w, colors := Wardrobe{}, c.World.Appearance
	for aspect, swatches := range map[Aspect][]Swatch{
		AspectSkin: colors.Skins, AspectHairColor: colors.HairColors, AspectClothes: colors.Clothes, AspectTrim: colors.Clothes,
	} {
		for _, s := range swatches {
			w[aspect] = append(w[aspect], Choice{ID: strings.ToLower(s.Name), Name: s.Name, Color: s.Color})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(c.Hairstyles)) {
		if style := c.Hairstyles[id]; style.Art != "" {
			w[AspectHair] = append(w[AspectHair], Choice{ID: string(id), Name: style.Name, Art: style.Art})
		}
	}
	return w
}

// IDs lists the ids of an aspect's choices.
func (w Wardrobe) IDs(aspect Aspect) (ids []string) {
	for _, choice := range w[aspect] {
		ids = append(ids, choice.ID)
	}
	return ids
}

// Lacks returns the first aspect for which a names something that is not on offer.
func (w Wardrobe) Lacks(a Appearance) (Aspect, bool) {
	for _, aspect := range Aspects() {
		if id := *a.Of(aspect); id != "" && !slices.Contains(w.IDs(aspect), id) {
			return aspect, true
		}
	}
	return "", false
}

// Encode leaves out what is not on offer.
func (w Wardrobe) Encode(a Appearance) (code AppearanceCode) {
	for i, aspect := range Aspects() {
		place := slices.IndexFunc(w[aspect], func(c Choice) bool { return c.ID == *a.Of(aspect) })
		code |= AppearanceCode(place+1) << (i * aspectBits)
	}
	if a.Bareheaded {
		code |= bareheadedBit
	}
	return code
}

// Chosen returns the choice that a code holds for each of the Aspects, or the zero Choice.
func (w Wardrobe) Chosen(code AppearanceCode) (chosen [5]Choice) {
	for i, aspect := range Aspects() {
		if place := int(code>>(i*aspectBits)&MaxChoices) - 1; place >= 0 && place < len(w[aspect]) {
			chosen[i] = w[aspect][place]
		}
	}
	return chosen
}

// Decode undoes Encode.
func (w Wardrobe) Decode(code AppearanceCode) Appearance {
	a, chosen := Appearance{Bareheaded: code.Bareheaded()}, w.Chosen(code)
	for i, aspect := range Aspects() {
		*a.Of(aspect) = chosen[i].ID
	}
	return a
}

// Random chooses every aspect that has a choice. Most keep the hat on, which shows the class.
func (w Wardrobe) Random(dice *rand.Rand) (a Appearance) {
	for _, aspect := range Aspects() {
		if choices := w[aspect]; len(choices) > 0 {
			*a.Of(aspect) = choices[dice.IntN(len(choices))].ID
		}
	}
	a.Bareheaded = a.Hair != "" && dice.IntN(3) == 0
	return a
}
