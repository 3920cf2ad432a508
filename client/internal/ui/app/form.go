package app

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/formula"
)

const fieldHeight = 34

func (l *logIn) drawForm(c kit.Canvas) {
	if l.focus != "" {
		c.Focus(l.focus)
		l.focus = ""
	}
	c.HoldFocus()
	if l.dressAtRandom(); c.Focused() == "" && c.Struck("Enter") && !l.dressing { // as after a click on a class
		l.submit()
		c.UseUpStrokes()
	}
	switch l.dressing = l.dressing && l.dresses() && !l.dressesBeside(c); {
	case l.dressing:
		l.drawDressingAlone(c)
	case l.dressesBeside(c):
		var beside gmath.Rect
		var page kit.Canvas
		l.drawStage(c, cardWidth+dressingGap+dressingSize.X, func(c kit.Canvas, col *kit.Column) {
			row := kit.NewRow(col.Rest(), dressingGap)
			form := kit.NewColumn(row.Next(cardWidth), cardGap)
			card(l.drawInOneColumn)(c, form)
			page, beside = c.Named("look"), kit.NewColumn(row.Rest(), 0).Next(max(form.Used(), dressingSize.Y))
			col.Next(beside.Height())
		})
		page.Panel("panel", beside) // last, so that Tab goes through the form first
		l.drawDressing(page, kit.Inset(beside, dressingMargin))
	case c.Compact() && c.Size().X > c.Size().Y && l.mode != returning:
		l.drawStage(c, 2*cardWidth, card(l.drawInTwoColumns))
	default:
		l.drawStage(c, cardWidth, card(l.drawInOneColumn))
	}
}

func (l *logIn) drawInOneColumn(c kit.Canvas, col *kit.Column) {
	mode := l.mode
	if l.drawAccount(c, col); mode != returning {
		l.drawClasses(c.Named("class"), col)
	}
	if c.Compact() && c.Size().X > c.Size().Y {
		cells := col.Row(c.Target(42), cardGap).Even(2)
		l.drawOptions(c, cells[0])
		l.drawSubmit(c, cells[1])
		return
	}
	l.drawOptions(c, col.Next(c.Target(24)))
	l.drawSubmit(c, col.Next(c.Target(42)))
}

// drawInTwoColumns suits a phone on its side.
func (l *logIn) drawInTwoColumns(c kit.Canvas, col *kit.Column) {
	halves := kit.NewRow(col.Rest(), 14).Even(2)
	left, right := kit.NewColumn(halves[0], cardGap), kit.NewColumn(halves[1], cardGap)
	l.drawAccount(c, left)
	l.drawClasses(c.Named("class"), right)
	l.drawOptions(c, left.Next(c.Target(24)))
	right.Skip(max(0, left.Used()-right.Used()-cardGap-c.Target(42)))
	l.drawSubmit(c, right.Next(c.Target(42)))
	col.Next(max(left.Used(), right.Used()))
}

func (l *logIn) drawAccount(c kit.Canvas, col *kit.Column) {
	if l.mode == choosingClass {
		c.Text(col, "Choose a class for "+l.outcome.Name, kit.Style{Size: 18, Bold: true, Align: kit.Centre})
	} else {
		l.drawTabs(c, col.Next(c.Target(fieldHeight)))
		l.drawFields(c, col)
	}
}

