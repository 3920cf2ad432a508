package hud

import (
	"fmt"
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/deed"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

const tameButtonWidth, frameButtonWidth = 86, 66

func (h *HUD) drawTarget(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	target, ok := v.Entity(v.Target.ID)
	if !ok {
		return
	}
	c.Panel("panel", gmath.Rect{Max: size})
	frame := frameIn(size, 282)
	button := kit.NewRow(kit.Inset(gmath.Rect{Max: size}, 12), 0).Last(tameButtonWidth)
	element := v.Catalog.Elements[v.Catalog.Entities[target.Entity].Element]
	if element != nil {
		drawMatchup(c, frame.addRow(size), target, element, v)
		button.Min.Y, button.Max.Y = frame.rows[0].Min.Y+1, frame.rows[1].Max.Y
	}
	standing, tint := standingOf(target, v)
	if kind := v.Catalog.Entities[target.Entity].MobType; kind != "" && target.Kind == protocol.KindMob && v.Target.Quirks == "" {
		standing += " " + kind
	}
	if target.Elite {
		standing = "Elite · " + standing
	}
	noteStyle := kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	victim, fighting := v.Entity(target.Foe)
	if fighting = fighting && target.Kind == protocol.KindMob; fighting {
		standing, noteStyle.Color = pursuitOf(victim, v)
	}
	switch {
	case target.Tamer != 0 && target.Tamer == v.You.ID:
		standing, noteStyle.Color = "You are taming it. Stay close.", kit.Teal
	case v.Target.Tameable:
		standing += " · " + claimOn(target, v)
		if refusal := v.Target.Offer.Refusal; refusal != "" {
			// The button shrinks to leave the whole last row to the reason.
			standing, noteStyle.Color, button.Max.Y = refusal, kit.Danger, frame.rows[1].Max.Y
		} else if element == nil {
			frame.rows[2].Max.X = button.Min.X - 8
		}
		frame.rows[0].Max.X, frame.rows[1].Max.X = button.Min.X-padding, button.Min.X-padding
		h.drawTameButton(c, button, keyed("Tame", keymap.Tame, v), v)
	case target.Kind == protocol.KindPlayer && target.ID != v.You.ID:
		frame.rows[2].Max.X = h.drawPlayerButtons(c, frame.rows[2], target.Name, v)
	case deed.Talks(target, v.You.ID):
		row := buttonRow(frame.rows[2])
		drawTalkButton(c, row.Last(frameButtonWidth), target.ID, v)
		frame.rows[2].Max.X = row.Rest().Max.X - 2
	}

	depict.Portrait(c, art.LookOf(v.Catalog, target.Appear), frame.portrait, tint)
	h.inspect(c, frame.portrait, target, v)
	if target.Elite {
		c.Icon("icons/elite.svg", kit.Box(frame.portrait.Min.X-5, frame.portrait.Min.Y-6, 24, 24), kit.Gold)
	}
	if fighting {
		drawVictim(c, frame.portrait, victim, v)
	}
	DrawEffects(c, frame.portrait, target.Effects, v)
	drawTitle(c, frame.rows[0], nameOf(target, v), kit.Style{Size: kit.HeadingSize, Color: tint}, fmt.Sprint("Lv ", target.Level), kit.Muted)
	drawTargetHealth(c, frame.rows[1], target)
	// A refusal needs the whole row, and leaves the quirks to its tooltip.
	if note := &frame.rows[2]; v.Target.Quirks != "" && standing != v.Target.Offer.Refusal {
		chips := *note
		chips.Min.X = note.Max.X - min(depict.QuirksWidth(c, v.Target.Quirks, v.Catalog), note.Width()*0.55)
		depict.Quirks(c, chips, v.Target.Quirks, v.Catalog)
		note.Max.X = chips.Min.X - 4
	}
	c.FittedLabel(standing, frame.rows[2], noteStyle)
	c.StyledTooltip(c.Region("standing", frame.rows[2]), func() []kit.TipLine {
		return append([]kit.TipLine{{Text: v.Target.Offer.Refusal}}, depict.NatureTip(v.Target.Quirks, target.Shimmering, v.Catalog)...)
	})
}

func drawTargetHealth(c kit.Canvas, r gmath.Rect, target replica.Entity) {
	if target.Kind == protocol.KindMob && target.Attitude != protocol.Friendly {
		depict.Gauge(c, r, target.HP, target.MaxHP, kit.Wound)
	} else {
		depict.Health(c, r, target.HP, target.MaxHP)
	}
}

// pursuitOf says whom a foe is after.
func pursuitOf(victim replica.Entity, v *gameview.View) (string, color.NRGBA) {
	switch {
	case victim.ID == v.You.ID:
		return "After you", kit.Danger
	case v.Ally(&victim):
		return "After " + typeset.Isolate(victim.Name), kit.Gold
	default:
		return "After " + typeset.Isolate(nameOf(victim, v)), kit.Muted
	}
}

// drawVictim puts whom a foe is after on the corner of its portrait. A click selects them, for a heal.
func drawVictim(c kit.Canvas, portrait gmath.Rect, victim replica.Entity, v *gameview.View) {
	const side = 26
	r := kit.Box(portrait.Max.X+7-side, portrait.Min.Y-6, side, side)
	words, tint := pursuitOf(victim, v)
	depict.Portrait(c, art.LookOf(v.Catalog, victim.Appear), r, tint)
	response := c.Clickable("victim", r)
	if c.Tooltip(response, words+"."+c.ByDevice(" Click to select.", " Tap to select.", "")); response.Clicked {
		v.Do.Send(&protocol.Select{Target: victim.ID})
	}
}

// claimOn says whose a tameable creature is.
func claimOn(creature replica.Entity, v *gameview.View) string {
	switch creature.Claimant {
	case "":
		return "tameable"
	case v.You.Name:
		return "yours to tame"
	default:
		return typeset.Isolate(creature.Claimant) + "'s claim"
	}
}

func standingOf(e replica.Entity, v *gameview.View) (string, color.NRGBA) {
	switch {
	case e.HasFallen():
		return "Fallen", kit.Muted
	case e.Kind == protocol.KindPlayer:
		return v.Catalog.ClassName(e.Class), kit.Sky
	case e.Kind == protocol.KindPet:
		return e.OwnerName + "'s pet", kit.Leaf
	case e.Attitude == protocol.Hostile:
		return "Hostile", kit.Danger
	case e.Attitude == protocol.Friendly:
		return "Friendly", kit.Leaf
	default:
		return "Neutral", kit.Gold
	}
}

// buttonRow makes a row of the frame high enough for buttons.
func buttonRow(r gmath.Rect) *kit.Row {
	r.Max.Y += 2
	return kit.NewRow(r, 4)
}

// drawPlayerButtons fills row from its right, and returns where that leaves off.
func (h *HUD) drawPlayerButtons(c kit.Canvas, row gmath.Rect, name string, v *gameview.View) float64 {
	buttons := buttonRow(row)
	menu, whisper := buttons.Last(frameButtonWidth), buttons.Last(frameButtonWidth)
	if c.OpensKeyboard(whisper, false); c.Button("whisper", "Whisper", whisper, kit.Ordinary) {
		h.Chat.Open(c.Root(), "/w "+name+" ")
	}
	if c.Button("menu", "More", menu, kit.Ordinary) {
		v.OpenPlayerMenu(name)
	}
	return whisper.Min.X - 6
}

func (h *HUD) drawTameButton(c kit.Canvas, r gmath.Rect, label string, v *gameview.View) {
	offer, style := v.Target.Offer, kit.Style{Bold: true, Align: kit.Centre}
	var response kit.Response
	if offer.Refusal != "" {
		response, style.Color = c.ButtonFace("tame", r, kit.Ordinary), kit.Muted
		c.FittedLabel(label, r, style)
	} else {
		response = c.ButtonFace("tame", r, kit.Main)
		line := min(18, r.Height()/2-1)
		col := kit.NewColumn(kit.Middle(r, r.Width(), 2*line).Add(gmath.Vec{Y: -1}), 0)
		style.Size = min(kit.BodySize, line-3)
		c.FittedLabel(label, col.Next(line), style)
		style.Size = min(line-1, r.Width()/3.6)
		c.Label(phrase.Percent(offer.Catch.Chance()), col.Next(line), style)
	}
	if h.prompted == 0 {
		c.Tooltip(response, "See the chance and the cost. Wounding it first raises the chance.")
	}
	if response.Clicked {
		h.offerTaming(c, v)
	}
}
