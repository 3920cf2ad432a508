package window

import (
	"cmp"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/window/stable"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// dialogAction has no key: the server opens the window.
	dialogAction keymap.Action = "window.dialog"
	// farewellWait, plus the ping, is how long the server may take to end a dialog.
	farewellWait = time.Second
)

// dialog is the window of the mob that the player is dealing with.
type dialog struct {
	// mob, shows and answers are the server's, as last seen.
	mob     protocol.ID
	shows   protocol.Services
	answers int32
	// reopenAt is the tick by which a dialog that the player closed should have
	// ended. If it has not, they have begun it again within one tick.
	reopenAt float64

	tab    string
	scroll kit.Scroll
	// counts is how many of each ware to buy, and chosen the skills to unlearn.
	counts map[content.ItemID]*kit.Field
	chosen []content.AbilityID
	talk   talk
	keeper stable.Keeper
}

// page is a tab of the dialog.
type page struct {
	name    string
	service protocol.Services
	draw    func(d *dialog, c kit.Canvas, size gmath.Vec, v *desk.View)
}

func pagesOf(services protocol.Services) []page {
	return slices.DeleteFunc([]page{
		{"quests", protocol.ServiceQuests, (*dialog).drawQuests},
		{"stable", protocol.ServiceKeeper, func(d *dialog, c kit.Canvas, size gmath.Vec, v *desk.View) { d.keeper.DrawStable(c, size, v) }},
		{"breed", protocol.ServiceKeeper, func(d *dialog, c kit.Canvas, size gmath.Vec, v *desk.View) { d.keeper.DrawBreeding(c, size, v) }},
		{"buy", protocol.ServiceMerchant, (*dialog).drawWares},
		{"sell", protocol.ServiceMerchant, (*dialog).drawSelling},
		{"buyback", protocol.ServiceMerchant, (*dialog).drawSold},
		{"craft", protocol.ServiceCrafter, (*dialog).drawCrafts},
		{"upgrade", protocol.ServiceUpgrader, (*dialog).drawUpgrades},
		{"learn", protocol.ServiceTeacher, (*dialog).drawLessons},
		{"unlearn", protocol.ServiceTeacher, (*dialog).drawUnlearning},
	}, func(p page) bool { return services&p.service == 0 })
}

func dialogWindow() desk.Window {
	d := &dialog{}
	return desk.Window{
		Action: dialogAction, Icon: "icons/talk.svg", Sized: dialogSize, Home: gmath.Vec{X: -0.96, Y: -0.34},
		Draw: d.draw, Watch: d.follow, Closed: d.leave, Hears: d.talk.hears,
		Heading: func(v *desk.View) string { return mobName(v.Dialog.Mob, v) },
	}
}

// dialogSize leaves a keeper room for two lists.
func dialogSize(c kit.Canvas, _ gmath.Vec, v *desk.View) gmath.Vec {
	if v.Dialog.Services&protocol.ServiceKeeper != 0 {
		return desk.Roomy(c, gmath.Vec{X: 760, Y: 500})
	}
	return desk.Roomy(c, gmath.Vec{X: 510, Y: 376})
}

// follow keeps the window as the server says that the dialog is.
func (d *dialog) follow(v *desk.View) {
	now := v.Dialog
	d.talk.keys = 0 // until the page is drawn again
	switch {
	case now.Mob == 0:
		*d = dialog{}
		v.Desk.Close(dialogAction)
	case now.Mob != d.mob || now.Shows != d.shows || now.Page.Answers != d.answers || d.reopenAt != 0 && v.Tick >= d.reopenAt:
		mob, _ := v.Entity(now.Mob)
		tab := firstTab(now, v.Catalog.Entities[mob.Entity].ServicesFirst)
		*d = dialog{mob: now.Mob, shows: now.Shows, answers: now.Page.Answers, tab: tab, counts: map[content.ItemID]*kit.Field{}}
		v.Desk.Open(dialogAction)
	}
}

func (d *dialog) leave(v *desk.View) {
	if d.mob != 0 {
		d.reopenAt = v.Tick + float64(farewellWait+v.Ping)/float64(motion.Tick)
		v.Do.Send(&protocol.Talk{})
	}
}

