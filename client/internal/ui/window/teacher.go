package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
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
	d.drawOffers(c, size, "", len(lessons), func(c kit.Canvas, col *kit.Column, i int) {
		lesson, ability := lessons[i], abilityOf(lessons[i].Ability, v)
		at := drawDeal(c, col, lessonEntry(ability, lesson.Refusal, v), deal{
			name: string(lesson.Ability), label: "Learn", price: lesson.Price, refused: lesson.Refusal != "",
			order: &protocol.Learn{Mob: d.mob, Ability: lesson.Ability},
		}, v)
		drawLessonIcon(c, at.picture, ability, lesson.Refusal, v)
	})
}

func (d *dialog) drawUnlearning(c kit.Canvas, size gmath.Vec, v *desk.View) {
	known, price := v.Dialog.Unlearnable, v.Dialog.UnlearnPrice
	d.chosen = slices.DeleteFunc(d.chosen, func(id content.AbilityID) bool { return !slices.Contains(known, id) })
	if len(known) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/skills.svg", "Nothing to unlearn", "You have no skill that is taken back here.")
		return
	}
	terms, style := fmt.Sprintf("%d gold a skill", price), kit.Style{Bold: true, Color: kit.Gold}
	if short := price*int64(max(1, len(d.chosen))) - v.Status.Gold; short > 0 {
		terms, style.Color = fmt.Sprintf("%s · %d short", terms, short), kit.Danger
	}
	col := kit.NewColumn(gmath.Rect{Max: size}, 6)
	footer := kit.NewRow(besideScrollbar(c, col.Last(c.Target(30))), 8)
	all, chosen := footer.Last(110), footer.Last(140)
	if line := footer.Rest(); line.Width() >= c.Measure(terms, style) {
		c.Label(terms, line, style)
	} else {
		c.Label(terms, col.Last(20), style)
	}
	d.drawOffers(c, col.Rest().Size(), "", len(known), func(c kit.Canvas, col *kit.Column, i int) { d.drawUnlearnable(c, col, known[i], v) })
	affords := func(n int) bool { return n > 0 && price*int64(n) <= v.Status.Gold }
	some, every := &protocol.Unlearn{Mob: d.mob, Abilities: slices.Clone(d.chosen)}, &protocol.Unlearn{Mob: d.mob, All: true}
	if desk.OrderButton(c, "chosen", "Unlearn chosen", chosen, desk.Enabled(affords(len(d.chosen)), kit.Ordinary), some, v) {
		askToUnlearn(d.chosen, some, v)
	}
	if desk.OrderButton(c, "all", "Unlearn all", all, desk.Enabled(affords(len(known)), kit.Ordinary), every, v) {
		askToUnlearn(known, every, v)
	}
}

func (d *dialog) drawUnlearnable(c kit.Canvas, col *kit.Column, id content.AbilityID, v *desk.View) {
	ability, place := abilityOf(id, v), slices.Index(d.chosen, id)
	e := lessonEntry(ability, "", v)
	e.cells = []float64{84}
	at := e.draw(c, col)
	if on := place >= 0; c.About(string(id)).Checkbox("choose", "Choose", at.cells[0], &on) {
		if on {
			d.chosen = append(d.chosen, id)
		} else {
			d.chosen = slices.Delete(d.chosen, place, place+1)
		}
	}
	drawLessonIcon(c, at.picture, ability, "", v)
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

// lessonEntry describes a skill, or why it is refused if it is.
func lessonEntry(a *content.Ability, refusal string, v *desk.View) entry {
	e := entry{pictured: true, title: a.Name, note: cmp.Or(refusal, a.Description, barslot.AbilityFacts(a, v.View))}
	if refusal != "" {
		e.noteColor = kit.Danger
	}
	return e
}

func drawLessonIcon(c kit.Canvas, r gmath.Rect, a *content.Ability, refusal string, v *desk.View) {
	response, tint := c.Clickable("about", r), kit.White
	if refusal != "" {
		tint = kit.Alpha(kit.White, 0.4)
	}
	c.Picture(c.Art.Icon(a.Icon, c.Pixels(r.Height())), r, tint)
	c.StyledTooltip(response, func() []kit.TipLine { return abilityCard(a, refusal, v).Lines })
	if response.Clicked && desk.WantsCard(c) {
		v.Desk.Show(abilityCard(a, refusal, v))
	}
}

// abilityOf is never nil: an ability that the catalog lacks is known by its id.
func abilityOf(id content.AbilityID, v *desk.View) *content.Ability {
	return cmp.Or(v.Catalog.Abilities[id], &content.Ability{ID: id, Name: string(id)})
}
