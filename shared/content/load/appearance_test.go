package load_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

const hairSVG = `<svg viewBox="0 0 64 64"><g id="top"><rect width="9" height="9"/></g></svg>`

func TestAHairstyleIsOfferedOnceItHasAPicture(t *testing.T) {
	c, problems := loadWith(files{
		"hairstyles/mop.yaml": "name: Mop", "hairstyles/mop.svg": hairSVG, "hairstyles/bare.yaml": "name: Bare",
		"hairstyles/blob.yaml": "name: Blob", "hairstyles/blob.svg": strings.Replace(hairSVG, "top", "layer1", 1),
	})
	testutil.Equal(t, c.Wardrobe().IDs(content.AspectHair), []string{"blob", "mop"})
	testutil.Contains(t, lines(problems), "add hairstyles/bare.svg", "nothing of this hairstyle is drawn")
}

func TestMistakesInColoursHairstylesAndEmotes(t *testing.T) {
	skins := func(list string) files { return files{"world.yaml": "appearance: {skins: [" + list + "]}"} }
	emotes := func(list string) files { return files{"world.yaml": "chat: {emotes: [" + list + "]}"} }
	var many string
	styles := files{}
	for i := range content.MaxChoices + 1 {
		many += fmt.Sprintf("{name: s%d, color: '#fff'}, ", i)
		styles[fmt.Sprintf("hairstyles/h%02d.yaml", i)], styles[fmt.Sprintf("hairstyles/h%02d.svg", i)] = "name: H", hairSVG
	}
	const inWorld = "data/world.yaml:1:"
	expectEach(t, []mistake{
		{"two words", skins("{name: dark tan, color: '#fff'}"), inWorld, "must be one word"},
		{"twice", skins("{name: tan, color: '#fff'}, {name: Tan, color: '#eee'}"), inWorld, "in the list twice"},
		{"no colour", skins("{name: tan, color: ''}"), inWorld, "color"},
		{"too many colours", skins(many), inWorld, "the limit is 63"},
		{"too many styles", styles, "data/hairstyles/h63.yaml:", "the limit is 63"},
		{"a PNG", files{"hairstyles/mop.yaml": "name: Mop", "hairstyles/mop.png": pngOf(t, 8, 8)}, "data/hairstyles/mop.png", "must be an SVG"},
		{"two lines", emotes(`{name: wave, text: "waves\nServer: hello"}`), inWorld, "must be one line"},
		{"a gesture", emotes("{name: wave, text: waves, gesture: wvae}"), inWorld, `"wave"`},
	})
}
