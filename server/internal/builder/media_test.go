package builder_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
)

const emblem = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="9"/></svg>`

// upload posts a form of the media page with a file, and some fields replaced, given as name and value in turn.
func (p *page) upload(id, fileName, data string, typed ...string) *page {
	p.t.Helper()
	posted := fields(p.element(id), url.Values{})
	posted.Del("file")
	for i := 0; i < len(typed); i += 2 {
		posted.Set(typed[i], typed[i+1])
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name := range posted {
		must(p.t, form.WriteField(name, posted.Get(name)))
	}
	file, err := form.CreateFormFile("file", fileName)
	must(p.t, err)
	_, err = file.Write([]byte(data))
	must(p.t, err)
	must(p.t, form.Close())
	return p.send(http.MethodPost, "media", form.FormDataContentType(), &body)
}

func TestTheBuilderUploadsAndRemovesALogo(t *testing.T) {
	s := start(t, datadir.PublishLive, files{"world.yaml": "name: <Ember> & Co\n"})
	before := s.builder("Ann").get("media")
	before.upload("logo", "a.jpg", "\xff\xd8\xff\xe0").want(http.StatusUnprocessableEntity, "JPEG")
	before.upload("logo", "a.png", "\x89PNG\r\n\x1a\n").want(http.StatusUnprocessableEntity, "not a whole PNG")
	after := before.upload("logo", "a.svg", emblem).want(http.StatusOK, "Saved")
	s.wantFiles(files{"world.yaml": "name: <Ember> & Co\nlogo: ui/logo.svg\n", "ui/logo.svg": emblem})
	before.upload("logo", "b.svg", emblem+"\n").want(http.StatusConflict, "somebody else")

	door := s.stranger().get("").want(http.StatusUnauthorized, "Log in · <Ember> & Co")
	for n := range door.root.Descendants() {
		if source, _ := attribute(n, "src"); n.Data == "img" && !strings.HasPrefix(source, "../content/") {
			t.Errorf("the log-in page shows %s", source)
		}
	}
	after.upload("logo", "", "", "do", "remove").want(http.StatusOK, "Deleted")
	s.wantFiles(files{"world.yaml": "name: <Ember> & Co\n"})
}

func TestTheBuilderUploadsMusicAndSounds(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	ann := s.builder("Ann")
	p := ann.get("media")
	p.upload("_tune", "a.ogg", "ID3\x04").want(http.StatusUnprocessableEntity, "MP3")
	p.upload("_tune", "a.ogg", oggtest.Low, "id", "../a").want(http.StatusUnprocessableEntity, "not a valid id")
	p.upload("_sound", "a.ogg", oggtest.Long).want(http.StatusUnprocessableEntity, "the limit is 10 s")
	p.upload("_tune", "Town Theme.OGG", oggtest.Long).want(http.StatusOK, "town_theme", "0:11", "Plays nowhere")
	p.upload("_tune", "town_theme.ogg", oggtest.Low).want(http.StatusUnprocessableEntity, "is taken")
	p = p.upload("_sound", "a.ogg", oggtest.High, "id", "tamed").want(http.StatusOK)
	p = p.upload("music.town_theme", "b.ogg", oggtest.Low).want(http.StatusOK, "0:01")
	ann.get("art/" + string(content.HashOf([]byte(oggtest.Low)))).want(http.StatusOK)

	draft := ann.get("publish").want(http.StatusOK, "music/town_theme.ogg", "sounds/tamed.ogg")
	testutil.Equal(t, strings.Contains(textIn(draft.root), "OggS"), false, "the draft shows a recording as text")
	p.upload("sounds.tamed", "", "", "do", "remove").want(http.StatusOK)
	testutil.Equal(t, strings.Contains(textIn(ann.get("publish").root), "sounds/tamed.ogg"), false, "the removed sound is in the draft")
}

func TestTheBuilderGivesABundledMapItsOwnAmbience(t *testing.T) {
	ann := start(t, datadir.PublishManual, nil).builder("Ann")
	p := ann.get("media").want(http.StatusOK, "Millpond Meadow by day", "Millpond Meadow by night")
	p.upload("_ambience", "none.ogg", oggtest.Low).want(http.StatusUnprocessableEntity, "means silence")
	p.upload("_ambience", "rain.ogg", oggtest.Low).want(http.StatusOK, "rain")
	const list = "audio.maps"
	ann.get("audio").press("save", list+"[]", "", list+"[]", "x", list+"[x].map", "meadow", list+"[x].ambience", "rain").want(http.StatusOK)
	text := textIn(ann.get("media").want(http.StatusOK).root)
	testutil.Equal(t, strings.Contains(text, "Millpond Meadow by"), false, "the map's own ambience plays")
	testutil.Equal(t, strings.Count(text, "Plays in Millpond Meadow."), 2, "its music and the rain")
}
