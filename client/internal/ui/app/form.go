package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/formula"
)

const (
	cardWidth    = 420
	cardMargin   = 24
	mastHeight   = 108
	tabsHeight   = 46
	fieldHeight  = 44
	classHeight  = 140
	footerHeight = 88
	// problemHeight is kept free under the card.
	problemHeight = 50
	// formHeight is what the tallest form needs; a lower window gets a smaller one.
	formHeight = 630
)

// column hands out rows of a card from the top.
type column struct{ y float64 }

func (col *column) next(height, gap float64) gmath.Rect {
	r := kit.Box(cardMargin, col.y, cardWidth-2*cardMargin, height-gap)
	col.y += height
	return r
}

// centred returns a canvas for a card of some height in the middle of the
// screen, scaled down if room logical pixels would not fit.
func centred(c kit.Canvas, height, room float64) kit.Canvas {
	scale := min(1, c.Size().Y/room, c.Size().X/(cardWidth+16))
	return c.At(c.Size().Sub(gmath.Vec{X: cardWidth, Y: height}.Mulf(scale)).Mulf(0.5), scale)
}

func (l *logIn) drawForm(c kit.Canvas) {
	if l.focus != "" {
		c.Focus(l.focus)
		l.focus = ""
	}
	c.TabThroughControls()
	mode, height := l.mode, l.cardHeight()
	var mast, card kit.Canvas
	if whole := mastHeight + height + problemHeight; l.dresses() {
		mast, c, card = besideDressing(c, whole)
		defer l.drawDressing(card) // last, so that Tab goes through the form first
	} else {
		c = centred(c, whole, formHeight)
		mast = c
	}
	l.drawMast(mast)
	c.Panel("card", kit.Box(0, mastHeight, cardWidth, height))

	col := column{mastHeight + cardMargin - 4}
	if mode == choosingClass {
		c.Label("Choose a class for "+l.outcome.Name, col.next(tabsHeight, 12), kit.Style{Size: 18, Bold: true, Align: kit.Centre})
	} else {
		l.drawTabs(c, col.next(tabsHeight, 12))
		l.drawFields(c, &col)
	}
	if mode != returning {
		l.drawClasses(c.Named("class"), col.next(classHeight, 6))
	}
	l.drawFooter(c, &col)
	l.drawProblem(c, col.y+cardMargin)
}

func (l *logIn) cardHeight() float64 {
	height := float64(2*cardMargin - 8 + tabsHeight + footerHeight)
	if l.mode != choosingClass {
		height += 2 * fieldHeight
	}
	if l.mode != choosingClass && choosesServer {
		height += fieldHeight
	}
	if l.mode != returning {
		height += classHeight
	}
	return height - 12
}

func (l *logIn) drawTabs(c kit.Canvas, r gmath.Rect) {
	c.Fill(r, 8, kit.Night)
	for i, tab := range []struct {
		mode        logInMode
		name, label string
	}{{returning, "tab.logIn", "Log in"}, {registering, "tab.new", "New character"}} {
		half := kit.Inset(kit.Box(r.Min.X+float64(i)*r.Width()/2, r.Min.Y, r.Width()/2, r.Height()), 3)
		response, style := c.Clickable(tab.name, half), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre}
		if response.Clicked && l.attempt == nil {
			l.mode, l.problem, l.resumes, l.focus = tab.mode, "", false, "name"
			l.name.SelectAll()
		}
		if l.mode == tab.mode {
			c.Fill(half, 6, kit.Plum)
			c.Outline(half, 6, 1, kit.Edge)
		} else if !response.Hovered {
			style.Color = kit.Muted
		}
		c.Label(tab.label, half, style)
	}
}

func (l *logIn) drawFields(c kit.Canvas, col *column) {
	field := func(name, label string, f *kit.Field) bool {
		const labelWidth = 80
		r := col.next(fieldHeight, 10)
		c.Label(label, kit.Box(r.Min.X, r.Min.Y, labelWidth, r.Height()), kit.Style{Bold: true, Color: kit.Muted})
		r.Min.X += labelWidth
		return c.TextField(name, r, f)
	}
	if choosesServer && field("server", "Server", &l.address) {
		l.focus = "name"
	}
	if field("name", "Name", &l.name) {
		l.focus = "password"
	}
	l.password.Placeholder = ""
	if l.token() != "" {
		l.password.Placeholder = "Remembered"
	}
	if field("password", "Password", &l.password) {
		l.submit()
	}
}

