package window

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const abilityPitch = 52

// skills is the window of the Taming skill and the abilities.
type skills struct {
	tab    string
	scroll kit.Scroll
}

func skillsWindow() desk.Window {
	s := &skills{}
	return desk.Window{
		Action: keymap.Skills, Title: "Skills", Icon: "icons/skills.svg", Size: gmath.Vec{X: 420, Y: 400}, Home: gmath.Vec{X: 0.5, Y: -0.3},
		Draw: s.draw,
	}
}

func (s *skills) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const tabsTop, captionHeight = 110, 26
	const top = tabsTop + desk.TabHeight + 4
	width, coming := size.X-kit.ScrollbarWidth, abilitiesToCome(v)
	drawTaming(c, kit.Box(0, 0, width, tabsTop-6), v)
	if desk.DrawTabs(c, kit.NewColumn(kit.Box(0, tabsTop, width, desk.TabHeight), 0), []string{"abilities", "factions"}, &s.tab) {
		s.scroll = kit.Scroll{}
	}
	if s.tab == "factions" {
		drawFactions(c, kit.Box(0, top+4, size.X, size.Y-top-4), &s.scroll, v)
		return
	}

	height := float64(len(v.Abilities)+len(coming))*abilityPitch + float64(1+min(1, len(coming)))*captionHeight
	c = c.ScrollArea("list", kit.Box(0, top, size.X, size.Y-top), height, &s.scroll)
	y := 0.0
	next := func(height float64) gmath.Rect {
		y += height
		return kit.Box(0, y-height, width, height-4)
	}
	drawBarCaption(c, next(captionHeight), v)
	for _, known := range v.Abilities {
		if ability := v.Catalog.Abilities[known.Ability]; ability != nil {
			row, shortcut := next(abilityPitch), game.Shortcut{Ability: known.Ability}
			icon, response := drawAbilityRow(c, row, ability, "", v)
			if response.Clicked && !v.Dragging() {
				v.Do.Send(&protocol.Cast{Ability: known.Ability})
			}
			v.OfferToBar(c, row, response, shortcut, hud.FromList)
			v.OfferToBar(c, icon, hud.AbilityButton(c, icon, known, hud.KeyOf(shortcut, v.View), v.View), shortcut, hud.FromList)
		}
	}
	if len(coming) > 0 {
		desk.DrawCaption(c, "Still to come", next(captionHeight))
	}
	for _, ability := range coming {
		icon, _ := drawAbilityRow(c, next(abilityPitch), ability, fmt.Sprint("Level ", ability.Level), v)
		c.Picture(c.Art.Icon(ability.Icon, c.Pixels(icon.Height())), icon, kit.Alpha(kit.White, 0.4))
	}
}

// drawBarCaption heads the abilities, and offers to reset a bar that has been arranged.
func drawBarCaption(c kit.Canvas, r gmath.Rect, v *desk.View) {
	if v.Bar == nil {
		desk.DrawCaption(c, "Click one to use it", r)
		return
	}
	desk.DrawCaption(c, "Click to use, or drag to the bar", r)
	order, do := &game.ArrangeBar{Verb: game.BarReset}, v.Do
	if len(v.Bar.Slots) > 0 && desk.OrderButton(c, "reset", "Reset the bar", kit.Box(r.Max.X-116, r.Min.Y, 116, r.Height()), kit.Ordinary, order, v) {
		v.Desk.Ask(desk.Prompt{
			Title: "Reset the action bar?", Text: "Your abilities go back to their usual slots, and items come off it.", Verb: "Reset",
			Confirm: func() { do.Send(order) },
		})
	}
}

func drawTaming(c kit.Canvas, r gmath.Rect, v *desk.View) {
	level := int(v.Status.TamingLevel)
	desk.DrawWell(c, r)
	c.Fill(kit.Box(10, 10, 44, 44), 8, kit.Jade)
	c.Icon("icons/tame.svg", kit.Box(18, 18, 28, 28), kit.White)
	title := kit.Box(64, 9, r.Width()-74, 22)
	c.Label("Taming", title, kit.Style{Size: kit.HeadingSize, Bold: true})
	c.Label(fmt.Sprintf("Level %d of %d", level, formula.MaxTamingLevel), title, kit.Style{Bold: true, Color: kit.Teal, Align: kit.Right})
	hud.XPBar(c, kit.Box(64, 35, title.Width(), 17), formula.TamingLevels(), level, int(v.Status.TamingXP))
	rules := v.Catalog.Rules
	adds := fmt.Sprintf("Adds %s to your chance to tame: %s a level, up to %s.",
		hud.Percent(formula.SkillTerm(level, rules.SkillBonus, rules.SkillCap)), hud.Percent(rules.SkillBonus), hud.Percent(rules.SkillCap))
	c.Paragraph(adds+" Some rare creatures need a level. Only a success earns XP.", gmath.Vec{X: 10, Y: 62}, r.Width()-20, kit.Style{Size: 12.5, Color: kit.Muted})
}

// drawAbilityRow returns where the icon goes, and what the mouse does to the rest of the row.
func drawAbilityRow(c kit.Canvas, row gmath.Rect, a *content.Ability, note string, v *desk.View) (icon gmath.Rect, response kit.Response) {
	desk.DrawWell(c, row)
	response = c.Region("about."+string(a.ID), row)
	c.StyledTooltip(response, func() []kit.TipLine { return hud.AbilityTip(a, v.View) })
	text := kit.Box(54, row.Min.Y+5, row.Width()-64, 19)
	c.Label(hud.AbilityFacts(a, v.View), text.Add(gmath.Vec{Y: 19}), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	text.Max.X -= c.Label(note, text, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Right})
	c.Label(a.Name, text, kit.Style{Bold: true})
	return kit.Box(4, row.Min.Y+4, 40, 40), response
}

func abilitiesToCome(v *desk.View) (coming []*content.Ability) {
	for id, a := range v.Catalog.Abilities {
		if a.Class == v.You.Class && !slices.ContainsFunc(v.Abilities, func(k replica.Cooldown) bool { return k.Ability == id }) {
			coming = append(coming, a)
		}
	}
	slices.SortFunc(coming, func(a, b *content.Ability) int { return cmp.Or(a.Level-b.Level, cmp.Compare(a.ID, b.ID)) })
	return coming
}