func (l *logIn) drawTabs(c kit.Canvas, r gmath.Rect) {
	halves := kit.NewRow(r, 0).Even(2)
	c.Fill(r, 8, kit.Night)
	for i, tab := range []struct {
		mode        logInMode
		name, label string
	}{{returning, "tab.logIn", "Log in"}, {registering, "tab.new", "New character"}} {
		half := kit.Inset(halves[i], 3)
		response, style := c.Clickable(tab.name, halves[i]), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre}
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

func (l *logIn) drawFields(c kit.Canvas, col *kit.Column) {
	field := func(name, label string, f *kit.Field) bool {
		row := col.Row(c.Target(fieldHeight), 0)
		c.Label(label, row.Next(80), kit.Style{Bold: true, Color: kit.Muted})
		return c.TextField(name, row.Rest(), f)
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

func (l *logIn) drawClasses(c kit.Canvas, col *kit.Column) {
	classes, catalog := formula.PlayerClasses(), l.preview.result().catalog
	l.followArrows(c, classes)
	gap := min(8, col.Width()/64)
	figureSide := min(76, (col.Width()+gap)/float64(len(classes))-gap)
	tiles := col.Row(figureSide+32, gap).Even(len(classes))
	for i, class := range classes {
		tile := tiles[i]
		rows := kit.NewColumn(kit.Pad(tile, 2, 5), 0)
		stand := rows.Next(figureSide)
		enter := c.Struck("Enter")
		response := c.Clickable(string(class), tile)
		if response.Focused && enter && c.Input.Device != input.Gamepad && class == l.class {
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
		c.Fill(kit.Middle(stand, figureSide-10, figureSide-10), figureSide, kit.Alpha(kit.Paper, 0.16))
		c.Outline(tile, 7, 1.5, rim)
		if catalog != nil {
			figure := c.Art.Figure(art.LookOfPlayer(catalog, class, catalog.Wardrobe.Encode(l.picker.Chosen)), c.Pixels(figureSide))
			c.Picture(figure, stand, kit.White)
		}
		name := catalog.ClassName(class)
		c.FittedLabel(name, rows.Rest(), style)
	}
	blurb := ""
	if l.class == "" {
		blurb = c.ByDevice("Click a class, or use the arrow keys.", "Tap a class.", "Choose a class.")
	} else if catalog != nil {
		blurb = catalog.Classes[l.class].Description
	}
	style := kit.Style{Color: kit.Teal, Align: kit.Centre}
	if c.Compact() { // it always has two lines, so that nothing moves under a finger
		c.Text(kit.NewColumn(col.Next(max(2*style.LineHeight(), c.ParagraphHeight(blurb, col.Width(), style))), 0), blurb, style)
	} else {
		c.FittedLabel(blurb, col.Next(style.LineHeight()), style)
	}
}

// followArrows chooses the class beside the one that has the keyboard.
func (l *logIn) followArrows(c kit.Canvas, classes []formula.Class) {
	for _, stroke := range c.Input.Strokes {
		at := slices.IndexFunc(classes, func(class formula.Class) bool { return c.HasFocus(string(class)) })
		switch {
		case at < 0 || stroke.Pad:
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

func (l *logIn) drawOptions(c kit.Canvas, r gmath.Rect) {
	row := kit.NewRow(r, 6)
	var back, looks gmath.Rect
	switch {
	case l.mode == choosingClass:
		back = row.Last(c.ButtonWidth("Back"))
	case adminCodeIn(l.address.Text()) != "" && !c.Compact():
		c.Label("You will be the admin", row.Last(150), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right})
	}
	if l.dresses() && !l.dressesBeside(c) {
		looks = row.Last(c.ButtonWidth("Looks"))
	}
	c.Checkbox("remember", "Keep me logged in", row.Rest(), &l.staysIn)
	if !looks.IsEmpty() && c.Button("look.open", "Looks", looks, kit.Ordinary) {
		l.dressing = true
	}
	if !back.IsEmpty() && c.Button("back", "Back", back, kit.Ordinary) {
		l.cancel()
		l.mode, l.focus = returning, "name"
	}
}

func (l *logIn) drawSubmit(c kit.Canvas, r gmath.Rect) {
	label, emphasis := "Begin", kit.Main
	switch {
	case l.attempt != nil:
		label, emphasis = "Connecting…"+c.ByDevice(" (Esc cancels)", "", " (B cancels)"), kit.Disabled
	case adminCodeIn(l.address.Text()) != "" && c.Compact():
		label = "Enter as the admin"
	case l.mode == returning:
		label = "Enter the world"
	}
	if c.Button("submit", label, r, emphasis) {
		l.submit()
	}
}
