package hud

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

const tamingPromptID hudlayout.WidgetID = "tamingPrompt"

// offerTaming is what the Tame buttons do.
func (h *HUD) offerTaming(c kit.Canvas, v *gameview.View) {
	situation := hudlayout.Situation{InCombat: v.Status.InCombat, HasTarget: true}
	switch {
	case !v.Target.Tameable:
		v.Do.Send(&protocol.Tame{}) // the server says why not
	case !h.placement(tamingPromptID, c).Shows(situation):
		approachToTame(v)
	default:
		h.prompted = v.Target.ID
		c.Root().Named(string(tamingPromptID)).ForgetFocus()
	}
}

// CloseTamingPrompt reports whether the prompt was open.
func (h *HUD) CloseTamingPrompt() bool {
	open := h.prompted != 0
	h.prompted = 0
	return open
}

func approachToTame(v *gameview.View) {
	v.Do.Approach(v.Target.ID, v.Catalog.Rules.TameRange, &protocol.Tame{Target: v.Target.ID})
}

func isTaming(v *gameview.View) bool { return v.Channel.Total > 0 && v.Channel.Ability == "" }

// promptIsOpen closes the prompt if it no longer fits the target.
func (h *HUD) promptIsOpen(v *gameview.View) bool {
	if _, inView := v.Entity(h.prompted); !inView || h.prompted != v.Target.ID || !v.Target.Tameable || isTaming(v) {
		h.prompted = 0
	}
	return h.prompted != 0
}

// HoldPrompt keeps the focus in the taming prompt while that is open, for a player who goes by the focus. It reports whether it has.
func (h *HUD) HoldPrompt(c kit.Canvas) bool {
	if h.prompted == 0 || !c.Navigating() {
		return false
	}
	if c.Named(string(tamingPromptID)).HoldFocus(); c.Struck("Escape") {
		h.prompted = 0
		c.UseUpStrokes()
	}
	return true
}

func tamingTitle(v *gameview.View) string {
	target, _ := v.Entity(v.Target.ID)
	if target.Shimmering {
		return "Tame shimmering " + nameOf(target, v) + "?"
	}
	return "Tame " + nameOf(target, v) + "?"
}

func (h *HUD) drawTamingPrompt(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if !h.promptIsOpen(v) {
		return
	}
	const side, pitch, buttonHeight = 14, 19, 30
	offer, width := v.Target.Offer, size.X-2*side
	terms, notes := termsOf(v), notesOn(v)
	quirks := float64(len(v.Target.Quirks.IDs())) * depict.QuirkRowPitch
	if quirks > 0 {
		quirks += 4
	}
	height := 38 + quirks + float64(len(terms))*pitch + 38 + 8 + buttonHeight + 12
	for _, note := range notes {
		height += c.ParagraphHeight(note.Text, width, note.Style)
	}
	// In too low a box it shrinks, so that the buttons stay within it.
	scale := min(1, size.Y/height)
	c = c.At(gmath.Vec{X: size.X * (1 - scale) / 2}, scale)
	panel := kit.Box(0, 0, size.X, height)
	c.Plate(panel)
	c.Region("panel", panel)
	col := kit.NewColumn(kit.Pad(panel, side, 10), 0)
	c.FittedLabel(tamingTitle(v), col.Next(22), kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Teal})
	depict.QuirkRows(c, gmath.Vec{X: side - 2, Y: 36}, width+8, v.Target.Quirks, v.Catalog)
	col.Skip(6 + quirks)
	for _, t := range terms {
		drawTitle(c, col.Next(pitch), t.name, kit.Style{Color: kit.Muted}, t.value, kit.Paper)
	}
	col.Skip(4)
	c.Fill(col.Next(1), 0, kit.Edge)
	total := kit.Pad(col.Next(32), 0, 3)
	c.Label("Chance", total, kit.Style{Size: kit.HeadingSize, Bold: true})
	c.Label(phrase.Percent(offer.Catch.Chance()), total, kit.Style{Size: 19, Bold: true, Color: kit.Teal, Align: kit.Right})
	col.Skip(1)
	for _, note := range notes {
		c.Text(col, note.Text, note.Style)
	}
	col.Skip(8)
	h.drawTamingButtons(c, col.Next(buttonHeight), v)
}

