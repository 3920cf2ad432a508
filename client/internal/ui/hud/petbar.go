package hud

import (
	"fmt"
	"image/color"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	// gaugeRoom is the height that the pet bar keeps above its buttons.
	gaugeRoom = 18
	// windUp is the time between two of a foe's blows, over which the gauge fills.
	windUp = 2 * time.Second
)

var petOrders = map[keymap.Action]game.Order{
	keymap.PetAbility: game.OrderAbility, keymap.PetAttack: game.OrderAttack, keymap.PetCome: game.OrderCome,
}

// OrderOf returns the order that one of the pet bar's keys gives.
func OrderOf(action keymap.Action) *game.GiveOrder { return &game.GiveOrder{Order: petOrders[action]} }

// drawPetBar shows the orders for the pet that is out, under a gauge that says when to order its ability.
func drawPetBar(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if v.PetBar.Pet == 0 {
		return
	}
	tiles, ability, first := petTiles(v), v.Catalog.Abilities[v.PetBar.Ability], 0
	if ability != nil {
		first = 1
	}
	panel, slots := strip(size.Sub(gmath.Vec{Y: gaugeRoom}), first+len(tiles), 6)
	c = c.At(gmath.Vec{Y: gaugeRoom}, 1)
	if ability == nil {
		c.Panel("panel", panel)
	} else {
		panel.Min.Y -= gaugeRoom
		c.Panel("panel", panel)
		drawTiming(c, kit.Box(slots[0].Min.X+1, panel.Min.Y+5, panel.Max.X-slots[0].Min.X-7, gaugeRoom-2), ability, v)
		slot, r := inSlot(c, slots[0])
		drawSignature(slot, r, ability, v)
	}
	for i, t := range tiles {
		t.draw(inSlot(c, slots[first+i]))
	}
}

// petTiles returns the buttons that follow the ability's. The presets have room for three.
func petTiles(v *gameview.View) []tile {
	order := func(o game.Order) func() { return func() { v.Do.Send(&game.GiveOrder{Order: o}) } }
	tiles := []tile{{
		name: "attack", icon: "icons/claws.svg", key: v.Keys.Label(keymap.PetAttack), color: kit.Brick,
		tip: "Send your pet at your target", on: v.PetBar.Sent, use: order(game.OrderAttack),
	}, {
		name: "come", icon: "icons/undo.svg", key: v.Keys.Label(keymap.PetCome), color: kit.Jade,
		tip: "Call your pet back, until you send it again or the fight is over", on: v.PetBar.Heeling, use: order(game.OrderCome),
	}}
	if out, _ := v.Entity(v.PetBar.Pet); v.Catalog.Entities[out.Entity].Rideable {
		tiles = append(tiles, tile{
			name: "ride", icon: "icons/ride.svg", key: v.Keys.Label(keymap.Ride), color: kit.Violet,
			tip: "Ride your pet, or get off", on: v.You.Riding(), use: func() { v.Do.Send(&game.Ride{}) },
		})
	}
	return tiles
}

func drawTiming(c kit.Canvas, r gmath.Rect, a *content.Ability, v *gameview.View) {
	if v.PetBar.Open {
		c.Fill(r, r.Height()/2, kit.Gold)
		c.Label("Now!", r, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Night, Align: kit.Centre})
	} else {
		share, tint, caption := timing(a, v)
		c.Bar(r, gmath.Clamp(share, 0, 1), tint, caption)
	}
	c.Tooltip(c.Region("timing", r), "Fills as the foe winds up. Order the ability when it turns gold.")
}

// timing returns the gauge while the foe is not open.
func timing(a *content.Ability, v *gameview.View) (share float64, tint color.NRGBA, caption string) {
	bar, rules := v.PetBar, v.Catalog.Rules.Orders
	switch {
	case bar.RallyEnds != 0:
		return v.Until(bar.RallyEnds).Seconds() / max(0.1, rules.RallySeconds(a)), kit.Amber, "Rally +" + phrase.Percent(rules.RallyBonus)
	case bar.Hasty:
		return 0, kit.Edge, "Too hasty"
	case bar.Opens != 0:
		return 1 - float64(v.Until(bar.Opens))/float64(windUp), kit.Mana, "Wait for it"
	case bar.Saving:
		return 0, kit.Edge, "On your order"
	default:
		return 0, kit.Edge, "Automatic"
	}
}

func drawSignature(c kit.Canvas, s barslot.Socket, a *content.Ability, v *gameview.View) {
	response := c.Clickable("ability", s.Rect)
	var word, reason string
	if v.PetBar.TooYoung {
		word, reason = fmt.Sprint("Lv ", a.Level), fmt.Sprintf("Your pet can use it once it fights at level %d.", a.Level)
	} else if v.PetBar.Drained {
		word, reason = "Mana", "Your pet lacks the mana."
	}
	barslot.DrawReadiness(c, s, a, v.PetCooldown(), word)
	if v.PetBar.Open {
		c.Outline(kit.Inset(s.Rect, -3), s.Radius()+4, 3, kit.Alpha(kit.Gold, 0.4))
		s.DrawGlow(c, 3)
	}
	barslot.DrawMarks(c, s, response, v.Keys.Label(keymap.PetAbility))
	// In a fight the tooltip would hide the gauge from a player whose mouse waits here.
	if v.PetBar.Foe == 0 && v.PetBar.RallyEnds == 0 {
		c.StyledTooltip(response, func() []kit.TipLine {
			return append(signatureTip(a, v), kit.TipLine{Text: reason, Style: kit.Style{Color: kit.Danger}})
		})
	}
	if response.Clicked {
		v.Do.Send(&game.GiveOrder{Order: game.OrderAbility})
	}
}

func signatureTip(a *content.Ability, v *gameview.View) []kit.TipLine {
	rules := v.Catalog.Rules.Orders
	lines := []kit.TipLine{
		{Text: a.Name, Style: kit.Style{Size: kit.HeadingSize, Bold: true}},
		{Text: fmt.Sprintf("Your pet's signature · %g s cooldown", a.CooldownSeconds), Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}},
		{Text: a.Description},
	}
	for _, effect := range a.Effects {
		lines = append(lines, kit.TipLine{Text: describePetEffect(effect), Style: kit.Style{Color: kit.Leaf}})
	}
	return append(lines, kit.TipLine{Style: kit.Style{Color: kit.Gold}, Text: fmt.Sprintf(
		"Order it just after the foe strikes: it is %s stronger, and you both deal %s more damage for %.3g s.",
		phrase.Percent(rules.Power-1), phrase.Percent(rules.RallyBonus), rules.RallySeconds(a))})
}

// describePetEffect is describeEffect for an ability whose user is the reader's pet.
func describePetEffect(e content.Effect) string {
	return strings.NewReplacer("your base", "its base", "blocks of you", "blocks of it").Replace(barslot.DescribeEffect(e, "you and your pet", false))
}
