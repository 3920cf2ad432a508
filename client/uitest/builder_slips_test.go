//go:build uitest

package uitest

import (
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheBuilderForgivesSlipsOfTheHand(t *testing.T) {
	t.Parallel()
	s, player, pages := openBuilder(t)
	questions := pages.answerQuestions()
	path := func(name string) string { return filepath.Join(s.data, "resources", name) }
	read := func(name string) string { text, _ := os.ReadFile(path(name)); return string(text) }
	open := func(address, text string) {
		must(t, pages.do(chromedp.Navigate(s.url()+"builder/"+address)))
		pages.awaitText(text)
	}
	const duo = "entities/duo/duo.yaml"

	// A double click on Save makes one mob, and a photo leaves its borrowed picture alone.
	open("mobs?new", "New Mob")
	pages.keys("Duo")
	pages.fill("art.from", "Grey")
	// The preview of a drawing is what players would get, before anything is saved.
	drawing := filepath.Join(t.TempDir(), "drawing.svg")
	must(t, os.WriteFile(drawing, []byte(`<svg viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="teal"/><text y="7">Hi</text></svg>`), 0o644))
	must(t, pages.do(chromedp.SetUploadFiles(chromedp.CSS(`#_picture`), []string{drawing})))
	pages.awaitText("does not draw <text>")
	pages.await("the resolved drawing", `(p => p.naturalWidth > 0 && p.src.startsWith("data:") && !atob(p.src.split(",")[1]).includes("Hi"))(document.getElementById("_preview"))`)
	pages.shoot("builder-drawing")
	photo, err := os.Create(filepath.Join(t.TempDir(), "photo.jpg"))
	must(t, err)
	upload := chromedp.SetUploadFiles(chromedp.CSS(`#_picture`), []string{photo.Name()})
	must(t, pages.do(upload))
	pages.follow(`[value=save]`, "the file is empty")
	must(t, jpeg.Encode(photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	must(t, photo.Close())
	must(t, pages.do(upload))
	pages.follow(`[value=save]`, "this is a JPEG file")
	pages.shoot("builder-photo")
	pages.click(`[value=save]`, 1, 2)
	pages.awaitText("Saved. The game has it now.")
	pages.fill("level", "7")
	pages.click(`[value=save]`, 1, 2)
	pages.await("the saved level", `document.getElementById("level").defaultValue === "7" && !document.getElementById("_alert")`)
	if mobs, _ := os.ReadDir(path("entities")); len(mobs) != 1 || read(duo) != "name: Duo\nart:\n  from: wolf\nlevel: 7\n" {
		t.Fatalf("the mobs are %v, and Duo is\n%s", mobs, read(duo))
	}

	// Its second click spares the row that slides up, and the button that the next page has there.
	s.write(duo, "name: Duo\nart: {from: wolf}\nkeywords:\n- a # one\n- b # two\n- c # three\n")
	open("mobs?id=duo", "Duo")
	pages.click(`#keywords [data-row=remove]`, 1, 2)
	pages.click(`[value=load]`, 1)
	pages.awaitText("A fresh copy is next to you")
	pages.click(`[value=delete]`, 2)
	if !strings.HasSuffix(read(duo), "keywords:\n- b # two\n- c # three\n") || len(questions) > 0 {
		t.Fatalf("%d questions were asked, and Duo is\n%s", len(questions), read(duo))
	}

	// The session ends while a name is typed. The copy has the old one until it is replaced.
	pages.fill("name", "Trio")
	_, err = chromedp.Call(pages.ctx, network.ClearBrowserCookies, struct{}{})
	must(t, err)
	pages.keys(kb.Enter)
	pages.await("the log-in page", `document.body.innerText.includes("What you typed is kept")`)
	pages.shoot("builder-session-ended")
	pages.fill("name", "Ada"+kb.Tab+password+kb.Enter)
	pages.awaitText("1 live copy of Trio has the old values")
	pages.shoot("builder-old-copies")
	player.await("the old copy", func(s botState) bool { return s.Target.Name == "Duo" })
	pages.follow(`#_copies button`, "were replaced")
	player.await("the new copy", func(s botState) bool { return s.Target.Name == "Trio" })

	// An editor saves the file behind the page.
	pages.fill("level", "9")
	pages.fill("_room", "Old")
	s.write(duo, read(duo)+"level: 4\nelite: true\n")
	pages.follow(`#_place`, "also adds the loader")
	pages.shoot("builder-conflict")
	pages.follow(`[value=save]`, "1 in ")
	if !strings.HasSuffix(read(duo), "level: 9\nelite: true\n") {
		t.Fatalf("Duo is\n%s", read(duo))
	}

	// Revert asks, and No means no.
	s.write("items/wolf_pelt.yaml", "name: Hide # softer\n")
	open("items?id=wolf_pelt", "Hide")
	pages.click(`[value=revert]`, 1)
	if !eventually(func() bool { return len(questions) > 0 }) {
		t.Fatal("Revert asked nothing")
	}
	open("items?id=wolf_pelt", "Hide")
	if question := <-questions; !strings.Contains(question, "# softer") {
		t.Fatalf("Revert asked %q", question)
	}

	// An item counts as owned before the player's next save.
	open("items?new", "New Item")
	pages.keys("Hat" + kb.Enter)
	pages.awaitText("Saved.")
	player.say("/load item hat")
	player.await("the hat", func(s botState) bool { return len(s.Bag) > 0 })
	pages.follow(`[value=delete]`, "1 player (Ada) owns it")
	pages.shoot("builder-owned")

	// A session keeps the role that it began with, so a copy cannot be loaded for it.
	s.startBot("Pip", protocol.RolePlayer).state()
	s.account("", "role", "Pip", "builder")
	pages.click(`[action=logout] button`, 1)
	pages.fill("password", password)
	pages.fill("name", "Pip"+kb.Enter)
	pages.awaitText("Add a creature to catch")
	open("mobs?id=duo", "Trio")
	pages.follow(`[value=load]`, "not in the game as a builder")

	s.write("items/typo.yaml", "name: Typo\nlevvel: 3\n")
	open("features", "Pets")
	pages.fill("features.pets", " ")
	pages.follow(`[value=save]`, "resources/items/typo.yaml, line 2")
	pages.awaitText("Saved, but not live.")
	pages.shoot("builder-not-live")
}

// click presses the mouse on an element once for each count, at one spot. The
// second click of a double click has the count 2.
func (p builderPages) click(selector string, counts ...int) {
	p.t.Helper()
	at, err := run(p.chromium, chromedp.Evaluate[[2]float64](fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%q))`, selector)))
	must(p.t, err)
	for _, count := range counts {
		must(p.t, p.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(count))))
	}
}

// answerQuestions says No to a Revert and Yes to the rest, and passes each question on first.
func (p builderPages) answerQuestions() <-chan string {
	questions, dialogs := make(chan string, 16), chromedp.Events(p.ctx, page.JavascriptDialogOpening)
	go func() {
		for dialog, err := range dialogs {
			if err != nil {
				return
			}
			questions <- dialog.Message
			answer := page.HandleJavaScriptDialogParams{Accept: !strings.Contains(dialog.Message, "bundled version")}
			_, _ = chromedp.Call(p.ctx, page.HandleJavaScriptDialog, answer) // the test then waits in vain, and says for what
		}
	}()
	return questions
}

func (p builderPages) shoot(name string) { keepScreenshot(p.t, p.chromium, name) }