func (h *HUD) drawTamingButtons(c kit.Canvas, r gmath.Rect, v *gameview.View) {
	buttons, emphasis := kit.NewRow(r, 8).Even(2), kit.Main
	if v.Target.Offer.Refusal != "" {
		emphasis = kit.Disabled
	}
	if c.Button("confirm", "Confirm", buttons[0], emphasis) {
		h.prompted = 0
		approachToTame(v)
	}
	if c.Button("cancel", "Cancel", buttons[1], kit.Ordinary) {
		h.prompted = 0
	}
}

type term struct{ name, value string }

func termsOf(v *gameview.View) []term {
	offer := v.Target.Offer
	catch := offer.Catch
	terms := []term{{"Base chance", phrase.Percent(catch.Base - offer.Event)}}
	if catch.Level > 0 {
		terms = append(terms, term{"Your higher level", "+" + phrase.Percent(catch.Level)})
	}
	if catch.Aggression > 0 {
		terms = append(terms, term{"It is aggressive", "−" + phrase.Percent(catch.Aggression)})
	}
	terms = append(terms, term{fmt.Sprint("Taming level ", v.Status.TamingLevel), "+" + phrase.Percent(catch.Skill)})
	if !offersBond(v) {
		terms = append(terms, term{"Its wounds", "+" + phrase.Percent(catch.Wounds)})
	}
	if offer.Booster != "" {
		terms = append(terms, term{itemName(offer.Booster, v), "+" + phrase.Percent(catch.Item)})
	}
	if offer.Event > 0 {
		terms = append(terms, term{"The event", "+" + phrase.Percent(offer.Event)})
	} else if offer.Event < 0 {
		terms = append(terms, term{"The event", "−" + phrase.Percent(-offer.Event)})
	}
	uncapped := catch
	if uncapped.Max = catch.Max + 1; uncapped.Chance() > catch.Max {
		terms = append(terms, term{"Never more than", phrase.Percent(catch.Max)})
	}
	return terms
}

// offersBond reports whether the target is a creature that is tamed once it is beaten.
func offersBond(v *gameview.View) bool {
	target, _ := v.Entity(v.Target.ID)
	return slices.ContainsFunc(v.Catalog.Guide, func(e content.GuideEntry) bool { return e.Bond && e.Mob == target.Entity })
}

// notesOn says what an attempt spends, where the pet goes, and why it cannot begin.
func notesOn(v *gameview.View) []kit.TipLine {
	offer, spends := v.Target.Offer, "Spends no items."
	var spent []string
	if offer.Bait != "" {
		spent = append(spent, "1 "+itemName(offer.Bait, v)+" as bait")
	}
	if offer.Booster != "" {
		spent = append(spent, "1 "+itemName(offer.Booster, v))
	}
	if len(spent) > 0 {
		spends = "Spends " + strings.Join(spent, " and ") + ", even if it fails."
	}
	slots := v.Catalog.Rules.BagSlots
	bagHasRoom := len(v.Bag) < slots || slices.ContainsFunc(v.Bag[:slots], func(s protocol.Stack) bool { return s.Item == "" })
	home := fmt.Sprintf("It joins your roster (%d of %d).", len(v.Roster.Pets), v.Catalog.Rules.RosterCap)
	switch {
	case offer.Rare && bagHasRoom:
		home = "It goes into your bag, as an item."
	case offer.Rare:
		home = "Your bag is full: it goes to your mail."
	}
	if offersBond(v) {
		spends = "You have one try. " + spends
	}
	small := kit.Style{Size: 12.5}
	return []kit.TipLine{{Text: spends, Style: small}, {Text: home, Style: small}, {Text: offer.Refusal, Style: kit.Style{Size: 12.5, Bold: true, Color: kit.Danger}}}
}

func itemName(id content.ItemID, v *gameview.View) string {
	if item := v.Catalog.Items[id]; item != nil {
		return item.Name
	}
	return string(id)
}
