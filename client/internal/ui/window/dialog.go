package window

import (
	"cmp"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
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

	tab              string
	scroll, greeting kit.Scroll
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

// header is who the player deals with, and what they say.
type header struct {
	look     art.Look
	about    content.PublicEntity
	greeting string
	// talking puts the speaker's name in the greeting's place.
	talking bool
	// beside is set if it lies left of the page, and not above it.
	beside bool
}

const portraitSide = 56

func (d *dialog) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	mob, _ := v.Entity(d.mob)
	pages := pagesOf(v.Dialog.Services)
	h := header{look: art.LookOf(v.Catalog, mob.Appear), about: v.Catalog.Entities[mob.Entity], beside: lowAndWide(size)}
	if len(pages) > 0 || v.Dialog.Page.Turn == "" { // a conversation alone never shows it
		h.greeting = cmp.Or(v.Dialog.Greeting, hud.RoomDescription(mob, v.View))
	}
	if v.Dialog.Page.Turn != "" {
		pages = slices.Insert(pages, 0, page{name: talkTab, draw: (*dialog).drawTalk})
		if speaker := v.Dialog.Page.Speaker; d.tab == talkTab || len(pages) == 1 {
			h.look, h.about, h.talking = art.LookOfEntity(v.Catalog, speaker), v.Catalog.Entities[speaker], true
		}
	}
	if len(pages) == 0 {
		d.drawGreetingAlone(c, size, h, v)
		return
	}
	col := kit.NewColumn(d.drawHeader(c, size, h, v), 8)
	shown := pages[0]
	if !h.talking || len(pages) > 1 {
		var names []string
		for _, p := range pages {
			names = append(names, p.name)
		}
		if desk.DrawTabs(c, col, names, &d.tab) {
			d.scroll = kit.Scroll{}
		}
		shown = pages[slices.Index(names, d.tab)]
	}
	shown.draw(d, c.Named(shown.name).At(col.Rest().Min, 1), col.Rest().Size(), v)
}

func (d *dialog) drawGreetingAlone(c kit.Canvas, size gmath.Vec, h header, v *desk.View) {
	col := kit.NewColumn(gmath.Rect{Max: size}, 12)
	button := kit.NewRow(col.Last(c.Target(32)), 0).Last(120)
	row := kit.NewRow(col.Rest(), 12)
	h.drawPortrait(c, row.Next(portraitSide))
	d.drawSpeech(c, row.Rest(), h)
	if c.Button("goodbye", "Goodbye", button, kit.Main) {
		v.Desk.Close(dialogAction)
	}
}

// drawHeader returns the room that it leaves, which is the same on every tab.
func (d *dialog) drawHeader(c kit.Canvas, size gmath.Vec, h header, v *desk.View) gmath.Rect {
	const gap, sideWidth, leastBesideGold, goldWidth, goldHeight = 8, 150, 480, 124, 20
	if h.beside {
		row := kit.NewRow(gmath.Rect{Max: size}, 12)
		side := kit.NewColumn(row.Next(sideWidth), gap)
		h.drawPortrait(c, kit.Middle(side.Next(portraitSide), portraitSide, portraitSide))
		desk.DrawGold(c, side.Last(goldHeight), v.Status.Gold)
		d.drawSpeech(c, side.Rest(), h)
		return row.Rest()
	}
	col, row := kit.NewColumn(gmath.Rect{Max: size}, gap), kit.NewRow(gmath.Rect{Max: size}, 12)
	h.drawPortrait(c, row.Next(portraitSide))
	if size.X >= leastBesideGold {
		gold := row.Last(max(goldWidth, desk.GoldWidth(c, v.Status.Gold)))
		desk.DrawGold(c, kit.NewColumn(gold, 0).Next(portraitSide), v.Status.Gold)
	}
	speech := kit.NewColumn(row.Rest(), 0).Next(max(portraitSide, size.Y/5))
	col.Next(d.drawSpeech(c, speech, h))
	if size.X < leastBesideGold {
		desk.DrawGold(c, col.Row(goldHeight, 0).Last(desk.GoldWidth(c, v.Status.Gold)), v.Status.Gold)
	}
	return col.Rest()
}

func (h header) drawPortrait(c kit.Canvas, r gmath.Rect) {
	r = kit.NewColumn(r, 0).Next(portraitSide)
	depict.Portrait(c, h.look, r, kit.Gold)
	c.Tooltip(c.Region("portrait", r), h.about.LookDescription)
}

// drawSpeech draws the greeting in a well as high as r at most, where it scrolls, and returns the well's height.
func (d *dialog) drawSpeech(c kit.Canvas, r gmath.Rect, h header) float64 {
	const side, padding = 10, 5
	style, width := kit.Style{}, r.Width()-2*side
	if c.ParagraphHeight(h.greeting, width, style)+2*padding > r.Height() {
		style.Size = kit.SmallSize
	}
	height := c.ParagraphHeight(h.greeting, width, style)
	well := kit.NewColumn(r, 0).Next(min(max(height+2*padding, portraitSide), r.Height()))
	if h.talking {
		name := kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Gold}
		if h.beside {
			name.Align = kit.Centre
		} else {
			r = kit.Middle(kit.NewColumn(r, 0).Next(portraitSide), r.Width(), c.ParagraphHeight(h.about.Name, r.Width(), name))
		}
		c.Text(kit.NewColumn(r, 0), h.about.Name, name)
		return well.Height()
	}
	desk.DrawWell(c, well)
	c.Page("greeting", kit.Middle(well, width, min(height, well.Height()-2*padding)), 0, &d.greeting, func(c kit.Canvas, col *kit.Column) {
		c.Text(col, h.greeting, style)
	})
	return well.Height()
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
