package hud

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// In logical pixels.
const (
	// A member's frame is as high as there is room for, within these. Below the least, it shrinks whole.
	leastMemberHeight, mostMemberHeight = 42, 56
	leastMemberWidth                    = 200
	memberGap                           = 3
	memberPetWidth                      = 40
)

// drawParty gives each other member a frame: one below another, or side by side in a box that is wide and low.
func (h *HUD) drawParty(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	others := v.Party.Others(v.You.Name)
	if len(others) == 0 {
		return
	}
	rows := max(1, int((size.Y+memberGap)/(leastMemberHeight+memberGap)))
	columns := gmath.Clamp((len(others)+rows-1)/rows, 1, max(1, int(size.X/leastMemberWidth)))
	rows = (len(others) + columns - 1) / columns
	height := min(mostMemberHeight, (size.Y+memberGap)/float64(rows)-memberGap)
	var boxes []gmath.Rect
	for _, r := range kit.NewRow(gmath.Rect{Max: size}, memberGap).Even(columns) {
		col := kit.NewColumn(r, memberGap)
		for range rows {
			boxes = append(boxes, col.Next(height))
		}
	}
	for i, m := range others {
		c, size := atLeast(c.Named(m.Name), boxes[i], gmath.Vec{X: leastMemberWidth, Y: leastMemberHeight})
		h.drawMember(c, gmath.Rect{Max: size}, m, v)
	}
}

func (h *HUD) drawMember(c kit.Canvas, r gmath.Rect, m replica.Member, v *gameview.View) {
	c.Plate(r)
	if m.ID != 0 && m.ID == v.Target.ID {
		c.Outline(r, 10, 2, kit.Gold)
	}
	h.selectable(c, "panel", r, m.ID, m.Name, m, v, func() string { return memberTip(c, m, v) })

	row := kit.NewRow(kit.Margins(r, 6, 5, 9, 5), 7)
	portrait := row.Next(row.Rest().Height())
	MemberPortrait(c, portrait, m, v)
	response := c.Clickable("portrait", portrait)
	if c.Tooltip(response, "Open "+typeset.Isolate(m.Name)+"'s menu"); response.Clicked || response.RightClicked {
		v.OpenPlayerMenu(m.Name)
	}

	row = kit.NewRow(kit.Margins(row.Rest(), 0, -1, 0, 0), 0)
	if m.Pet.Name != "" {
		h.drawMemberPet(c, row.Last(memberPetWidth).Add(gmath.Vec{X: 4}), m, v)
	}
	text := row.Rest()
	col := kit.NewColumn(text, 0)
	title := col.Next(text.Height() * 0.42)
	if !m.Place.Online() {
		c.FittedLabel(m.Name, title.Add(gmath.Vec{Y: 1}), kit.Style{Bold: true, Color: kit.Muted})
		c.Label("Offline", col.Rest(), kit.Style{Size: kit.SmallSize, Color: kit.Alpha(kit.Muted, 0.7)})
		return
	}
	if m.ID == 0 {
		c = c.Faded(0.7)
	}
	drawMemberTitle(c, title, m, v)
	mana := col.Last(text.Height() * 0.15)
	col.Last(1)
	drawMemberHealth(c, col.Rest(), m, v)
	c.Bar(mana, depict.Share(int(m.Mana), int(m.MaxMana)), kit.Mana, "")
	drawMemberEffects(c, portrait, m.Effects, v)
}

// MemberPortrait draws a member's head, with a crown for the leader and a sword for one whom a foe is after.
func MemberPortrait(c kit.Canvas, r gmath.Rect, m replica.Member, v *gameview.View) {
	switch look := art.LookOf(v.Catalog, m.Look()); {
	case !m.Place.Online():
		c.Fill(r, r.Height(), kit.Alpha(kit.Plum, 0.6))
		c.Icon("icons/hidden.svg", kit.Inset(r, r.Height()*0.24), kit.Alpha(kit.Muted, 0.7))
	case m.Fallen():
		depict.Portrait(c.Faded(0.5), look, r, kit.Wound)
	default:
		depict.Portrait(c, look, r, kit.Cyan)
	}
	if m.ID != 0 && slices.ContainsFunc(v.Entities, func(e replica.Entity) bool { return e.Foe == m.ID }) {
		drawAttacked(c, r, 15)
	}
	drawCrown(c, r, m.Name, v)
}

