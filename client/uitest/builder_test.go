//go:build uitest

package uitest

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

// quickTaming lets a rule of 100% succeed, and at once.
var quickTaming = map[string]string{"world.yaml": "taming: {maxChance: 1, channelSeconds: 0.1}\n"}

func TestABuilderMakesARareCreatureThatAConnectedPlayerCatches(t *testing.T) {
	t.Parallel()
	s, tamer, pages := openBuilder(t)
	pages.follow(`a[href="mobs?new"]`, "New Mob")
	pages.keys("Dusk Lynx")
	pages.fill("art.from", "Grey")
	pages.follow(`[value=load]`, "A fresh copy is next to you")
	tamer.await("the lynx, with no Tame button", func(s botState) bool { return s.Target.Name == "Dusk Lynx" && s.Target.TameChance == nil })

	pages.follow(`[value=make-rare]`, "New Spawn Rule")
	pages.fill("captureChance", "100")
	pages.await("the plot", `document.querySelector(".plot").ariaLabel.includes("100% at 100% health")`)
	pages.keys(kb.Enter)
	pages.awaitText("Saved. The game has it now.")
	tamer.catchInto("dusk_lynx_charm")

	// The mob page's own tools, by keyboard.
	must(t, pages.do(chromedp.Navigate(s.url()+"builder/mobs?id=dusk_lynx")))
	pages.awaitText("lets it be caught as Dusk Lynx")
	pages.focus(`[id=keywords] > button`)
	pages.keys(kb.Enter + "lynx")
	pages.focus(`[id=keywords] > button`)
	pages.keys(kb.Enter + "puss" + kb.Tab + kb.Enter)
	pages.focus(`#_suggest`)
	pages.keys(kb.Enter)
	pages.awaitText("Written in")
	pages.focus(`.map:not([hidden]) [tabindex="0"]`)
	pages.keys(kb.ArrowRight)
	pages.follow(`#_place`, "1 in ")
	text := testutil.ReadFile(t, s.data, "resources/entities/dusk_lynx/dusk_lynx.yaml")
	if puss := strings.Index(text, "puss"); puss < 0 || puss > strings.Index(text, "lynx") || !strings.Contains(text, "useDefaultStats: false") {
		t.Errorf("the mob's file is\n%s", text)
	}
}

func TestInManualModeNothingChangesBeforePublish(t *testing.T) {
	t.Parallel()
	s, tamer, pages := openBuilder(t, "--publish", "manual")
	tamer.say("/load mob frog")
	untameable := func(s botState) bool { return s.Target.Name != "" && s.Target.TameChance == nil }
	tamer.await("a frog with no Tame button", untameable)

	pages.follow(`nav a[href=wild_spawns]`, "Rules that let")
	pages.follow(`a[href="wild_spawns?new"]`, "needs a species")
	must(t, pages.do(chromedp.SetValue(chromedp.CSS(`#mob`), "frog")))
	pages.fill("captureChance", "100")
	pages.fill("_speciesName", "Frog Prince"+kb.Enter)
	pages.awaitText("Saved in the draft")
	pages.follow(`nav a[href=publish]`, "+name: Frog Prince Charm")

	tamer.say("/tame")
	tamer.say("expect This creature cannot be tamed")
	if _, err := os.Stat(filepath.Join(s.data, "resources/wild_spawns/frog.yaml")); err == nil || !untameable(tamer.state()) {
		t.Fatal("the rule went live before it was published")
	}
	pages.follow(`[value=published]`, "Published.")
	tamer.catchInto("frog_prince_charm")
}

// openBuilder has one builder both in the game and at the builder's first page.
func openBuilder(t *testing.T, flags ...string) (*server, *scriptedPlayer, builderPages) {
	t.Helper()
	s := startServer(t, quickTaming, flags...)
	tamer := s.startBot("Ada", protocol.RoleBuilder)
	pages := builderPages{t, launchChromium(t, window{width: 1280, height: 800})}
	must(t, pages.do(chromedp.Navigate(s.url()+"builder")))
	pages.fill("name", "Ada"+kb.Tab+password+kb.Enter)
	pages.awaitText("Add a creature to catch")
	tamer.state()
	return s, tamer, pages
}

// builderPages works the pages by keyboard.
type builderPages struct {
	t *testing.T
	*chromium
}

func (p builderPages) await(what, condition string) {
	p.t.Helper()
	// An error is a page that is still loading.
	if !eventually(func() bool { holds, _ := run(p.chromium, chromedp.Evaluate[bool](condition)); return holds }) {
		shown, _ := run(p.chromium, chromedp.Evaluate[string]("document.body.innerText"))
		p.t.Fatalf("the page never showed %s:\n%s", what, shown)
	}
}

func (p builderPages) awaitText(text string) {
	p.t.Helper()
	p.await(text, fmt.Sprintf(`"ready" in document.body.dataset && document.querySelector("main").innerText.includes(%q)`, text))
}

func (p builderPages) focus(selector string) {
	p.t.Helper()
	p.await(selector, fmt.Sprintf(`(e => (e.focus(), e.select?.(), e === document.activeElement))(document.querySelector(%q))`, selector))
}

func (p builderPages) keys(keys string) { p.t.Helper(); must(p.t, p.do(chromedp.KeyEvent(keys))) }

func (p builderPages) fill(id, keys string) {
	p.t.Helper()
	p.focus(fmt.Sprintf("[id=%q]", id))
	p.keys(keys)
}

// follow presses a link or a button, and waits for the text of the page that it leads to.
func (p builderPages) follow(selector, text string) {
	p.t.Helper()
	p.focus(selector)
	p.await("a mark", `delete document.body.dataset.ready`)
	p.keys(kb.Enter)
	p.awaitText(text)
}

// scriptedPlayer is wildbond-bot, which ends if it ever loses its connection.
type scriptedPlayer struct {
	script io.Writer
	*process
}

func (s *server) startBot(name string, role protocol.Role) *scriptedPlayer {
	s.addAccount(name, role)
	cmd := exec.Command(program("wildbond-bot"), "run", "--server", s.address, "--name", name, "--password", password)
	script, err := cmd.StdinPipe()
	must(s.t, err)
	p := &scriptedPlayer{script, start(s.t, cmd)}
	s.t.Cleanup(func() { script.Close() })
	return p
}

type botState struct {
	Target struct {
		Name       string
		TameChance *float64
	}
	Bag []bagSlot
}

type bagSlot struct{ Item string }

func (p *scriptedPlayer) say(line string) {
	p.t.Helper()
	_, err := fmt.Fprintln(p.script, line)
	must(p.t, err)
}

func (p *scriptedPlayer) state() (s botState) {
	p.t.Helper()
	seen, answer := len(p.output.String()), ""
	p.say("state")
	eventually(func() bool {
		for line := range strings.Lines(p.output.String()[seen:]) {
			if strings.Contains(line, `"type":"state"`) && strings.HasSuffix(line, "\n") {
				answer = line
			}
		}
		return answer != "" || p.ended()
	})
	must(p.t, json.Unmarshal([]byte(answer), &s))
	return s
}

func (p *scriptedPlayer) await(what string, is func(botState) bool) {
	p.t.Helper()
	if !eventually(func() bool { return is(p.state()) }) {
		p.t.Fatalf("the player never saw %s", what)
	}
}

func (p *scriptedPlayer) catchInto(item string) {
	p.t.Helper()
	p.await("the Tame button", func(s botState) bool { return s.Target.TameChance != nil })
	p.say("/tame")
	p.await(item, func(s botState) bool { return slices.Contains(s.Bag, bagSlot{item}) })
}
