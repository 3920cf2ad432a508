package desk

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ItemSlot draws a stack, which may be empty, in a square. Its tooltip ends with hint.
func ItemSlot(c kit.Canvas, name string, r gmath.Rect, s protocol.Stack, hint string, v *View) kit.Response {
	c = AboutStack(c, s)
	c.Fill(r, 7, kit.Night)
	if s.Item == "" && s.Pet.ID == "" {
		c.Outline(r, 7, 1, kit.Alpha(kit.Edge, 0.5))
		return c.Spot(name, r)
	}
	response, rim := c.Clickable(name, r), kit.Edge
	if quality := QualityOf(s, v); quality.Rank() > 0 {
		rim = QualityColor(quality)
	}
	c.Fill(r, 7, kit.Alpha(kit.Plum, 0.6))
	if response.Hovered {
		c.Fill(r, 7, kit.Alpha(kit.White, 0.12))
	}
	c.Outline(r, 7, 1.5, rim)
	DrawStack(c, r, s, v)
	c.StyledTooltip(response, func() []kit.TipLine { return fullTip(s, hint, v) })
	return response
}

// ItemOnShow is an ItemSlot that is only there to be looked at. A tap shows its card.
func ItemOnShow(c kit.Canvas, name string, r gmath.Rect, s protocol.Stack, note string, v *View) {
	if ItemSlot(c, name, r, s, note, v).Clicked && WantsCard(c) {
		v.Desk.Show(ItemCard(s, note, v))
	}
}

// ItemCard returns the card of a stack, with no choices yet. It ends with note.
func ItemCard(s protocol.Stack, note string, v *View) Card {
	return Card{Lines: fullTip(s, note, v), Picture: func(c kit.Canvas, r gmath.Rect) {
		c.Fill(r, 7, kit.Alpha(kit.Plum, 0.6))
		DrawStack(c, r, s, v)
	}}
}

