package svg_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
)

const box = `<rect x="10" y="20" width="10" height="20"/>`

func file(body string) []byte {
	return []byte(`<svg xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 64 64">` + body + `</svg>`)
}

func TestBothClientsFindTheMovingParts(t *testing.T) {
	names := map[picture.Role]string{picture.Body: "body", picture.Head: "head", picture.NearLegs: "near", picture.FarLegs: "far", picture.Tail: "tail"}
	describe := func(role picture.Role, back bool, x, y float64) string {
		if role == picture.Body {
			return "body "
		}
		return fmt.Sprintf("%s%s(%.0f,%.0f) ", names[role], map[bool]string{true: "-back"}[back], x, y)
	}
	group := func(attributes string) string { return `<g ` + attributes + `>` + box + `</g>` }
	for name, c := range map[string]struct{ body, want string }{
		"in layers":                     {`<g id="layer1"><g>` + group(`id="tail" data-pivot="3 4"`) + box + group(`id="head" data-pivot="5,6"`) + `</g></g>`, "tail(3,4) body head(5,6)"},
		"in a layer that is moved":      {`<g transform="translate(4 2) scale(2 1)">` + group(`id="head" data-pivot="5 6"`) + `</g>`, "head(14,8)"},
		"with a transform of its own":   {`<g>` + group(`id="head" transform="translate(9)" data-pivot="5 6"`) + `</g>`, "head(5,6)"},
		"with a guessed pivot":          {`<g>` + group(`id="near-legs"`) + `</g>`, "near(15,23)"},
		"by Inkscape's label":           {group(`id="g12" inkscape:label="Far Legs back" data-pivot="1 2"`), "far-back(1,2)"},
		"by Illustrator's id":           {group(`id="near_x2D_legs_x2D_back_1_" data-pivot="1 2"`), "near-back(1,2)"},
		"by Illustrator's name":         {group(`id="a" data-name="near legs" data-pivot="1 2"`), "near(1,2)"},
		"by Figma's id":                 {`<g id="Frame 1">` + group(`id="Tail_2" data-pivot="1 2"`) + `</g>`, "tail(1,2)"},
		"as a lone shape":               {`<g><circle id="head" r="9" data-pivot="1 2"/></g>`, "head(1,2)"},
		"as a clone":                    {group(`id="near-legs" data-pivot="1 2"`) + `<use id="far-legs" href="#near-legs" x="7"/>`, "near(1,2) far(8,2)"},
		"inside another part":           {`<g id="head" data-pivot="1 2">` + box + group(`id="tail" data-pivot="3 4"`) + `</g>`, "head(1,2)"},
		"inside the body":               {`<g id="body">` + group(`id="tail"`) + `</g>`, "body"},
		"in a layer named like a piece": {`<g id="front">` + group(`id="head" data-pivot="1 2"`) + `</g>`, "head(1,2)"},
		"under a clip and opacity": {`<clipPath id="c"><circle cx="15" cy="30" r="9"/></clipPath><g clip-path="url(#c)" opacity=".5">` + box +
			`<circle id="head" cx="15" cy="22" r="4" data-pivot="1 2"/></g>`, "body head(1,2)"},
		"in a layer named Body":        {`<g inkscape:label="Body">` + box + group(`id="head" data-pivot="1 2"`) + `</g>`, "body head(1,2)"},
		"in a frame named like a part": {`<g id="Cape Buffalo">` + group(`id="Body"`) + group(`id="Head" data-pivot="1 2"`) + `</g>`, "body head(1,2)"},
		"with a detail named like one": {box + `<g id="Head" data-pivot="1 2">` + box + group(`id="Crown"`) + `</g>`, "body head(1,2)"},
		"but not a picture's title":    {group(`id="Cape Buffalo"`), "body"},
		"but not a hidden one":         {box + group(`id="tail" style="display:none"`), "body"},
		"but not a similar name":       {`<g>` + group(`id="header"`) + `</g>`, "body"},
	} {
		t.Run(name, func(t *testing.T) {
			now, first := bothClients(t, sent(t, file(c.body)))
			var got [2]string
			for _, p := range now.Parts {
				got[0] += describe(p.Role, p.Back, p.Pivot.X, p.Pivot.Y)
			}
			for _, p := range first.Parts {
				got[1] += describe(picture.Role(p.Role), p.Back, p.Pivot.X, p.Pivot.Y)
			}
			testutil.Equal(t, got, [2]string{c.want + " ", c.want + " "})
		})
	}
}

// An editor saves the same drawing with a layer round it.
func TestAClassAndAHairstyleInLayersAreDressedAlike(t *testing.T) {
	const resources = "../../assets/resources/"
	layered := func(source string) string {
		return strings.Replace(strings.Replace(source, `<g id="cape"`, `<g id="layer1"><g id="cape"`, 1), "</svg>", "</g></svg>", 1)
	}
	class, hair := testutil.ReadFile(t, resources+"players/mage.svg"), testutil.ReadFile(t, resources+"hairstyles/ponytail.svg")
	layeredHair := layered(strings.Replace(hair, `<g id="back"`, `<g id="layer1"><g inkscape:label="Back"`, 1))
	palette := picture.Palette{picture.Hair: {G: 255, A: 255}, picture.Clothes: {R: 255, A: 255}}
	dress := func(class, hair string, bare bool) *image.RGBA {
		figure, _ := bothClients(t, sent(t, []byte(class)))
		style, _ := bothClients(t, sent(t, []byte(hair)))
		return figure.WithHair(style, bare).Dyed(palette).Whole(side)
	}
	for _, bare := range []bool{false, true} {
		want := dress(class, hair, bare)
		wantAlike(t, "the dressed mage", dress(layered(class), layeredHair, bare), want, want.Rect)
	}
	_, plainMage := bothClients(t, []byte(class))
	_, layeredMage := bothClients(t, sent(t, []byte(layered(class))))
	wantAlike(t, "the first release's mage", layeredMage.Whole(side), plainMage.Whole(side), image.Rect(0, 0, side, side))
}

func TestADyeReachesColoursHoweverTheyAreWritten(t *testing.T) {
	p, _ := bothClients(t, sent(t, []byte(`<svg viewBox="0 0 3 1" data-hair="#ff0000 nonsense"><style>.a { fill: red }</style>
<linearGradient id="g"><stop offset=".9" stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<rect class="a" width="1" height="1"/><rect x="1" width="1" height="1" fill="rgba(255,0,0,.2)"/><rect x="2" width="1" height="1" fill="url(#g)"/></svg>`)))
	img := p.Dyed(picture.Palette{picture.Hair: {G: 255, A: 255}}).Whole(30)
	got := []color.RGBA{img.RGBAAt(5, 15), img.RGBAAt(15, 15), img.RGBAAt(25, 15), p.Whole(30).RGBAAt(25, 15)}
	testutil.Equal(t, got, []color.RGBA{{G: 255, A: 255}, {G: 51, A: 51}, {G: 255, A: 255}, {R: 255, A: 255}})
}
