package app

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func TestTheLogInFitsEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		l := &logIn{app: &app{brand: branding{name: "Wildbond", known: true}}, mode: registering, preview: &preview{}}
		draw := l.drawForm
		d := kittest.New(t, func(c kit.Canvas) { draw(c) })
		d.Use(on)
		d.FrameTime = input.LongPress * 2
		l.preview.latest.Store(&previewResult{catalog: d.Bundled().Public})
		d.WantFit("", "new")
		d.Click("class.mage")
		l.problem = "That name is taken. Choose another, or log in if it is yours."
		d.WantFit("", "problem")
		if on.Fingers && on.Name != "tablet" {
			d.Click("look.open")
			d.WantFit("", "looks")
		}
		d.Click("look.choices.clothes.red")
		testutil.Equal(t, l.picker.Chosen.Clothes, "red")
		l.problem = ""
		l.mode, l.outcome = choosingClass, replica.Session{Name: "Bartholomew"}
		l.dressing = false
		d.WantFit("", "class")
		l.mode = returning
		d.WantFit("", "returning")
		draw, l.queue = l.drawQueue, protocol.Queued{Place: 120}
		d.WantFit("", "queue")
	})
}