// firstTab is the service asked for, or else quests if one can be taken or handed in, or else the
// conversation, or else the mob's trade. servicesFirst swaps the last two. A conversation that is
// under way stays in front.
func firstTab(now protocol.Dialog, servicesFirst bool) string {
	services := now.Services
	if !slices.ContainsFunc(now.Quests, func(o protocol.QuestOffer) bool { return o.State != protocol.QuestUnderWay }) {
		services &^= protocol.ServiceQuests
	}
	business := services&protocol.ServiceQuests != 0 || servicesFirst && services != 0
	if now.Page.Turn != "" && now.Shows == 0 && (now.Page.Answers > 0 || !business) {
		return talkTab
	}
	if pages := pagesOf(cmp.Or(now.Shows&now.Services, services, now.Services)); len(pages) > 0 {
		return pages[0].name
	}
	return ""
}

func (d *dialog) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const portrait, goldWidth, tabsTop = 56, 124, 64
	mob, _ := v.Entity(d.mob)
	pages, look := pagesOf(v.Dialog.Services), art.LookOf(v.Catalog, mob.Appear)
	about, greeting := v.Catalog.Entities[mob.Entity], cmp.Or(v.Dialog.Greeting, hud.RoomDescription(mob, v.View))
	if v.Dialog.Page.Turn != "" {
		pages = slices.Insert(pages, 0, page{name: talkTab, draw: (*dialog).drawTalk})
	}
	talking := v.Dialog.Page.Turn != "" && (d.tab == talkTab || len(pages) == 1)
	if speaker := v.Dialog.Page.Speaker; talking {
		look, about = art.LookOfEntity(v.Catalog, speaker), v.Catalog.Entities[speaker]
	}
	hud.Portrait(c, look, kit.Box(0, 0, portrait, portrait), kit.Gold)
	c.Tooltip(c.Region("portrait", kit.Box(0, 0, portrait, portrait)), about.LookDescription)

	if len(pages) == 0 {
		drawSpeech(c, kit.Box(portrait+12, 0, size.X-portrait-12, size.Y-44), greeting)
		if c.Button("goodbye", "Goodbye", kit.Box(size.X-120, size.Y-32, 120, 32), kit.Main) {
			v.Desk.Close(dialogAction)
		}
		return
	}
	if header := kit.Box(portrait+12, 0, size.X-portrait-goldWidth-20, portrait); talking {
		c.Label(about.Name, header, kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Gold})
	} else {
		drawSpeech(c, header, greeting)
	}
	desk.DrawGold(c, kit.Box(size.X-goldWidth, 0, goldWidth+desk.Margin, portrait), v.Status.Gold)
	if body := (gmath.Vec{Y: tabsTop}); talking && len(pages) == 1 {
		d.drawTalk(c.Named(talkTab).At(body, 1), size.Sub(body), v)
		return
	}

	var names []string
	for _, p := range pages {
		names = append(names, p.name)
	}
	if desk.DrawTabs(c, kit.NewColumn(kit.Box(0, tabsTop, size.X, desk.TabHeight), 0), names, &d.tab) {
		d.scroll = kit.Scroll{}
	}
	body := gmath.Vec{Y: tabsTop + desk.TabHeight + 8}
	pages[slices.Index(names, d.tab)].draw(d, c.Named(d.tab).At(body, 1), size.Sub(body), v)
}

// drawSpeech draws text in a well as high as r at most. What does not fit is in a tooltip.
func drawSpeech(c kit.Canvas, r gmath.Rect, text string) {
	const side, least = 10, 56
	style, width := kit.Style{}, r.Width()-2*side
	height := c.ParagraphHeight(text, width, style)
	if height > r.Height() {
		style.Size = kit.SmallSize
		height = c.ParagraphHeight(text, width, style)
		c.Tooltip(c.Region("greeting", r), text)
	}
	r.Max.Y = r.Min.Y + gmath.Clamp(height+2*side, least, r.Height())
	desk.DrawWell(c, r)
	c.Clipped(r).Paragraph(text, gmath.Vec{X: r.Min.X + side, Y: max(r.Min.Y+2, r.Center().Y-height/2)}, width, style)
}

// stillDealing returns a test of whether the present dialog goes on.
func stillDealing(v *desk.View) func(*desk.View) bool {
	mob := v.Dialog.Mob
	return func(v *desk.View) bool { return v.Dialog.Mob == mob }
}

func mobName(id protocol.ID, v *desk.View) string {
	e, _ := v.Entity(id)
	return cmp.Or(e.Name, v.Catalog.Entities[e.Entity].Name)
}
