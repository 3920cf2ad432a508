//go:build uitest

package uitest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// fillLast types into the last field whose name ends so, which is that of the newest row.
func (p builderPages) fillLast(ending, keys string) {
	p.t.Helper()
	p.await(ending, fmt.Sprintf(`(e => (e.focus(), e.select?.(), e === document.activeElement))([...document.querySelectorAll('[name$=%q]')].at(-1))`, ending))
	p.keys(keys)
}

// push presses a button that stays on the page.
func (p builderPages) push(selector string) {
	p.t.Helper()
	p.focus(selector)
	p.keys(kb.Enter)
}

func (p builderPages) create(slug, title string) {
	p.t.Helper()
	p.follow(`nav a[href=`+slug+`]`, "New "+title)
	p.follow(`a[href="`+slug+`?new"]`, "New "+title)
}

func (p builderPages) save() {
	p.t.Helper()
	p.follow(`button.main[value=save]`, "Saved. The game has it now.")
}

func (p builderPages) makeLoader(id, condition, mob string) {
	p.t.Helper()
	p.create("loaders", "Loader")
	p.fill("_id", id)
	p.fill("condition", condition)
	p.push(`[id=rules] > button`)
	p.fillLast("].mob", mob)
	p.fillLast("].room", "Village Green")
	p.save()
}

// goTo stands a builder beside the only copy of a mob, once there is one.
func (p *player) goTo(mob content.EntityID) {
	p.t.Helper()
	at := p.mob(mob)
	p.say(fmt.Sprintf("/goto %.2f %.2f", at.Pos.X, at.Pos.Y))
	p.say("/target " + at.Name)
	p.waitFor("it selected", func(s probe.State) bool { return s.Target.ID == at.ID })
}

// mob waits for one of a kind to be in view.
func (p *player) mob(id content.EntityID) (mob probe.Entity) {
	p.t.Helper()
	p.waitFor("a "+string(id), func(s probe.State) (found bool) {
		mob, found = find(s, func(e probe.Entity) bool { return e.Appear.Entity == id })
		return found
	})
	return mob
}

func TestAnAuthorMakesAPotionADialogueAndANightCreatureForAConnectedPlayer(t *testing.T) {
	t.Parallel()
	world := startServer(t, quickTaming)
	p := desktop.joinAsBuilder(world, "living", smallWindow)
	world.addAccount("Ada", protocol.RoleBuilder)
	pages := builderPages{t, launchChromium(t, window{width: 1280, height: 900})}
	must(t, pages.do(chromedp.Navigate(world.url()+"builder")))
	pages.fill("name", "Ada"+kb.Tab+password+kb.Enter)
	pages.awaitText("Add a creature to catch")

	pages.create("items", "Item")
	pages.fill("name", "Moon Tonic")
	pages.fill("type", "consumable")
	pages.push(`[id=effects] > button`)
	pages.fillLast("].type", "heal")
	pages.fillLast("].amount", "17")
	pages.save()

	pages.create("mobs", "Mob")
	pages.fill("name", "Stargazer")
	pages.fill("aggression", "friendly")
	pages.fill("art.from", "Bandit")
	pages.save()
	pages.follow(`[value=write-dialogue]`, "Try it")
	for _, page := range [][4]string{
		{"Up late?", "Why do you ask?", "next", "why"},
		{"Moths come out after dark.", "Any advice?", "next", "advice"},
		{"Take this tonic along.", "Thank you.", "commands", "reward item moon_tonic"},
	} {
		pages.fillLast("].text", page[0])
		pages.push(`[id=pages] > ol > li:last-child .list > button`)
		pages.keys(page[1])
		if pages.fillLast("]."+page[2], page[3]); page[2] == "next" {
			pages.push(`.add-page:not([hidden])`)
		}
	}
	pages.push(`#_stage .choice`)
	pages.await("the second page, tried out", `document.querySelector("#_stage").innerText.includes("Moths come out")`)
	keepScreenshot(t, pages.chromium, "builder-dialogue")
	pages.save()
	pages.makeLoader("stargazer", "", "Stargazer")

	pages.create("mobs", "Mob")
	pages.fill("name", "Dusk Flit")
	pages.fill("art.from", "Duck")
	pages.fill("tameable", " ")
	pages.fill("tameBaseChance", "100")
	pages.save()
	pages.makeLoader("flits", "isNight", "Dusk Flit")

	p.goTo("stargazer")
	p.click("target.talk")
	p.waitForText("Up late?")
	p.shoot("1-dialogue")
	for _, next := range []string{"Moths come out after dark.", "Take this tonic along."} {
		p.press("1")
		p.waitForText(next)
	}
	p.press("1")
	p.waitForChat("Moon Tonic")

	p.say("/set hp 20")
	p.press("B")
	p.click("bag.slot.0")
	s := p.waitForChat("Moon Tonic heals you for 17.")
	p.press("B")
	if _, byDay := find(s, func(e probe.Entity) bool { return e.Appear.Entity == "dusk_flit" }); byDay {
		t.Fatal("the flit is out by day")
	}

	p.say("/set time 22:00")
	p.goTo("dusk_flit")
	p.press("T")
	p.waitFor("a pet flit", func(s probe.State) bool { return len(s.Roster.Pets) == 1 })
	p.shoot("2-tamed-at-night")
}
