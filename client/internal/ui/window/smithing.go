package window

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (d *dialog) drawCrafts(c kit.Canvas, size gmath.Vec, v *desk.View) {
	crafts := v.Dialog.Crafts
	if len(crafts) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/attack.svg", "Nothing to make", "This world has no gear that can be crafted.")
		return
	}
	terms := fmt.Sprintf("Made for level %d: imbued, with a %s chance of enchanted.", v.You.Level, phrase.Percent(v.Dialog.EnchantedChance))
	d.drawOffers(c, size, terms, len(crafts), func(c kit.Canvas, col *kit.Column, i int) {
		offer := crafts[i]
		base, order := desk.ItemOf(protocol.Stack{Item: offer.Base}, v), &protocol.Craft{Mob: d.mob, Base: offer.Base}
		e := entry{pictured: true, title: base.Name, note: phrase.Capitalised(base.WornAt()) + " · random bonuses"}
		at := drawDeal(c.About(string(offer.Base)), col, e, deal{name: "craft", label: "Craft", price: offer.Price, order: order}, v)
		// The base's own numbers are not those of what is made, so it has no tooltip.
		c.Fill(at.picture, 7, kit.Alpha(kit.Plum, 0.6))
		c.Picture(c.Art.Icon(base.Icon, c.Pixels(32)), at.picture, kit.White)
	})
}

func (d *dialog) drawUpgrades(c kit.Canvas, size gmath.Vec, v *desk.View) {
	offers := v.Dialog.Upgrades
	if len(offers) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/attack.svg", "Nothing to upgrade", "Bring a weapon or armor that is not fully upgraded yet.")
		return
	}
	terms := phrase.Percent(v.Dialog.UpgradeChance) + " chance of success. A failure costs only the gold."
	d.drawOffers(c, size, terms, len(offers), func(c kit.Canvas, col *kit.Column, i int) {
		offer := offers[i]
		var gains []string
		for _, c := range desk.ChangesOf(offer.Now.Gear, offer.Next) {
			gains = append(gains, fmt.Sprintf("%s %s → %s", phrase.Capitalised(c.Name), desk.Decimal(c.From), desk.Decimal(c.To)))
		}
		e := itemEntry(offer.Now, "", v)
		if e.note, e.noteColor = strings.Join(gains, " · "), kit.Leaf; offer.Ref.Worn != "" {
			e.title += " (worn)"
		}
		// Known by its place, because a first upgrade gives a plain piece an id.
		place, order := fmt.Sprint(offer.Ref.Worn, offer.Ref.Slot), &protocol.Upgrade{Mob: d.mob, Item: offer.Ref}
		at := drawDeal(c.About(place), col, e, deal{name: "upgrade", label: "Upgrade", price: offer.Price, order: order}, v)
		desk.ItemOnShow(c, "item", at.picture, offer.Now, "Upgraded: "+strings.Join(gains, ", "), v)
	})
}
