//go:build uitest

package uitest

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

const newPassword = "thyme & Sage 8"

var phoneWindow = window{400, 800}

// community is Ada at the admin pages, Ash in the game, and Bea, a builder.
type community struct {
	t     *testing.T
	world *server
	pages adminPages
	ash   *player
	bea   companion
}

// Each step goes on from where the last one ended.
func TestAnAdminRunsACommunityWhileAPlayerIsOnline(t *testing.T) {
	t.Parallel()
	world := startServer(t, nil, "--backup-every", "0")
	world.addAccount("Ada", protocol.RoleAdmin)
	c := community{t: t, world: world, bea: world.companion("Bea", formula.Cleric)}
	c.bea.types("/load item hare_charm")
	c.ash = desktop.sit(t, "community", world.url(), tinyWindow)
	c.ash.register("Ash")
	c.ash.click("hint.close")
	c.pages = openAdminPages(world, "Ada")

	c.overviewAndBackup()
	c.findAndMute()
	c.giftsAndALostPet()
	c.report()
	c.wordFilter()
	c.roleAndName()
	c.kickAndBan()
	c.resetPassword()
	c.auditLog()
	c.leave()
	c.restart()
}

func (c community) overviewAndBackup() {
	c.pages.awaitRow("#_online", "Ash", "Millpond Meadow")
	c.pages.submit("#_back_up", "You asked for a backup")
	c.pages.visit("./", "Last backup")
	c.pages.shoot("overview")

	dir := c.t.TempDir()
	must(c.t, c.pages.downloadTo(dir))
	c.pages.focus("#_download")
	c.pages.keys(kb.Enter)
	var files []string
	if !eventually(func() bool { files, _ = filepath.Glob(filepath.Join(dir, "*-manual.zip")); return len(files) == 1 }) {
		c.t.Fatal("no backup was downloaded")
	}
	backup, err := zip.OpenReader(files[0])
	must(c.t, err)
	defer backup.Close()
	if !slices.ContainsFunc(backup.File, func(f *zip.File) bool { return strings.HasSuffix(f.Name, ".db") }) {
		c.t.Error("the backup holds no database")
	}
}

func (c community) findAndMute() {
	c.pages.follow("nav a[href=players]", "Bea")
	c.pages.fill("name", "as")
	c.pages.submit("form[role=search]", "Ash")
	c.pages.follow("#_players a", "Level 1")

	c.pages.set("#_mute [name=span]", "10m")
	c.pages.submit("#_mute", "Muted Ash for 10m.")
	c.ash.waitForChat("An admin has muted you for 10m.")
	c.ash.say("hello?")
	c.ash.waitForChat("You are muted for another")
	c.pages.submit("#_muted", "Unmuted Ash.")
	c.ash.waitForChat("You may speak again.")
}

func (c community) giftsAndALostPet() {
	c.pages.unfold("#_gifts")
	c.pages.set("#_item [name=item]", "healing_potion")
	c.pages.set("#_item [name=count]", "3")
	c.pages.submit("#_item", "Sent Ash 3 × Healing Potion")
	c.pages.unfold("#_gifts")
	c.pages.set("#_pet [name=species]", "moon_owl")
	c.pages.set("#_pet [name=level]", "4")
	c.pages.shoot("player")
	c.pages.submit("#_pet", "Sent Ash a level 4 Moon Owl")

	c.ash.click("menuButtons.mail")
	c.ash.waitForControl("mail.letter.1.take")
	c.ash.waitForText("Healing Potion")
	c.ash.waitForText("Moon Owl")
	c.ash.shoot("gifts")
	owl := c.takeMailedPet().Roster.Pets[0]

	c.ash.say(fmt.Sprintf("/pet release %q confirm", owl.Name))
	c.ash.waitFor("no pet", func(s probe.State) bool { return len(s.Roster.Pets) == 0 })
	c.pages.visit("player?name=Ash", "released")
	c.pages.submit("form.restore", "has been sent back to Ash")
	c.ash.click("menuButtons.mail")
	c.ash.waitForText("Your pet has come back to you.")
	back := c.takeMailedPet().Roster.Pets[0]
	testutil.Equal(c.t, back.ID, owl.ID)
	testutil.Equal(c.t, back.Level, owl.Level)
	testutil.Equal(c.t, back.Quirks, owl.Quirks)
}

// takeMailedPet empties the letters, and closes the mail.
func (c community) takeMailedPet() probe.State {
	c.ash.click("mail.takeAll")
	s := c.ash.waitFor("the pet", func(s probe.State) bool { return len(s.Roster.Pets) == 1 })
	c.ash.click("mail.close")
	c.ash.waitForNoControl("mail.close")
	return s
}

