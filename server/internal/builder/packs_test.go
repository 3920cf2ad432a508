package builder_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/url"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/server/internal/scaffold"
)

// uploadPack takes each file's name and then its text.
func (b *browser) uploadPack(files ...string) *page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("pack", "made.zip")
	must(b.t, err)
	_, err = part.Write(testutil.Zip(b.t, files...))
	must(b.t, err)
	must(b.t, form.Close())
	return b.send(http.MethodPost, "packs", form.FormDataContentType(), &body)
}

func (p *page) confirm(do string) *page {
	posted := fields(p.element("_review"), url.Values{})
	posted.Set("do", do)
	return p.post("packs", posted)
}

// installAndEditAPack leaves the packs gems and more installed, and one override of a gem.
func installAndEditAPack(t *testing.T, ada *browser) {
	ada.uploadPack("pack.yaml", "id: gems", "../run.sh", "").want(http.StatusUnprocessableEntity, "leaves the pack")
	ada.uploadPack("pack.yaml", "id: gems", "items/gem.yaml", "naame: Gem").want(http.StatusUnprocessableEntity, "packs/gems.zip/items/gem.yaml")
	review := ada.uploadPack("pack.yaml", "id: gems\nname: <b>Gems</b>", "items/gem.yaml", "name: Gem\ndescription: Red", "entities/wolf/wolf.yaml", "name: Gem Wolf")
	testutil.Contains(t, review.want(http.StatusOK).text("_overrides"), "entities/wolf/wolf.yaml", "the bundled game", "name")
	testutil.Lacks(t, ada.get("mobs").source, "Gem Wolf")
	twice(t, "The game has it now", func() *page { return review.confirm("install") })
	testutil.Contains(t, ada.get("packs").text("_installed"), "<b>Gems</b>")
	testutil.Equal(t, ada.get("mobs?id=wolf").value("name"), "Gem Wolf")
	ada.get("items?id=gem").want(http.StatusOK, "from ").press("save", "description", "Blue").want(http.StatusOK, "Revert to Pack")
	ada.get("packs?do=remove&id=gems").want(http.StatusUnprocessableEntity, "resources/items/gem.yaml")

	stale := ada.get("packs")
	ada.uploadPack("pack.yaml", "id: more", "entities/wolf/wolf.yaml", "name: More Wolf").confirm("install").want(http.StatusOK)
	testutil.Equal(t, ada.get("mobs?id=wolf").value("name"), "More Wolf")
	raise := func(p *page) *page {
		return ada.post("packs", url.Values{"do": {"raise"}, "id": {"gems"}, "stamp": {p.value("stamp")}})
	}
	raise(stale).want(http.StatusConflict)
	raise(ada.get("packs")).want(http.StatusOK)
	testutil.Equal(t, ada.get("mobs?id=wolf").value("name"), "Gem Wolf")
	ada.get("packs?do=remove&id=more").confirm("remove").want(http.StatusOK, "Bring Back")
	ada.get("packs?do=revert&id=more").confirm("revert").want(http.StatusOK, "The game has it now")
}

func TestAPackIsReviewedInstalledAndOverridden(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	ada := s.builder("Ada")
	installAndEditAPack(t, ada)
	s.wantFiles(files{"items/gem.yaml": "description: Blue\n"})
	s.auditPage().want(http.StatusOK, "Installed the pack <b>Gems</b>", "Saved Gem: items/gem.yaml", "Removed the pack more", "Changed the list of packs")

	replaced := ada.uploadPack("pack.yaml", "id: first")
	s.builder("Bob").uploadPack("pack.yaml", "id: second", "factions/villagers.yaml", "name: Folk").want(http.StatusOK)
	replaced.confirm("install").want(http.StatusUnprocessableEntity, "upload the file again")
	s.stranger().uploadPack("pack.yaml", "id: third").want(http.StatusUnauthorized)

	asked := url.Values{"do": {"download"}, "id": {"blue"}, "credits": {"Ada\r\nBob"}}
	ada.post("packs", asked).want(http.StatusUnprocessableEntity, "name that under Requires")
	asked.Set("requires", "gems")
	made, err := pack.Read([]byte(ada.post("packs", asked).source), datadir.IsContent)
	must(t, err)
	testutil.Equal(t, made.Manifest, pack.Manifest{ID: "blue", Name: "blue", Credits: []string{"Ada", "Bob"}, Requires: []pack.Requirement{{ID: "gems"}}})
	testutil.Equal(t, len(made.Files), 1)
}

func TestWhatAPackDisablesCanBeRestored(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	ada := s.builder("Ada")
	ada.uploadPack("pack.yaml", "id: bare", "items/gem.yaml", "name: Gem\ndisabled: true").confirm("install").want(http.StatusOK)
	ada.get("items?id=gem").press("restore").want(http.StatusOK, "The game has it now")
	s.wantFiles(files{"items/gem.yaml": "disabled: false\n"})
}

func TestABlankWorldsPagesShowOnlyItsOwn(t *testing.T) {
	s := startOver(t, nil, datadir.PublishLive, nil)
	_, err := scaffold.Init(resources.FS, datadir.Dir(s.data), true)
	must(t, err)
	ada := s.builder("Ada")
	testutil.Lacks(t, ada.get("mobs").want(http.StatusOK, "Sprout").source, "Wolf")
	settings := ada.get("settings")
	testutil.Equal(t, settings.value("startMap"), "start")
	settings.press("save", "name", "Mine").want(http.StatusOK, "The game has it now")
	world := s.files()["world.yaml"]
	testutil.Contains(t, world, "bundled: false", "\nname: Mine")
	testutil.Lacks(t, world, "\nstartMap")
	testutil.Lacks(t, world, "weapons")
	ada.get("abilities?id=firebolt").press("save", "name", "Spark").want(http.StatusOK, "The game has it now")
	testutil.Contains(t, s.files()["abilities/firebolt.yaml"], "name: Spark", "class: mage")
}
