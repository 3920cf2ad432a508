package builder_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"net/http"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestDeletingWhatIsInUseNamesItsUsers(t *testing.T) {
	s := start(t, datadir.PublishLive, files{
		"items/hat.yaml": "name: Hat\n", impFile: "name: Imp\nloadItems: [{item: hat}]\nreactions: [{event: death, commands: give hat}]\n",
	})
	b := s.builder("Ada")
	for address, user := range map[string]string{
		"mobs?id=wolf": "Loader wolves: uses it in Rules", "items?id=hat": "Mob imp: uses it in Load Items",
		"items?id=training_sword": "World Settings: uses it in Player Weapons Warrior", "items?id=fox_charm": "Spawn Rule fox: the species",
	} {
		b.get(address).press("delete").want(http.StatusUnprocessableEntity).
			wantIn("_alert", "cannot be deleted, because it is in use", user).wantNo("disabled at", "unknown item", s.data)
	}
	s.write("items/hat.yaml", "name: Hat\ndisabled: true\n")
	b.get("mobs?id=imp").wantIn("_alert", `the item "hat" has been deleted; restore it`).wantNo("disabled at")
}

// addOwner stores a character with some more keys in its document.
func (s *server) addOwner(name, owns string) {
	document := `{"version":1,"revision":1,"name":"` + name + `","class":"mage","level":1,` + owns + `}`
	must(s.t, s.store.CreateCharacter(s.t.Context(), store.Save{Account: s.addAccount(name, protocol.RolePlayer).ID, Revision: 1, Document: []byte(document)}))
}

func TestDeletingWhatPlayersOwnWarnsFirst(t *testing.T) {
	before := files{
		"items/hat.yaml": "name: Hat\n", "items/cap.yaml": "name: Cap\n", impFile: "name: Imp\n", "species/sprite.yaml": "name: Sprite\nentity: wolf\n",
	}
	s := start(t, datadir.PublishLive, before)
	s.addOwner("Pip", `"bag":[{"item":"hat","count":1}],"pets":[{"id":"a","species":"imp","common":true,"level":1}]`)
	s.addOwner("Quin", `"equipment":{"head":{"item":"hat","count":1}},"mail":[{"holds":{"item":"box","count":1,"pet":{"id":"b","species":"sprite","level":1}}}]`)
	b := s.builder("Ada")
	var warned []*page
	for address, owners := range map[string]string{
		"items?id=hat": "2 players (Pip, Quin) own it", "species?id=sprite": "1 player (Quin) owns it as a pet", "mobs?id=imp": "1 player (Pip)",
	} {
		warned = append(warned, b.get(address).press("delete").want(http.StatusConflict, "Delete Anyway").wantIn("_alert", owners))
	}
	s.wantFiles(before)
	for _, p := range warned {
		p.press("delete-owned").want(http.StatusOK, "Deleted")
	}
	b.get("items?id=cap").press("delete").want(http.StatusOK, "Deleted")
	s.wantFiles(nil)
}

func TestRollingBackWhatPlayersOwnWarnsFirst(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	b.get("items?new").press("save", "name", "Hat")
	p := b.get("publish").settle("published")
	s.addOwner("Pip", `"bag":[{"item":"hat","count":1}]`)
	p = p.settle("rolled-back").want(http.StatusConflict).wantIn("_alert", "Item hat: 1 player (Pip)")
	s.wantFiles(files{"items/hat.yaml": "name: Hat\n"})
	p.click("_anyway", "do", "rolled-back").want(http.StatusOK, "was rolled back")
	s.wantFiles(nil)
}

func TestARefusedUploadNamesItsFormatAndKeepsTheBorrowedPicture(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	var photo bytes.Buffer
	must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	p := s.builder("Ada").get("mobs?new")
	for upload, cause := range map[string]string{
		photo.String(): "this is a JPEG file; the game takes SVG or PNG", "GIF89a\x00": "this is a GIF file",
		"\x00\x00\x00\x18ftypheic": "in another format", "\x89PNG\r\n\x1a\n\x00": "not a whole PNG", "<svg": "Picture:",
	} {
		refused := p.press("save", "name", "Imp", "art.from", "wolf", "_picture", upload).want(http.StatusUnprocessableEntity)
		if refused.wantIn("_alert", cause).wantNo("U+0000"); refused.value("art.from") != "wolf" || refused.value("_keptPicture") != "" {
			t.Errorf("after %.12q it borrows %q", upload, refused.value("art.from"))
		}
	}
}

func TestRevertAndDeleteNameWhatAHandWrittenFileLoses(t *testing.T) {
	s := start(t, datadir.PublishLive, files{
		"items/wolf_pelt.yaml": "# Ours\nname: Hide # softer\n", "items/wolf_pelt.svg": square,
		"items/hat.yaml": "name: Hat # for later\n", "items/old_map.yaml": "name: Chart\n",
	})
	b := s.builder("Ada")
	s.write("world.yaml", "name: [unclosed\n")
	for address, want := range map[string][]string{
		"items?id=wolf_pelt": {"resources/items/wolf_pelt.yaml was edited by hand", `its 2 comments, such as "# Ours"`, "wolf_pelt.svg will be deleted"},
		"items?id=hat":       {`its comment "# for later"`, "Delete this for good?"},
		"features":           {"resources/world.yaml", "all that it says, which this page cannot show"},
		"items?id=old_map":   {"|Drop every change"},
	} {
		questions := ""
		for n := range b.get(address).root.Descendants() {
			if question, asks := attribute(n, "data-confirm"); asks {
				questions += "|" + question
			}
		}
		for _, text := range want {
			testutil.Contains(t, questions, text)
		}
	}
}
