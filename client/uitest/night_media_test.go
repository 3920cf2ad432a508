//go:build uitest && media

package uitest

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"
	"time"

	"golang.org/x/image/draw"
)

// TestMediaOfTheHours shows each map that has a sky at noon, at dusk and at night.
func TestMediaOfTheHours(t *testing.T) {
	const gap = 4
	places, hours := []string{"19 33", "14 32", "13 61"}, []string{"12:00", "19:05", "23:00"}
	world := startServer(t, map[string]string{"world.yaml": "clock: {dayMinutes: 0}\n"})
	p := desktop.joinAsBuilder(world, "hours", fullWindow)
	shot := image.Pt(fullWindow.width/3, fullWindow.height/3)
	step := shot.Add(image.Pt(gap, gap))
	sheet := image.NewRGBA(image.Rect(0, 0, len(hours)*step.X-gap, len(places)*step.Y-gap))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for row, room := range []string{"village_green", "hermit_door", "pass_camp"} {
		p.say("/goto " + room)
		time.Sleep(time.Second)
		p.say("/goto " + places[row])
		time.Sleep(3 * time.Second) // the place's name fades
		for column, hour := range hours {
			p.say("/set time " + hour)
			p.waitForText(hour)
			time.Sleep(2 * time.Second) // the light changes, and the pictures arrive
			picture := p.pose()
			p.capture(room + "-" + hour[:2])
			draw.CatmullRom.Scale(sheet, image.Rectangle{Max: shot}.Add(image.Pt(column*step.X, row*step.Y)), picture, picture.Rect, draw.Src, nil)
		}
	}
	// A palette would cut the pools of light into rings.
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, sheet, &jpeg.Options{Quality: 80}))
	publish(t, "hours.jpg", file.Bytes())
}