func fullTip(s protocol.Stack, note string, v *View) []kit.TipLine {
	return append(append(ItemTip(s, v), comparison(s, v)...), kit.TipLine{Text: note, Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
}

func DrawStack(c kit.Canvas, r gmath.Rect, s protocol.Stack, v *View) {
	if s.Item == "" && s.Pet.ID != "" {
		depict.Portrait(c, art.LookOfEntity(v.Catalog, s.Pet.Entity).Shimmering(s.Pet.Shimmering), kit.Inset(r, 3), kit.Leaf)
	} else {
		c.Picture(c.Art.Icon(ItemOf(s, v).Icon, c.Pixels(r.Height()-8)), r, kit.White)
	}
	for i := range QualityOf(s, v).Rank() {
		c.Icon("marks/star.svg", kit.Box(r.Min.X+3+float64(i)*9, r.Min.Y+3, 10, 10), kit.Gold)
	}
	if s.Pet.Shimmering {
		depict.ShimmerMark(c, kit.Box(r.Max.X-18, r.Min.Y+2, 16, 16))
	}
	corner := ""
	switch {
	case s.Count > 1:
		corner = strconv.Itoa(int(s.Count))
	case s.Pet.ID != "":
		corner = fmt.Sprint("Lv ", s.Pet.Level)
	case s.Gear.Upgrades > 0:
		corner = fmt.Sprint("+", s.Gear.Upgrades)
	}
	c.Label(corner, kit.Box(r.Min.X, r.Max.Y-17, r.Width()-4, 15), kit.Style{Size: kit.SmallSize, Bold: true, Outlined: true, Align: kit.Right})
}

// ItemOf is never nil: an item that has left the content is known by its id.
func ItemOf(s protocol.Stack, v *View) *content.Item {
	if item := v.Catalog.Items[s.Item]; item != nil {
		return item
	} else if s.Item == "" && s.Pet.ID != "" {
		return &content.Item{Name: s.Pet.Name, Description: "It joins your pets when you take it."}
	}
	return &content.Item{ID: s.Item, Name: string(s.Item), Description: "This world no longer has such a thing. It is kept in case it returns."}
}

// ItemName returns a stack's name, with the quality and upgrades of gear.
func ItemName(s protocol.Stack, v *View) string { return cmp.Or(s.Gear.Name, ItemOf(s, v).Name) }

// QualityOf returns the quality of a piece of gear, or else of its kind of item.
func QualityOf(s protocol.Stack, v *View) content.Quality {
	return cmp.Or(s.Gear.Quality, ItemOf(s, v).Quality)
}

// QualityColor returns the colour of a quality's names and borders.
func QualityColor(q content.Quality) color.NRGBA {
	return [...]color.NRGBA{kit.Paper, kit.Sky, kit.Rose}[q.Rank()]
}

// ItemTip returns a stack's tooltip.
func ItemTip(s protocol.Stack, v *View) []kit.TipLine {
	item, quality := ItemOf(s, v), QualityOf(s, v)
	lines := []kit.TipLine{{Text: ItemName(s, v), Style: kit.Style{Size: kit.HeadingSize, Bold: true, Color: QualityColor(quality)}}}
	add := func(tint color.NRGBA, format string, args ...any) {
		lines = append(lines, kit.TipLine{Text: fmt.Sprintf(format, args...), Style: kit.Style{Color: tint}})
	}
	if gear := s.Gear; gear.Slot != "" {
		kind := []string{phrase.Capitalised(gear.Slot), fmt.Sprint("level ", gear.Level)}
		if quality.Rank() > 0 {
			kind = append(kind, string(quality))
		}
		if gear.Upgrades > 0 {
			kind = append(kind, fmt.Sprint("upgraded ×", gear.Upgrades))
		}
		add(kit.Muted, "%s", strings.Join(kind, " · "))
		if gear.WeaponDamage > 0 {
			add(kit.Leaf, "%.1f weapon damage", gear.WeaponDamage)
		}
		for _, stat := range StatsOf(gear.Bonus) {
			if stat.Value != 0 {
				add(kit.Leaf, "%+d %s", stat.Value, strings.ToLower(stat.Name))
			}
		}
		if gear.Level > v.You.Level {
			add(kit.Danger, "You need level %d.", gear.Level)
		}
	}
	add(kit.Paper, "%s", item.Description)
	lines = append(lines, barslot.ConsumableTip(item, v.View)...)
	if item.TameRateBonus > 0 {
		add(kit.Teal, "+%s to tame", phrase.Percent(float64(item.TameRateBonus)))
	}
	if pet := s.Pet; pet.ID != "" {
		add(kit.Teal, "Holds a level %d %s", pet.Level, cmp.Or(pet.SpeciesName, pet.Species))
		lines = append(lines, depict.PetTip(pet, v.Catalog)...)
		lines = append(lines, LineageTip(pet)...)
	}
	switch {
	case s.Value > 0 && s.Count > 1:
		add(kit.Gold, "Worth %d gold each", s.Value)
	case s.Value > 0:
		add(kit.Gold, "Worth %d gold", s.Value)
	}
	return lines
}

// Stat is one of a bonus's numbers.
type Stat struct {
	Name  string
	Value int
}

// StatsOf lists a bonus's numbers in the order that they are shown.
func StatsOf(b content.Bonus) []Stat {
	return []Stat{
		{"Health", b.Health}, {"Mana", b.Mana}, {"Attack power", b.AttackPower}, {"Spell power", b.SpellPower},
		{"Crit", b.Crit}, {"Dodge", b.Dodge}, {"Armor", b.Armor}, {"Resilience", b.Resilience},
	}
}

// DrawCoin draws a coin in a square.
func DrawCoin(c kit.Canvas, r gmath.Rect) {
	c.Fill(r, r.Height(), kit.Gold)
	c.Outline(kit.Inset(r, 3), r.Height(), 1.5, kit.Alpha(kit.Night, 0.35))
}

// DrawGold draws a coin and an amount.
func DrawGold(c kit.Canvas, r gmath.Rect, gold int64) {
	row := kit.NewRow(r, 6)
	DrawCoin(c, kit.Middle(row.Next(18), 18, 18))
	c.Label(fmt.Sprint(gold, " gold"), row.Rest(), kit.Style{Bold: true, Color: kit.Gold})
}

// GoldWidth returns how much room DrawGold needs.
func GoldWidth(c kit.Canvas, gold int64) float64 {
	return 26 + c.Measure(fmt.Sprint(gold, " gold"), kit.Style{Bold: true})
}

// StackAt returns what a slot of the bag holds.
func StackAt(slot int, v *View) protocol.Stack {
	if slot < len(v.Bag) {
		return v.Bag[slot]
	}
	return protocol.Stack{}
}

// StillIn returns a test of whether a slot holds what ref saw in it.
func StillIn(ref protocol.SlotRef) func(*View) bool {
	return func(v *View) bool { return StackAt(int(ref.Slot), v).Ref(int(ref.Slot)) == ref }
}
