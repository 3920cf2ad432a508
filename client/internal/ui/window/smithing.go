package window

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (d *dialog) drawCrafts(c kit.Canvas, size gmath.Vec, v *desk.View) {
	crafts := v.Dialog.Crafts
	if len(crafts) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/attack.svg", "Nothing to make", "This world has no gear that can be crafted.")
		return
	}
	terms := fmt.Sprintf("Made for level %d: imbued, with a %s chance of enchanted.", v.You.Level, hud.Percent(v.Dialog.EnchantedChance))
	for i, row := range d.offerRows(c, size, terms, len(crafts)) {
		offer := crafts[i]
		order := &protocol.Craft{Mob: d.mob, Base: offer.Base}
		desk.SendButton(row.About(string(offer.Base)), "craft", "Craft", row.next(66), desk.Enabled(offer.Price <= v.Status.Gold, kit.Main), order, v)
		row.price(offer.Price, v)
		// The base's own numbers are not those of what is made, so it has no tooltip.
		base := desk.ItemOf(protocol.Stack{Item: offer.Base}, v)
		row.Fill(row.picture(), 7, kit.Alpha(kit.Plum, 0.6))
		row.Picture(row.Art.Icon(base.Icon, row.Pixels(32)), row.picture(), kit.White)
		row.describe(base.Name, kit.Paper, hud.Capitalised(base.WornAt())+" · random bonuses", kit.Muted)
	}
}

func (d *dialog) drawUpgrades(c kit.Canvas, size gmath.Vec, v *desk.View) {
	offers := v.Dialog.Upgrades
	if len(offers) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/attack.svg", "Nothing to upgrade", "Bring a weapon or armor that is not fully upgraded yet.")
		return
	}
	terms := hud.Percent(v.Dialog.UpgradeChance) + " chance of success. A failure costs only the gold."
	for i, row := range d.offerRows(c, size, terms, len(offers)) {
		offer := offers[i]
		// Known by its place, because a first upgrade gives a plain piece an id.
		place, order := fmt.Sprint(offer.Ref.Worn, offer.Ref.Slot), &protocol.Upgrade{Mob: d.mob, Item: offer.Ref}
		desk.SendButton(row.About(place), "upgrade", "Upgrade", row.next(78), desk.Enabled(offer.Price <= v.Status.Gold, kit.Main), order, v)
		row.price(offer.Price, v)
		var gains []string
		for _, c := range desk.ChangesOf(offer.Now.Gear, offer.Next) {
			gains = append(gains, fmt.Sprintf("%s %s → %s", hud.Capitalised(c.Name), desk.Decimal(c.From), desk.Decimal(c.To)))
		}
		name := desk.ItemName(offer.Now, v)
		if offer.Ref.Worn != "" {
			name += " (worn)"
		}
		desk.ItemSlot(row.Canvas, "item", row.picture(), offer.Now, "Upgraded: "+strings.Join(gains, ", "), v)
		row.describe(name, desk.QualityColor(desk.QualityOf(offer.Now, v)), strings.Join(gains, " · "), kit.Leaf)
	}
}
