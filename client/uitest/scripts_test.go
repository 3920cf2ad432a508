//go:build uitest

package uitest

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

// enter types text that no keyboard has keys for. On the desktop it is pasted.
func (p *player) enter(text string) {
	p.t.Helper()
	x, isDesktop := p.device.(*xWindow)
	if !isDesktop {
		p.typeText(text)
		return
	}
	owner := x.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	start(p.t, owner)
	if !eventually(func() bool {
		held, _ := x.command("xclip", "-o", "-selection", "clipboard").Output() // it fails until the clipboard has an owner
		return string(held) == text
	}) {
		p.t.Fatal("xclip never took the clipboard")
	}
	p.chord(keymap.Chord{Key: "V", Ctrl: true})
}

// word is the bright pixels of some text on a dark ground.
type word struct {
	points []image.Point
	bounds image.Rectangle
	// columns counts the columns that have ink, and coloured the points that are far from grey.
	columns, coloured int
}

// wordsIn divides a line of the screen where there are two spaces.
func (p *player) wordsIn(area image.Rectangle) (words []*word) {
	p.t.Helper()
	screen := p.picture()
	const gap = 6
	for x := area.Min.X; x < area.Max.X; x++ {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			r, g, b, _ := screen.At(x, y).RGBA()
			if max(r, g, b) < 0x7000 {
				continue
			}
			if len(words) == 0 || x > words[len(words)-1].bounds.Max.X+gap {
				words = append(words, &word{})
			}
			w := words[len(words)-1]
			if x >= w.bounds.Max.X {
				w.columns++
			}
			if min(r, g, b) < max(r, g, b)/2 {
				w.coloured++
			}
			w.points, w.bounds = append(w.points, image.Pt(x, y)), w.bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return words
}

// isBox reports whether the word is hollow, as the stand-in for a missing character is.
func (w *word) isBox() bool {
	return !slices.ContainsFunc(w.points, func(p image.Point) bool { return p.In(w.bounds.Inset(3)) })
}

func (w *word) highest() image.Point {
	return slices.MinFunc(w.points, func(a, b image.Point) int { return a.Y - b.Y })
}

const sixScripts = "羊  や  염  ệ  🍊  لسسس"

// faultIn says what is wrong with a picture of sixScripts, if anything is.
func faultIn(words []*word) string {
	if len(words) != 6 {
		return fmt.Sprintf("%d words are drawn, want 6", len(words))
	}
	switch orange, arabic := words[4], words[5]; {
	case slices.ContainsFunc(words, (*word).isBox):
		return "a character is drawn as a box"
	case orange.coloured < len(orange.points)/2:
		return "the emoji has no colour"
	case arabic.columns != arabic.bounds.Dx():
		return "the Arabic letters are not joined"
	case arabic.highest().X < arabic.bounds.Max.X-arabic.bounds.Dx()/4:
		return "the Arabic word's tall first letter is not on its right"
	default:
		return ""
	}
}

// nameAndLeave replaces the name in the form, and goes on to the password.
func (p *player) nameAndLeave(name string) {
	p.t.Helper()
	p.click("name")
	p.chord(keymap.Chord{Key: "A", Ctrl: true})
	p.enter(name)
	p.waitForText(name)
	p.press("Tab")
	p.waitForFocus("password")
}

func TestTextInAnyScript(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		p := on.sit(t, "scripts", startServer(t, nil).url(), smallWindow)
		p.click("tab.new")
		p.nameAndLeave(sixScripts)
		// The screen is a little behind the probe, and on the desktop fonts take a moment to find.
		field, fault := p.waitForControl("name").ToStd().Inset(4), ""
		if !eventually(func() bool { fault = faultIn(p.wordsIn(field)); return fault == "" }) {
			p.capture("failure")
			t.Fatal(fault)
		}

		p.nameAndLeave("ليلى")
		p.typeText(password)
		p.click("class.warrior")
		p.press("Enter")
		p.waitForWorld()
		p.click("hint.close")
		for name, line := range map[string]string{
			"arabic": "أين الماعز؟ عندي 3 (ثلاثة) في Wildbond!",
			"mixed":  "山羊は東の牧場にいます。염소는 동쪽에, Tiếng Việt, कीमा 🐐👩🏽\u200d🌾🇯🇵❤️",
		} {
			p.openChat()
			p.enter(line + "👍🏽")
			p.waitForTyped(line + "👍🏽")
			p.press("Backspace")
			p.waitForTyped(line)
			p.press("Enter")
			p.waitForChat(line)
			p.shoot(name)
		}
	})
}
