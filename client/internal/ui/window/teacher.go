package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (d *dialog) drawLessons(c kit.Canvas, size gmath.Vec, v *desk.View) {
	lessons := v.Dialog.Lessons
	if len(lessons) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/skills.svg", "Nothing left to learn", "You know all that is taught here.")
		return
	}
	for i, row := range d.offerRows(c, size, "", len(lessons)) {
		lesson := lessons[i]
		emphasis := desk.Enabled(lesson.Refusal == "" && lesson.Price <= v.Status.Gold, kit.Main)
		desk.SendButton(row.Canvas, string(lesson.Ability), "Learn", row.next(62), emphasis, &protocol.Learn{Mob: d.mob, Ability: lesson.Ability}, v)
		row.price(lesson.Price, v)
		row.ability(abilityOf(lesson.Ability, v), lesson.Refusal, v)
	}
}

func (d *dialog) drawUnlearning(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const footer = 40
	known, price := v.Dialog.Unlearnable, v.Dialog.UnlearnPrice
	d.chosen = slices.DeleteFunc(d.chosen, func(id content.AbilityID) bool { return !slices.Contains(known, id) })
	if len(known) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/skills.svg", "Nothing to unlearn", "You have no skill that is taken back here.")
		return
	}
	for i, row := range d.offerRows(c, size.Sub(gmath.Vec{Y: footer}), "", len(known)) {
		at := slices.Index(d.chosen, known[i])
		if on := at >= 0; row.About(string(known[i])).Checkbox("choose", "Choose", row.next(84), &on) {
			if on {
				d.chosen = append(d.chosen, known[i])
			} else {
				d.chosen = slices.Delete(d.chosen, at, at+1)
			}
		}
		row.ability(abilityOf(known[i], v), "", v)
	}

	terms, style := fmt.Sprintf("%d gold a skill", price), kit.Style{Bold: true, Color: kit.Gold}
	if short := price*int64(max(1, len(d.chosen))) - v.Status.Gold; short > 0 {
		terms, style.Color = fmt.Sprintf("%s · %d short", terms, short), kit.Danger
	}
	all := kit.Box(size.X-kit.ScrollbarWidth-110, size.Y-30, 110, 30)
	chosen := kit.Box(all.Min.X-148, all.Min.Y, 140, 30)
	c.Label(terms, kit.Box(2, all.Min.Y, chosen.Min.X-8, 30), style)
	affords := func(n int) bool { return n > 0 && price*int64(n) <= v.Status.Gold }
	some, every := &protocol.Unlearn{Mob: d.mob, Abilities: slices.Clone(d.chosen)}, &protocol.Unlearn{Mob: d.mob, All: true}
	if desk.OrderButton(c, "chosen", "Unlearn chosen", chosen, desk.Enabled(affords(len(d.chosen)), kit.Ordinary), some, v) {
		askToUnlearn(d.chosen, some, v)
	}
	if desk.OrderButton(c, "all", "Unlearn all", all, desk.Enabled(affords(len(known)), kit.Ordinary), every, v) {
		askToUnlearn(known, every, v)
	}
}

func askToUnlearn(skills []content.AbilityID, order *protocol.Unlearn, v *desk.View) {
	var names []string
	for _, id := range skills {
		names = append(names, abilityOf(id, v).Name)
	}
	title, do := fmt.Sprintf("Unlearn %d skills?", len(skills)), v.Do
	if len(skills) == 1 {
		title = "Unlearn " + names[0] + "?"
	}
	v.Desk.Ask(desk.Prompt{
		Title: title, Verb: "Unlearn", Grave: true, Confirm: func() { do.Send(order) }, Stands: stillDealing(v),
		Text: fmt.Sprintf("You pay %d gold and forget %s. Learning again costs the full price.", v.Dialog.UnlearnPrice*int64(len(skills)), strings.Join(names, ", ")),
	})
}

// ability fills the picture and the text with a skill, and why it is refused if it is.
func (r *offerRow) ability(a *content.Ability, refusal string, v *desk.View) {
	tint, noteColor := kit.White, kit.Muted
	if refusal != "" {
		tint, noteColor = kit.Alpha(kit.White, 0.4), kit.Danger
	}
	r.StyledTooltip(r.Region("about", kit.Box(0, 0, r.right, offerHeight)), func() []kit.TipLine {
		return append(hud.AbilityTip(a, v.View), kit.TipLine{Text: refusal, Style: kit.Style{Color: kit.Danger}})
	})
	r.Picture(r.Art.Icon(a.Icon, r.Pixels(r.picture().Height())), r.picture(), tint)
	r.describe(a.Name, kit.Paper, cmp.Or(refusal, a.Description, hud.AbilityFacts(a, v.View)), noteColor)
}

// abilityOf is never nil: an ability that the catalog lacks is known by its id.
func abilityOf(id content.AbilityID, v *desk.View) *content.Ability {
	return cmp.Or(v.Catalog.Abilities[id], &content.Ability{ID: id, Name: string(id)})
}
