//go:build uitest

package uitest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestUploadingAMapInTheBuilder(t *testing.T) {
	t.Parallel()
	s, _, pages := openBuilder(t)
	const allDrawn = `[...document.querySelectorAll("img.drawn")].every(picture => picture.naturalWidth > 0)`
	const fits = `document.documentElement.scrollWidth <= document.documentElement.clientWidth`
	must(t, pages.do(chromedp.Navigate(s.url()+"builder/maps")))
	pages.awaitText("Upload a map")
	pages.await("every map", allDrawn)
	pages.shoot("builder-maps")

	town := filepath.Join(t.TempDir(), "Old Town.tmx")
	must(t, os.WriteFile(town, []byte(`<map width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../My Art/tiles.png"/></tileset>
<layer><data encoding="csv">1,2,3,4,5,6</data></layer>
<objectgroup><object type="spawn" x="8" y="8"/><object type="room" name="old_town" x="0" y="0" width="48" height="32"/></objectgroup></map>`), 0o644))
	tiles, err := filepath.Abs(example + "/resources/maps/isle/tiles.png")
	must(t, err)
	must(t, pages.do(chromedp.SetUploadFiles(chromedp.CSS(`#map`), []string{town}), chromedp.SetUploadFiles(chromedp.CSS(`#pictures`), []string{tiles})))
	pages.click(`#_upload button`, 1, 2)
	pages.awaitText("Saved. The game has it now.")
	pages.await("the new map", allDrawn)
	pages.shoot("builder-map")
	testutil.Equal(t, testutil.ReadFile(t, s.data, "resources/maps/old_town.tmx"), testutil.ReadFile(t, town))

	must(t, pages.do(chromedp.EmulateViewport(390, 800)))
	for name, address := range map[string]string{"maps": "maps", "map": "maps?id=old_town"} {
		must(t, pages.do(chromedp.Navigate(s.url()+"builder/"+address)))
		pages.awaitText("Upload a map")
		pages.shoot("builder-narrow-" + name)
		pages.await("a page that fits the window", fits)
	}
}