func (c community) report() {
	const insult, reason = "your owl is a <b>rat</b>", "rude to my <i>owl</i>"
	c.bea.types("/party invite Ash", insult)
	c.ash.waitForChat("Bea: " + insult)
	c.ash.say("/party accept")
	c.ash.click("party.Bea.portrait")
	c.ash.click("playerMenu.report")
	c.ash.waitForFocus("confirm.field")
	c.ash.typeText(reason)
	c.ash.shoot("report")
	c.ash.click("confirm.yes")
	c.ash.waitForChat("The admins have your report about Bea")

	c.pages.follow("nav a[href=reports]", reason)
	c.pages.follow(`#_reports a[href^="report?"]`, insult)
	c.pages.shoot("report")
	c.pages.submit("#_outcome form", "about Bea, is closed")
	c.ash.waitForChat("An admin has dealt with your report about Bea.")
}

func (c community) wordFilter() {
	c.pages.follow("nav a[href=words]", "One word or phrase")
	c.pages.fill("words", "rat")
	c.pages.submit("#_list", "The list is saved.")
	c.bea.types("a pirate and a rat")
	c.ash.waitForChat("Bea: a pirate and a ***")
}

func (c community) roleAndName() {
	c.pages.visit("player?name=Ash", "Change Role")
	c.pages.set("#_role [name=role]", string(protocol.RoleBuilder))
	c.pages.submit("#_role", "Ash now has the role builder.")
	c.ash.waitFor("the new role", func(s probe.State) bool { return s.Role == protocol.RoleBuilder && s.Phase == replica.Playing })

	c.pages.set("#_rename [name=to]", "Rowan")
	c.pages.submit("#_rename", "Ash is now called Rowan")
	c.ash.waitForChat("An admin has changed your name to Rowan.")
	c.ash.waitFor("the new name", func(s probe.State) bool { return s.You.Name == "Rowan" && s.Phase == replica.Playing })
}

func (c community) kickAndBan() {
	c.pages.visit("player?name=Rowan", "Kick, and say why")
	c.pages.set("#_kick [name=reason]", "take a break")
	c.pages.submit("#_kick", "Kicked Rowan.")
	c.sentAway("An admin has disconnected you: take a break")
	c.ash.click("submit")
	c.ash.waitForWorld()

	c.pages.set("#_ban [name=span]", "3d")
	c.pages.set("#_ban [name=reason]", "cool off")
	c.pages.submit("#_ban", "Banned Rowan for 3d.")
	c.sentAway("You are banned from this server until")
	c.ash.fillIn("tab.logIn", "Rowan", password)
	c.ash.press("Enter")
	c.ash.waitForText("UTC: cool off")
	c.pages.submit("#_banned", "Unbanned Rowan.")
	c.ash.logIn("Rowan")
}

// sentAway reads why the session has ended, and goes back to the form.
func (c community) sentAway(why string) {
	c.ash.waitForText(why)
	c.ash.click("ended.back")
	c.ash.waitForControl("submit")
}

func (c community) resetPassword() {
	c.pages.submit("#_reset", "Copy this link now")
	link, err := run(c.pages.chromium, chromedp.Evaluate[string](`document.getElementById("_link").value`))
	must(c.t, err)
	c.pages.await("the link followed", fmt.Sprintf(`location.href = %q, true`, link))
	c.pages.await("the form", `document.readyState === "complete" && !!document.getElementById("again")`)
	c.pages.fill("password", newPassword+kb.Tab+newPassword+kb.Enter)
	c.pages.await("the password changed", `document.body.innerText.includes("Log in as Rowan with the new one.")`)

	c.sentAway("Your password has been changed.")
	c.ash.fillIn("tab.logIn", "Rowan", newPassword)
	c.ash.press("Enter")
	c.ash.waitForWorld()
}

func (c community) auditLog() {
	c.world.connect("Ada", formula.Mage).types("/announce Welcome back, Rowan!")
	c.ash.waitForChat("[Announcement] Welcome back, Rowan!")
	c.pages.visit("audit", "/announce Welcome back, Rowan!")
	c.pages.shoot("audit")
	c.pages.awaitRow("#_deeds", "Bea", "command", "/load item hare_charm (on meadow)")
	for _, action := range []string{"backup", "report", "word filter"} {
		c.pages.awaitRow("#_deeds", "Ada", action)
	}
	for _, action := range []string{"mute", "unmute", "gift", "restore pet", "role", "rename"} {
		c.pages.awaitRow("#_deeds", "Ada", action, "Ash")
	}
	for _, action := range []string{"kick", "ban", "unban", "password"} {
		c.pages.awaitRow("#_deeds", "Ada", action, "Rowan")
	}
}

