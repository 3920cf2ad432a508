//go:build uitest

package uitest

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

// enter types text that no keyboard has keys for. On the desktop it is pasted.
func (p *player) enter(text string) {
	p.t.Helper()
	x, isDesktop := p.device.(*xWindow)
	if !isDesktop {
		p.typeText(text)
		return
	}
	owner := exec.Command("xclip", "-quiet", "-selection", "clipboard")
	owner.Env, owner.Stdin = x.env, strings.NewReader(text)
	start(p.t, owner)
	if !eventually(func() bool {
		reader := exec.Command("xclip", "-o", "-selection", "clipboard")
		reader.Env = x.env
		held, _ := reader.Output() // it fails until the clipboard has an owner
		return string(held) == text
	}) {
		p.t.Fatal("xclip never took the clipboard")
	}
	p.chord(keymap.Chord{Key: "V", Ctrl: true})
}

// ink is the bright pixels of a text, row by row.
type ink struct {
	points []image.Point
	// coloured counts those that are far from grey.
	coloured int
}

// inkOf shows text in the form's name field, and waits until its picture is as described.
func (p *player) inkOf(text, what string, is func(ink) bool) (seen ink) {
	p.t.Helper()
	p.click("name")
	p.chord(keymap.Chord{Key: "A", Ctrl: true})
	p.enter(text)
	p.waitForText(text)
	p.press("Tab") // takes the caret away
	p.waitForFocus("password")
	p.waitForFrames(2)
	p.waitFor(text+" "+what, func(s probe.State) bool {
		file, err := p.device.screenshot()
		must(p.t, err)
		screen, err := png.Decode(bytes.NewReader(file))
		must(p.t, err)
		seen = ink{}
		area := s.Controls["name"].ToStd().Inset(4)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if r, g, b, _ := screen.At(x, y).RGBA(); max(r, g, b) > 0x7000 {
					if seen.points = append(seen.points, image.Pt(x, y)); min(r, g, b) < max(r, g, b)/2 {
						seen.coloured++
					}
				}
			}
		}
		return len(seen.points) > 0 && is(seen)
	})
	return seen
}

// columns returns each x that has ink, in order.
func (i ink) columns() (xs []int) {
	for _, p := range i.points {
		xs = append(xs, p.X)
	}
	slices.Sort(xs)
	return slices.Compact(xs)
}

func TestTextInAnyScript(t *testing.T) {
	for _, on := range []platform{browser, desktop} {
		t.Run(on.name, func(t *testing.T) {
			p := on.sit(t, "scripts", startServer(t, nil).url(), smallWindow)
			p.click("tab.new")
			// Boxes would look alike.
			for _, pair := range [][2]string{{"山", "羊"}, {"や", "ぎ"}, {"염", "소"}, {"ệ", "ở"}} {
				first := p.inkOf(pair[0], "drawn", func(ink) bool { return true })
				p.inkOf(pair[1], "unlike "+pair[0], func(i ink) bool { return !slices.Equal(i.points, first.points) })
			}
			p.inkOf("🍊", "in colour", func(i ink) bool { return i.coloured > len(i.points)/2 })
			p.inkOf("لسسس", "joined, with its tall first letter on the right", func(i ink) bool {
				xs := i.columns()
				return xs[len(xs)-1]-xs[0] == len(xs)-1 && i.points[0].X > xs[len(xs)*3/4]
			})

			p.inkOf("ليلى", "drawn", func(ink) bool { return true })
			p.typeText(password)
			p.click("class.warrior")
			p.press("Enter")
			p.waitForWorld()
			p.click("hint.close")
			for name, line := range map[string]string{
				"arabic": "أين الماعز؟ عندي 3 (ثلاثة) في Wildbond!",
				"mixed":  "山羊は東の牧場にいます。염소는 동쪽에, Tiếng Việt, कीमा 🐐👩🏽\u200d🌾🇯🇵❤️",
			} {
				p.press("Enter")
				p.waitForFocus("chat.input")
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
}
