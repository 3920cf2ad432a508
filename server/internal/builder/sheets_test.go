package builder_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

const twoFrames = `{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}, {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}]}`

func strip(t *testing.T) string {
	pixels := image.NewNRGBA(image.Rect(0, 0, 16, 8))
	pixels.Set(3, 5, color.White)
	pixels.Set(12, 6, color.White)
	var data bytes.Buffer
	must(t, png.Encode(&data, pixels))
	return data.String()
}

func TestUploadingAnAsepriteSheet(t *testing.T) {
	s, sheet := start(t, datadir.PublishLive, nil), strip(t)
	p := s.builder("Ada").get("mobs?id=wolf").press("save", "_picture", sheet, "_frames", strings.Replace(twoFrames, `"x": 8`, `"x": 9`, 1))
	p.want(http.StatusUnprocessableEntity)
	testutil.Equal(t, strings.Contains(p.text("_frames-help"), "frame 1, 8 × 8 px at 9, 0, is outside the picture"), true, p.text("_alert"))
	s.wantFiles(nil)

	p = p.press("save", "_frames", twoFrames).want(http.StatusOK)
	s.wantFiles(files{"entities/wolf/wolf.png": sheet, "entities/wolf/wolf.json": twoFrames, "entities/wolf/wolf.yaml": "art:\n  sheet:\n    layout: aseprite\n"})
	clips, _ := attribute(p.element("_clips"), "data-animation")
	testutil.Equal(t, strings.Contains(clips, `"atlas"`), true, clips)

	p.press("save", "art.sheet.layout", "grid", "_frames", twoFrames).want(http.StatusUnprocessableEntity, "only the layout Aseprite reads a JSON")
	p.press("remove-picture").want(http.StatusOK)
	s.wantFiles(nil)
}

func TestAListOfFramesSurvivesAnEdit(t *testing.T) {
	sheet, text := strip(t), "art: {sheet: {layout: grid, walk: [1, 0]}}\n"
	s := start(t, datadir.PublishLive, files{"entities/wolf/wolf.png": sheet, "entities/wolf/wolf.yaml": text})
	p := s.builder("Ada").get("mobs?id=wolf")
	testutil.Equal(t, p.value("art.sheet.walk"), "1 0")
	p.press("save", "level", "9").want(http.StatusOK)
	s.wantFiles(files{"entities/wolf/wolf.png": sheet, "entities/wolf/wolf.yaml": text + "level: 9\n"})
}

func TestAClassHasAPageWithItsNameAndPicture(t *testing.T) {
	const key, bag = "player.classes.mage.", "player:\n  bagSlots: 30\n"
	s, sheet := start(t, datadir.PublishLive, files{"world.yaml": bag}), strip(t)
	b := s.builder("Ada")
	p := b.get("mage").press("save", key+"name", "Witch", key+"art.sheet.layout", "grid", "_picture", sheet).want(http.StatusOK, "Witch", "What Players Get")
	s.wantFiles(files{"players/mage.png": sheet, "world.yaml": bag + "  classes:\n    mage:\n      name: Witch\n      art:\n        sheet:\n          layout: grid\n"})
	b.get("abilities?new").want(http.StatusOK, "Witch (mage)")
	testutil.Equal(t, b.get("settings").value(key+"name"), "", "on the page of the other settings")

	refused := p.press("save", key+"art.sheet.width", "5").want(http.StatusUnprocessableEntity)
	testutil.Equal(t, strings.Contains(refused.text(key+"art.sheet.width-help"), "does not divide"), true, refused.text("_alert"))
	p.press("revert").want(http.StatusOK)
	s.wantFiles(files{"world.yaml": bag})
}