// drawCrown marks a player's portrait if they lead the party.
func drawCrown(c kit.Canvas, portrait gmath.Rect, name string, v *gameview.View) {
	if len(v.Party.Members) > 0 && name == v.Party.Leader {
		c.Icon("marks/crown.svg", kit.Box(portrait.Min.X-4, portrait.Min.Y-4, 16, 16), kit.Gold)
	}
}

// drawMemberTitle leaves out the class, which the portrait shows too, before it cuts a name short.
func drawMemberTitle(c kit.Canvas, r gmath.Rect, m replica.Member, v *gameview.View) {
	name, note := kit.Style{Size: 12.5, Bold: true}, kit.Style{Size: 10.5, Bold: true, Color: kit.Muted, Align: kit.Right}
	rank := fmt.Sprint(v.Catalog.ClassName(m.Class), " ", m.Level)
	if c.Measure(m.Name, kit.Style{Size: 10.5, Bold: true})+c.Measure(rank, note)+4 > r.Width() {
		rank = fmt.Sprint(m.Level)
	}
	r.Max.X -= 4 + c.Label(rank, r, note)
	c.FittedLabel(m.Name, r, name)
}

// drawMemberHealth writes on the bar what matters more than its numbers: that they have fallen, or are elsewhere.
func drawMemberHealth(c kit.Canvas, r gmath.Rect, m replica.Member, v *gameview.View) {
	switch {
	case m.Fallen():
		c.Fill(r, 5, kit.Brick)
		c.Label("Fallen", r, kit.Style{Size: min(kit.SmallSize, r.Height()-2), Bold: true, Outlined: true, Align: kit.Centre})
	case m.Here:
		depict.Health(c, r, int(m.HP), int(m.MaxHP))
	default:
		c.Bar(r, depict.Share(int(m.HP), int(m.MaxHP)), depict.HealthTint(int(m.HP), int(m.MaxHP)), "")
		c.FittedLabel(Whereabouts(m.Place, v), kit.Inset(r, 2), kit.Style{Size: min(kit.SmallSize, r.Height()-2), Bold: true, Outlined: true, Align: kit.Centre})
	}
}

func drawMemberEffects(c kit.Canvas, portrait gmath.Rect, shown []game.MemberEffect, v *gameview.View) {
	const scale = 0.7
	var effects []protocol.Effect
	for _, e := range shown {
		effects = append(effects, protocol.Effect{Ability: e.Ability, Ends: uint32(v.Tick) + uint32(e.Seconds)*motion.TicksPerSecond})
	}
	DrawEffects(c.At(portrait.Min, scale), gmath.Rect{Max: portrait.Size().Divf(scale)}, effects, v)
}

func (h *HUD) drawMemberPet(c kit.Canvas, r gmath.Rect, m replica.Member, v *gameview.View) {
	const barHeight = 7
	pet, ring := m.Pet, kit.Leaf
	h.selectable(c, "pet", r, m.PetID, pet.Name, m, v, func() string { return fmt.Sprintf("%s: %d / %d", typeset.Isolate(pet.Name), pet.HP, pet.MaxHP) })
	switch m.PetID {
	case 0:
		c = c.Faded(0.7)
	case v.Target.ID:
		c.Fill(kit.Inset(r, -2), 7, kit.Alpha(kit.Gold, 0.25))
		ring = kit.Gold
	}
	side, col := min(r.Height()-barHeight-1, r.Width()-6), kit.NewColumn(r, 0)
	depict.Portrait(c, art.LookOfEntity(v.Catalog, pet.Entity).Shimmering(pet.Shimmering), kit.Middle(col.Next(side), side, side), ring)
	c.Bar(col.Last(barHeight), depict.Share(int(pet.HP), int(pet.MaxHP)), depict.HealthTint(int(pet.HP), int(pet.MaxHP)), "")
}

// selectable makes a click on r select a member or their pet, and a right-click open the member's menu. id is 0 out of view.
func (h *HUD) selectable(c kit.Canvas, control string, r gmath.Rect, id protocol.ID, name string, m replica.Member, v *gameview.View, tip func() string) {
	response := c.Clickable(control, r)
	c.StyledTooltip(response, func() []kit.TipLine { return []kit.TipLine{{Text: tip()}} })
	switch {
	case response.RightClicked:
		v.OpenPlayerMenu(m.Name)
	case !response.Clicked:
	case id != 0:
		v.Do.Send(&protocol.Select{Target: id})
	case m.Place.Online():
		h.Warn(typeset.Isolate(name) + " is too far away to select.")
	default:
		h.Warn(typeset.Isolate(name) + " is offline.")
	}
}

