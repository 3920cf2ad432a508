package art

import (
	"io/fs"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// dressingRoom returns a library that has fetched a mage and two hairstyles, and a catalog that offers them in many colours.
func dressingRoom(t *testing.T) (*Library, *content.Public) {
	files := []content.Hash{"players/mage.svg", "hairstyles/bob.svg", "hairstyles/curls.svg"}
	catalog := &content.Public{PlayerArt: map[formula.Class]content.Hash{formula.Mage: files[0]}, Wardrobe: content.Wardrobe{
		content.AspectHair: {{ID: "bob", Art: files[1]}, {ID: "curls", Art: files[2]}},
	}}
	for _, aspect := range []content.Aspect{content.AspectSkin, content.AspectHairColor, content.AspectClothes, content.AspectTrim} {
		for _, c := range []content.Color{"#111111", "#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ffffff"} {
			catalog.Wardrobe[aspect] = append(catalog.Wardrobe[aspect], content.Choice{ID: string(c), Color: c})
		}
	}
	l := NewLibrary(func(name content.Hash) ([]byte, error) { return fs.ReadFile(resources.FS, string(name)) })
	for _, file := range files {
		for deadline := time.Now().Add(time.Minute); l.picture(source{hash: file}, standIn) == nil; runtime.Gosched() {
			if time.Now().After(deadline) {
				t.Fatal(file, "never came")
			}
		}
	}
	return l, catalog
}

func TestACrowdInAnyColoursSharesOneBodyAndAHeadForEachStyle(t *testing.T) {
	l, catalog := dressingRoom(t)
	dice, before, sprites := rand.New(rand.NewPCG(1, 1)), Uploads(), map[*Sprite]bool{}
	for range 300 {
		l.restUntil = time.Time{}
		sprites[l.Creature(LookOfPlayer(catalog, formula.Mage, catalog.Wardrobe.Encode(catalog.Wardrobe.Random(dice))), 64)] = true
	}
	const parts, heads = 6, 4 // two styles, with a hat and without
	testutil.Equal(t, []int{len(sprites), Uploads() - before}, []int{heads, parts + heads})
}

func TestAPlayerHasTheirClassesHeadWhileTheLibraryRests(t *testing.T) {
	l, catalog := dressingRoom(t)
	look := LookOfPlayer(catalog, formula.Mage, catalog.Wardrobe.Encode(content.Appearance{Hair: "bob"}))
	l.restUntil = time.Now().Add(time.Hour)
	waiting := l.Creature(look, 64)
	l.restUntil = time.Time{}
	if made := l.Creature(look, 64); made == waiting || made.Body != waiting || l.restUntil.IsZero() {
		t.Errorf("got the sprite %p on the body %p, after %p; the rest ends at %v", made, made.Body, waiting, l.restUntil)
	}
}
