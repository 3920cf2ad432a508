package window

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/window/evolve"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// speciesPage writes one page of the field guide from the top down.
type speciesPage struct {
	c        kit.Canvas
	width, y float64
	v        *desk.View
	all      []species
	turn     func(species)
}

func (p *speciesPage) write(text string, style kit.Style) {
	if text != "" {
		p.y += p.c.Paragraph(text, gmath.Vec{Y: p.y}, p.width, style)
	}
}

func (p *speciesPage) section(caption string) {
	desk.DrawCaption(p.c, caption, kit.Box(0, p.y+7, p.width, 18))
	p.y += 25
}

// draw returns the page's height. It says where to look for any species, and the rest only of one that has been seen.
func (p *speciesPage) draw(index int) float64 {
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
		return p.y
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
	return p.y
}

func (p *speciesPage) drawHead(s species, number int) {
	const side, left = 84, 94
	c, v := p.c, p.v
	drawSpecies(c, kit.Box(0, 0, side, side), s, s.Shimmering && !s.Plain, v)
	line := func(x, y float64) gmath.Rect { return kit.Box(left+x, y, p.width-left-x, 20) }
	hud.DrawFitted(c, titleOf(s), line(0, 1), kit.Style{Size: 17, Bold: true})
	c.Label(fmt.Sprintf("No. %d · %s", number, kindOf(s)), line(0, 22), kit.Style{Color: kit.Muted})
	x := 0.0
	if element := hud.ElementOf(s.Form, v.View); element != nil {
		hud.DrawElementBadge(c, kit.Box(left, 44, 18, 18), element)
		x = 22 + c.Label(element.Name, line(22, 43), kit.Style{}) + 12
	}
	if v.Catalog.Entities[s.Form].Rideable {
		c.Icon("icons/ride.svg", kit.Box(left+x, 45, 16, 16), kit.Gold)
		c.Label("Rideable", line(x+20, 43), kit.Style{})
	}
	x = 0
	for _, colour := range [...]struct {
		name  string
		owned bool
	}{{"Plain", s.Plain}, {"Shimmering", s.Shimmering}} {
		icon, style, tip := "marks/ring.svg", kit.Style{Color: kit.Muted}, "You have not owned one in this colour."
		if colour.owned {
			icon, style, tip = "icons/tick.svg", kit.Style{Bold: true, Color: kit.Teal}, "You have owned one in this colour."
		}
		c.Icon(icon, kit.Box(left+x+2, 68, 14, 14), style.Color)
		width := 22 + c.Label(colour.name, line(x+22, 65), style)
		c.Tooltip(c.Region(strings.ToLower(colour.name), kit.Box(left+x, 65, width, 20)), tip)
		x += width + 10
	}
	p.y = side + 8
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
	row := kit.Box(0, p.y, p.width, max(side, 22+p.c.ParagraphHeight(needs, p.width-left, style)))
	response := p.c.Clickable(name+"."+string(form), row)
	if response.Hovered {
		p.c.Fill(row, 8, kit.Alpha(kit.White, 0.06))
	}
	if response.Clicked {
		p.turn(other)
	}
	drawSpecies(p.c, kit.Box(0, p.y, side, side), other, other.Shimmering && !other.Plain, p.v)
	p.c.Label(titleOf(other), kit.Box(left, p.y+2, p.width-left, 20), kit.Style{Bold: true})
	p.c.Paragraph(needs, gmath.Vec{X: left, Y: p.y + 22}, p.width-left, style)
	p.y += row.Height() + 4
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
			top := p.y
			p.write(fmt.Sprintf("%s · level %d", a.Name, a.Level), kit.Style{Bold: true})
			p.write(a.Description, kit.Style{Size: 12.5, Color: kit.Muted})
			p.c.StyledTooltip(p.c.Region(string(id), kit.Box(0, top, p.width, p.y-top)), func() []kit.TipLine { return hud.AbilityTip(a, p.v.View) })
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