func (c community) leave() {
	c.ash.press("Escape")
	c.ash.click("menu.settings")
	c.ash.click("settings.tab.account")
	c.ash.click("settings.account.password")
	c.ash.typeText(newPassword)
	c.ash.click("settings.account.download")
	c.ash.waitForText("Saved as")
	c.ash.shoot("data")
	device, _ := c.ash.device.(*xWindow)
	data, err := os.ReadFile(filepath.Join(device.dir, "wildbond-Rowan.json"))
	must(c.t, err)
	if !strings.Contains(string(data), `"name": "Rowan"`) || !strings.Contains(string(data), "moon_owl") {
		c.t.Errorf("the player's data is\n%s", data)
	}

	c.ash.click("settings.account.leave")
	c.ash.waitForFocus("settings.account.name")
	c.ash.typeText("Rowan")
	c.ash.press("Tab")
	c.ash.waitForFocus("settings.account.password")
	c.ash.typeText(newPassword)
	c.ash.shoot("delete")
	c.ash.click("settings.account.delete")
	c.ash.waitForText("Thank you for playing")
	c.sentAway("Goodbye")
	if logins := c.ash.storedPrefs().Logins; len(logins) > 0 {
		c.t.Errorf("the device remembers %v", logins)
	}
	c.pages.visit("audit", "delete account")
	c.pages.awaitText("/announce Welcome back, a former player!")
	c.pages.await("a log without their names", `!/Rowan|Ash/.test(document.body.innerText)`)
	c.pages.visit("players?name=Rowan", "Nobody matches.")
}

func (c community) restart() {
	c.ash.register("Ash") // the name is free again
	c.pages.follow(`nav .group a[href="./"]`, "Minutes from now")
	c.pages.submit("#_restart", "The restart is planned")
	c.pages.focus("#_planned button")
	c.ash.waitForChat("The server restarts in 5 minutes.")

	// The server may be gone before the next page has loaded.
	c.pages.set("#minutes", "0")
	c.pages.agree()
	c.pages.focus("#_restart button")
	c.pages.keys(kb.Enter)
	c.ash.waitForChat("The server restarts in 2 seconds.")
	if !eventually(c.world.ended) || !c.world.cmd.ProcessState.Success() {
		c.t.Fatal("the server did not stop cleanly")
	}
	c.ash.waitFor("a retry fail", func(s probe.State) bool { return s.Cause == replica.CauseUnreachable })
	c.ash.waitForText("The server is restarting")
}

// adminPages works the admin pages in a phone's window.
type adminPages struct {
	builderPages
	address string
}

func openAdminPages(s *server, name string) adminPages {
	s.t.Helper()
	p := adminPages{builderPages{s.t, launchChromium(s.t, phoneWindow)}, s.url() + "builder/admin/"}
	must(s.t, p.do(chromedp.Navigate(s.url()+"admin")))
	p.fill("name", name+kb.Tab+password+kb.Enter)
	p.awaitText("Overview")
	return p
}

// visit loads a page until it has some text.
func (p adminPages) visit(path, text string) {
	p.t.Helper()
	eventually(func() bool {
		must(p.t, p.do(chromedp.Navigate(p.address+path)))
		shown, err := run(p.chromium, chromedp.Evaluate[string](`document.querySelector("main").innerText`))
		return err == nil && strings.Contains(shown, text)
	})
	p.awaitText(text)
}

// set gives a field a value, which a list must have among its choices.
func (p adminPages) set(selector, value string) {
	p.t.Helper()
	p.await(value+" in "+selector, fmt.Sprintf(`(e => (e.value = %[2]q, e.value === %[2]q))(document.querySelector(%[1]q))`, selector, value))
}

func (p adminPages) unfold(details string) {
	p.t.Helper()
	p.await(details, fmt.Sprintf(`document.querySelector(%q).open = true`, details))
}

// agree answers yes to whatever this page will ask.
func (p adminPages) agree() { p.t.Helper(); p.await("a page", `window.confirm = () => true, true`) }

// submit presses a form's button, and waits for the text of the page that it leads to.
func (p adminPages) submit(form, text string) {
	p.t.Helper()
	p.agree()
	p.follow(form+" button", text)
}

// awaitRow waits for a row of a table to have all of some cells.
func (p adminPages) awaitRow(table string, cells ...string) {
	p.t.Helper()
	p.await(fmt.Sprintf("the row %q", cells), fmt.Sprintf(
		`[...document.querySelectorAll(%q)].some(row => %q.split("|").every(text => [...row.cells].some(cell => cell.textContent === text)))`,
		table+" tr", strings.Join(cells, "|")))
}

// shoot also checks that the page fits the window's width.
func (p adminPages) shoot(moment string) {
	p.t.Helper()
	keepScreenshot(p.t, p.chromium, "admin-"+moment)
	fits, err := run(p.chromium, chromedp.Evaluate[bool](`document.documentElement.scrollWidth <= innerWidth`))
	if err != nil || !fits {
		p.t.Errorf("the page %s is wider than the window (%v)", moment, err)
	}
}
