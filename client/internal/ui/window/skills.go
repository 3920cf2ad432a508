package window

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// skills is the window of the Taming skill and the abilities.
type skills struct {
	tab                  string
	scroll, tamingScroll kit.Scroll
}

func skillsWindow() desk.Window {
	s := &skills{}
	return desk.Window{
		Action: keymap.Skills, Title: "Skills", Icon: "icons/skills.svg", Size: gmath.Vec{X: 420, Y: 400}, Home: gmath.Vec{X: 0.5, Y: -0.3},
		Draw: s.draw,
	}
}

func (s *skills) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	row := kit.NewRow(besideScrollbar(c, gmath.Rect{Max: size}), 14)
	taming := func(c kit.Canvas, col *kit.Column) {
		desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) { drawTaming(c, col, v) })
	}
	if lowAndWide(size) {
		c.Page("taming", row.Next(230), 0, &s.tamingScroll, taming)
	}
	col := kit.NewColumn(row.Rest(), 6)
	if !lowAndWide(size) {
		taming(c, col)
	}
	if desk.DrawTabs(c, col, []string{"abilities", "factions"}, &s.tab) {
		s.scroll = kit.Scroll{}
	}
	c.Page("list", col.Rest(), entryGap, &s.scroll, func(c kit.Canvas, col *kit.Column) {
		if s.tab == "factions" {
			drawFactions(c.Named("factions"), col, v)
		} else {
			drawAbilities(c.Named("list"), col, v)
		}
	})
}

func drawAbilities(c kit.Canvas, col *kit.Column, v *desk.View) {
	drawBarCaption(c, col, v)
	for _, known := range v.Abilities {
		ability, shortcut := v.Catalog.Abilities[known.Ability], game.Shortcut{Ability: known.Ability}
		if ability == nil {
			continue
		}
		cast := func(v *desk.View) { v.Do.Send(&protocol.Cast{Ability: known.Ability}) }
		at, response := drawAbilityRow(c, col, ability, "", v)
		icon := barslot.AbilityButton(c, at.picture, known, barslot.KeyOf(shortcut, v.View), v.View)
		switch clicked := response.Clicked || icon.Clicked; {
		case v.Dragging():
		case clicked && desk.WantsCard(c):
			card := abilityCard(ability, "", v)
			card.Shortcut, card.Choices = shortcut, []desk.Choice{{Name: "use", Label: "Use", Emphasis: kit.Main, Do: cast}}
			v.Desk.Show(card)
		case clicked || response.RightClicked:
			cast(v)
		}
		v.OfferToBar(c, at.whole, response, shortcut, gameview.FromList)
		v.OfferToBar(c, at.picture, icon, shortcut, gameview.FromList)
	}
	coming := abilitiesToCome(v)
	if len(coming) > 0 {
		desk.DrawCaption(c, "Still to come", col.Next(22))
	}
	for _, ability := range coming {
		at, response := drawAbilityRow(c, col, ability, fmt.Sprint("Level ", ability.Level), v)
		c.Picture(c.Art.Icon(ability.Icon, c.Pixels(at.picture.Height())), at.picture, kit.Alpha(kit.White, 0.4))
		if response.Clicked && desk.WantsCard(c) {
			v.Desk.Show(abilityCard(ability, fmt.Sprintf("You need level %d.", ability.Level), v))
		}
	}
}

// abilityCard has no choices yet. It ends with what stands in the ability's way, if anything does.
func abilityCard(a *content.Ability, obstacle string, v *desk.View) desk.Card {
	return desk.Card{
		Lines:   append(barslot.AbilityTip(a, v.View), kit.TipLine{Text: obstacle, Style: kit.Style{Color: kit.Danger}}),
		Picture: func(c kit.Canvas, r gmath.Rect) { c.Picture(c.Art.Icon(a.Icon, c.Pixels(r.Height())), r, kit.White) },
	}
}

// drawBarCaption heads the abilities, and offers to reset a bar that has been arranged.
func drawBarCaption(c kit.Canvas, col *kit.Column, v *desk.View) {
	const reset = "Reset the bar"
	caption, arranged, height := c.ClickWord()+" one to use it", v.Bar != nil && len(v.Bar.Slots) > 0, 22.0
	if v.Bar != nil {
		caption = c.ByDevice("Click to use, or drag to the bar", "Tap to use, or put on the bar", "Select to use, or put on the bar")
	}
	if arranged {
		height = c.Target(height)
	}
	row, order, do := col.Row(height, 8), &game.ArrangeBar{Verb: game.BarReset}, v.Do
	button := row.Last(c.ButtonWidth(reset))
	desk.DrawCaption(c, caption, row.Rest())
	if arranged && desk.OrderButton(c, "reset", reset, button, kit.Ordinary, order, v) {
		v.Desk.Ask(desk.Prompt{
			Title: "Reset the action bar?", Text: "Your abilities go back to their usual slots, and items come off it.", Verb: "Reset",
			Confirm: func() { do.Send(order) },
		})
	}
}

func drawTaming(c kit.Canvas, col *kit.Column, v *desk.View) {
	level, head := int(v.Status.TamingLevel), col.Row(44, 10)
	badge := head.Next(44)
	c.Fill(badge, 8, kit.Jade)
	c.Icon("icons/tame.svg", kit.Inset(badge, 8), kit.White)
	lines := kit.NewColumn(head.Rest(), 4)
	title := lines.Next(22)
	c.Label("Taming", title, kit.Style{Size: kit.HeadingSize, Bold: true})
	c.Label(fmt.Sprintf("Level %d of %d", level, formula.MaxTamingLevel), title, kit.Style{Bold: true, Color: kit.Teal, Align: kit.Right})
	depict.XPBar(c, lines.Next(17), formula.TamingLevels(), level, int(v.Status.TamingXP))
	rules := v.Catalog.Rules
	adds := fmt.Sprintf("Adds %s to your chance to tame: %s a level, up to %s.",
		phrase.Percent(formula.SkillTerm(level, rules.SkillBonus, rules.SkillCap)), phrase.Percent(rules.SkillBonus), phrase.Percent(rules.SkillCap))
	c.Text(col, adds+" Some rare creatures need a level. Only a success earns XP.", kit.Style{Size: 12.5, Color: kit.Muted})
}

// drawAbilityRow draws all but the icon, and returns what the player does to the row.
func drawAbilityRow(c kit.Canvas, col *kit.Column, a *content.Ability, note string, v *desk.View) (entryPlaces, kit.Response) {
	at := entry{pictured: true, title: a.Name, note: barslot.AbilityFacts(a, v.View), aside: note, asideColor: kit.Gold}.draw(c, col)
	response := c.Clickable("about."+string(a.ID), at.whole)
	c.StyledTooltip(response, func() []kit.TipLine { return barslot.AbilityTip(a, v.View) })
	return at, response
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
