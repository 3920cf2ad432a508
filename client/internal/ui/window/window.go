// Package window draws the windows that a player opens over the world.
//
// A window is a file here, or a package below, and a line in NewDesk.
package window

import (
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/window/duel"
	"github.com/wildbond/wildbond/client/internal/ui/window/evolve"
	"github.com/wildbond/wildbond/client/internal/ui/window/mail"
	"github.com/wildbond/wildbond/client/internal/ui/window/stable"
	"github.com/wildbond/wildbond/client/internal/ui/window/trade"
	"github.com/wildbond/wildbond/client/internal/ui/window/trial"
)

// NewDesk returns a desk with every window closed.
func NewDesk() *desk.Desk {
	d := &desk.Desk{}
	d.Add(petsWindow())
	d.Add(evolve.Window())
	d.Add(bagWindow())
	d.Add(mail.Window())
	d.Add(questsWindow())
	d.Add(dialogWindow())
	d.Add(skillsWindow())
	d.Add(helpWindow())
	d.Add(instancesWindow())
	d.Add(trade.Window())
	d.Add(duel.Window())
	d.Add(trial.Window())
	d.Add(trial.PauseWindow())
	d.Add(stable.HatchWindow())
	return d
}
