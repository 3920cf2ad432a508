package window

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/window/evolve"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// speciesPage writes one page of the field guide from the top down.
type speciesPage struct {
	c    kit.Canvas
	col  *kit.Column
	v    *desk.View
	all  []species
	turn func(species)
}

func (p *speciesPage) write(text string, style kit.Style) { p.c.Text(p.col, text, style) }

func (p *speciesPage) section(caption string) {
	p.col.Skip(7)
	desk.DrawCaption(p.c, caption, p.col.Next(18))
}

// draw says where to look for any species, and the rest only of one that has been seen.
func (p *speciesPage) draw(index int) {
	s := p.all[index]
	p.drawHead(s, index+1)
	if s.Seen {
		p.write(s.Note, kit.Style{Color: kit.Gold})
	}
	if s.Mob != "" {
		p.section("Lives in")
		p.write(homesOf(s), kit.Style{})
		p.write(hoursOf(s), kit.Style{Color: kit.Sky})
	}
	if s.From != "" {
		p.section("Evolves from")
		p.drawStep("from", s.From, s.By)
	}
	if !s.Seen {
		p.section("Find it to learn more.")
		return
	}
	for i, way := range p.v.Catalog.Forms[s.Form].Evolves {
		if i == 0 {
			p.section("Evolves into")
		}
		p.drawStep("into", way.Into, way)
	}
	if s.Mob != "" {
		p.section("Taming needs")
		p.write(needsOf(s, p.v), kit.Style{})
	}
	p.drawAbilities(s)
}

func (p *speciesPage) drawHead(s species, number int) {
	const side = 84
	c, v, head := p.c, p.v, kit.NewRow(p.col.Rest(), 10)
	drawSpecies(c, kit.NewColumn(head.Next(side), 0).Next(side), s, s.Shimmering && !s.Plain, v)
	lines := kit.NewColumn(head.Rest(), 1)
	c.Text(lines, titleOf(s), kit.Style{Size: 17, Bold: true})
	c.Text(lines, fmt.Sprintf("No. %d · %s", number, kindOf(s)), kit.Style{Color: kit.Muted})
	row := lines.Row(20, 4)
	if element := depict.ElementOf(s.Form, v.Catalog); element != nil {
		depict.ElementBadge(c, kit.Middle(row.Next(18), 18, 18), element)
		row.Next(c.Label(element.Name, row.Rest(), kit.Style{}) + 8)
	}
	if v.Catalog.Entities[s.Form].Rideable {
		c.Icon("icons/ride.svg", kit.Middle(row.Next(16), 16, 16), kit.Gold)
		c.Label("Rideable", row.Rest(), kit.Style{})
	}
	row = lines.Row(20, 8)
	for _, colour := range [...]struct {
		name  string
		owned bool
	}{{"Plain", s.Plain}, {"Shimmering", s.Shimmering}} {
		icon, style, tip := "marks/ring.svg", kit.Style{Color: kit.Muted}, "You have not owned one in this colour."
		if colour.owned {
			icon, style, tip = "icons/tick.svg", kit.Style{Bold: true, Color: kit.Teal}, "You have owned one in this colour."
		}
		cell := row.Next(20 + c.Measure(colour.name, style))
		parts := kit.NewRow(cell, 2)
		c.Icon(icon, kit.Middle(parts.Next(18), 14, 14), style.Color)
		c.Label(colour.name, parts.Rest(), style)
		c.Tooltip(c.Region(strings.ToLower(colour.name), cell), tip)
	}
	p.col.Next(max(side, lines.Used()) + 8)
}

func kindOf(s species) string {
	switch {
	case s.Mob == "":
		return "evolved form"
	case s.Rare:
		return fmt.Sprintf("level %d · rare", s.Level)
	case s.Bond:
		return fmt.Sprintf("level %d · boss", s.Level)
	default:
		return fmt.Sprintf("level %d · common", s.Level)
	}
}

// drawStep draws a neighbour in the line of evolution, which a click turns to, and what the step between them needs.
func (p *speciesPage) drawStep(name string, form content.EntityID, way content.Evolution) {
	const side, left = 48, 56
	other := p.all[max(0, slices.IndexFunc(p.all, func(s species) bool { return s.Form == form }))]
	needs, style := stepNeeds(way, p.v), kit.Style{Size: 12.5}
	row := p.col.Next(max(side, 22+p.c.ParagraphHeight(needs, p.col.Width()-left, style)))
	response := p.c.Clickable(name+"."+string(form), row)
	if response.Hovered {
		p.c.Fill(row, 8, kit.Alpha(kit.White, 0.06))
	}
	if response.Clicked {
		p.turn(other)
	}
	cells := kit.NewRow(row, left-side)
	drawSpecies(p.c, kit.NewColumn(cells.Next(side), 0).Next(side), other, other.Shimmering && !other.Plain, p.v)
	lines := kit.NewColumn(cells.Rest(), 0)
	p.c.Label(titleOf(other), lines.Next(22), kit.Style{Bold: true})
	p.c.Text(lines, needs, style)
	p.col.Skip(4)
}

func stepNeeds(way content.Evolution, v *desk.View) string {
	var needs []string
	if way.Level > 1 {
		needs = append(needs, fmt.Sprint("Level ", way.Level))
	}
	if way.Hint != "" {
		needs = append(needs, way.Hint)
	}
	if way.Item != "" {
		needs = append(needs, desk.ItemName(protocol.Stack{Item: way.Item}, v)+". "+evolve.SourcesOf(way.Item, v))
	}
	if needs == nil {
		return "Whenever you choose"
	}
	return strings.Join(needs, " · ")
}

func (p *speciesPage) drawAbilities(s species) {
	if len(s.Abilities) > 0 {
		p.section("Abilities")
	}
	for _, id := range s.Abilities {
		if a := p.v.Catalog.Abilities[id]; a != nil {
			area := p.col.Rest()
			p.write(fmt.Sprintf("%s · level %d", a.Name, a.Level), kit.Style{Bold: true})
			p.write(a.Description, kit.Style{Size: 12.5, Color: kit.Muted})
			area.Max.Y = p.col.Rest().Min.Y
			p.c.StyledTooltip(p.c.Region(string(id), area), func() []kit.TipLine { return barslot.AbilityTip(a, p.v.View) })
		}
	}
}

func hoursOf(s species) string {
	switch s.Hours {
	case content.HoursNight:
		return "Only at night."
	case content.HoursDay:
		return "Only by day."
	case content.HoursSome:
		return "Only at certain times."
	default:
		return ""
	}
}

func homesOf(s species) string {
	if len(s.Homes) == 0 {
		return "No settled place."
	}
	var lines []string
	for _, home := range s.Homes {
		lines = append(lines, home.Map+": "+strings.Join(home.Rooms, ", "))
	}
	if s.Hunted {
		lines = append(lines, "It moves between them. Look for its trail.")
	}
	return strings.Join(lines, "\n")
}

func needsOf(s species, v *desk.View) string {
	if s.Bond {
		return "Beat it. Everybody who fought it then has one try."
	}
	var needs []string
	if bait := v.Catalog.Items[s.Bait]; bait != nil {
		needs = append(needs, bait.Name+" as bait")
	}
	if s.TamingLevel > 1 {
		needs = append(needs, fmt.Sprintf("Taming level %d (yours is %d)", s.TamingLevel, v.Status.TamingLevel))
	}
	if needs == nil {
		return "No bait, and any Taming level."
	}
	return strings.Join(needs, "\n")
}