func memberTip(c kit.Canvas, m replica.Member, v *gameview.View) string {
	if !m.Place.Online() {
		return "Offline. They stay in the party."
	}
	tip := fmt.Sprintf("Level %d %s. Health %d / %d, mana %d / %d.", m.Level, v.Catalog.ClassNoun(m.Class), m.HP, m.MaxHP, m.Mana, m.MaxMana)
	switch {
	case m.ID != 0:
		return tip + " " + c.ByDevice("Click to select.", "Tap to select.", "")
	case m.Here:
		return tip + " Out of sight."
	default:
		return tip + " In " + Whereabouts(m.Place, v) + "."
	}
}

// Whereabouts names the place of a player who is online. It gives the instance
// only where that tells them apart from somebody on the same map.
func Whereabouts(p game.Place, v *gameview.View) string {
	if p.Instance > 1 || p.Map == v.Map.ID && p.Instance != v.Instances.Current {
		return fmt.Sprintf("%s %d", p.MapName, p.Instance)
	}
	return p.MapName
}

// drawMemberBlips marks the members in the player's instance with their initials. Those beyond the minimap's face stay at its edge.
func drawMemberBlips(c kit.Canvas, face gmath.Rect, spot func(gmath.Vec) gmath.Vec, over kit.Response, letter float64, v *gameview.View) {
	const side = 14
	within := kit.Inset(face, side/2)
	for _, m := range v.Party.Others(v.You.Name) {
		if !m.Here {
			continue
		}
		at, fill, ink := spot(m.Pos), kit.Cyan, kit.Night
		if m.Fallen() {
			fill = kit.Danger
		}
		if !within.Contains(at) {
			at, fill, ink = towards(spot(v.You.Pos), at, within), ink, fill
		}
		r, initial := around(at, side), strings.ToUpper(string([]rune(m.Name)[:1]))
		c.Fill(r, side, fill)
		c.Outline(r, side, 1.5, ink)
		c.Label(initial, r, kit.Style{Size: letter, Bold: true, Color: ink, Align: kit.Centre})
		if r.Contains(c.Cursor()) {
			c.Tooltip(over, m.Name)
		}
	}
}

// towards returns where the way from one point to another that is outside r leaves it.
func towards(from, to gmath.Vec, r gmath.Rect) gmath.Vec {
	hold := func(p gmath.Vec) gmath.Vec {
		return gmath.Vec{X: gmath.Clamp(p.X, r.Min.X, r.Max.X), Y: gmath.Clamp(p.Y, r.Min.Y, r.Max.Y)}
	}
	from = hold(from)
	way, allowed, part := to.Sub(from), hold(to).Sub(from), 1.0
	if way.X != 0 {
		part = allowed.X / way.X
	}
	if way.Y != 0 {
		part = min(part, allowed.Y/way.Y)
	}
	return from.Add(way.Mulf(part))
}

// sampleParty shows every state of a frame.
func (s *Showcase) sampleParty(g *replica.Snapshot) replica.Party {
	here := game.Place{Map: "sample", MapName: "Far Away", Instance: 1}
	pet := game.MemberPet{Name: "Puddle", Entity: s.creature(2), HP: 30, MaxHP: 40}
	wren := game.Member{Name: "Wren", Place: here, Class: "cleric", Level: 5, HP: 96, MaxHP: 120, Mana: 30, MaxMana: 70, Pet: pet}
	tor := game.Member{Name: "Tor", Place: here, Class: "warrior", Level: 6, MaxHP: 160, MaxMana: 20}
	return replica.Party{Leader: "Wren", Size: 5, Members: []replica.Member{
		{Member: wren, ID: sampleTarget - 1, PetID: sampleTarget - 2, Here: true, Pos: g.You.Pos.Add(gmath.Vec{X: 8, Y: -6})},
		{Member: tor, ID: sampleTarget - 3, Here: true, Pos: g.You.Pos.Add(gmath.Vec{X: -90})},
		{Member: game.Member{Name: "Isa", Place: here, Class: "mage", Level: 4, HP: 70, MaxHP: 90, Mana: 80, MaxMana: 80}},
		{Member: game.Member{Name: "Moss"}},
	}}
}