func (l *logIn) drawClasses(c kit.Canvas, r gmath.Rect) {
	const gap, blurbHeight, figureSide = 8, 26, 76
	classes, catalog := formula.PlayerClasses(), l.preview.result().catalog
	l.followArrows(c, classes)
	width := (r.Width()+gap)/float64(len(classes)) - gap
	for i, class := range classes {
		tile := kit.Box(r.Min.X+float64(i)*(width+gap), r.Min.Y+2, width, r.Height()-blurbHeight-2)
		enter := c.Struck("Enter")
		response := c.Clickable(string(class), tile)
		if response.Focused && enter && class == l.class {
			l.submit()
		} else if response.Clicked {
			l.choose(c, class)
		}
		fill, rim, style := kit.Night, kit.Alpha(kit.Edge, 0.6), kit.Style{Bold: true, Align: kit.Centre, Color: kit.Muted}
		if class == l.class {
			fill, rim, style.Color = kit.Alpha(kit.Jade, 0.55), kit.Teal, kit.White
		} else if response.Hovered {
			rim = kit.Muted
		}
		c.Fill(tile, 7, fill)
		c.Fill(kit.Box(tile.Center().X-33, tile.Min.Y+11, 66, 66), 33, kit.Alpha(kit.Paper, 0.16))
		c.Outline(tile, 7, 1.5, rim)
		if catalog != nil {
			figure := c.Art.Figure(art.LookOfPlayer(catalog, class, catalog.Wardrobe.Encode(l.picker.Chosen)), c.Pixels(figureSide))
			c.Picture(figure, kit.Box(tile.Min.X, tile.Min.Y+5, width, figureSide), kit.White)
		}
		name := catalog.ClassName(class)
		hud.DrawFitted(c, name, kit.Box(tile.Min.X+3, tile.Max.Y-26, width-6, 22), style)
	}
	blurb := ""
	if l.class == "" {
		blurb = "Click a class, or use the arrow keys."
	} else if catalog != nil {
		blurb = catalog.Classes[l.class].Description
	}
	hud.DrawFitted(c, blurb, kit.Box(r.Min.X, r.Max.Y-blurbHeight+4, r.Width(), blurbHeight-4), kit.Style{Color: kit.Teal, Align: kit.Centre})
}

// followArrows chooses the class beside the one that has the keyboard.
func (l *logIn) followArrows(c kit.Canvas, classes []formula.Class) {
	for _, stroke := range c.Input.Strokes {
		at := slices.IndexFunc(classes, func(class formula.Class) bool { return c.HasFocus(string(class)) })
		switch {
		case at < 0:
		case stroke.Key == "ArrowLeft":
			l.choose(c, classes[(at+len(classes)-1)%len(classes)])
		case stroke.Key == "ArrowRight":
			l.choose(c, classes[(at+1)%len(classes)])
		}
	}
}

// choose takes the keyboard along if it is among the classes, so that Enter then begins.
func (l *logIn) choose(c kit.Canvas, class formula.Class) {
	if l.class = class; l.problem == noClass {
		l.problem = ""
	}
	if strings.HasPrefix(c.Focused(), "class.") {
		c.Focus(string(class))
	}
}

func (l *logIn) drawFooter(c kit.Canvas, col *column) {
	options := col.next(34, 10)
	half := kit.Box(options.Min.X, options.Min.Y, options.Width()/2, options.Height())
	c.Checkbox("remember", "Keep me logged in", half, &l.staysIn)
	half = half.Add(gmath.Vec{X: half.Width()})
	if l.mode == choosingClass {
		half.Min.X = half.Max.X - 70
		if c.Button("back", "Back", half, kit.Ordinary) {
			l.cancel()
			l.mode, l.focus = returning, "name"
		}
	} else if adminCodeIn(l.address.Text()) != "" {
		c.Label("You will be the admin", half, kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right})
	}
	label, emphasis := "Begin", kit.Main
	if l.attempt != nil {
		label, emphasis = "Connecting… (Esc cancels)", kit.Disabled
	} else if l.mode == returning {
		label = "Enter the world"
	}
	if c.Button("submit", label, col.next(footerHeight-34, 12), emphasis) {
		l.submit()
	}
}

// drawProblem hangs the problem under the card, so that the form does not jump.
func (l *logIn) drawProblem(c kit.Canvas, top float64) {
	problem := cmp.Or(l.problem, l.logoutNotice(), l.preview.result().problem)
	if problem == "" || l.attempt != nil {
		return
	}
	style, width := kit.Style{Color: kit.Danger, Align: kit.Centre}, float64(cardWidth-cardMargin)
	r := kit.Box(0, top-12, cardWidth, c.ParagraphHeight(problem, width, style)+16)
	c.Plate(r)
	c.Outline(r, 10, 1.5, kit.Danger)
	c.Paragraph(problem, gmath.Vec{X: cardMargin / 2, Y: r.Min.Y + 8}, width, style)
}
