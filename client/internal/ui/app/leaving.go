package app

import (
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/window/settings"
	"github.com/wildbond/wildbond/client/internal/userfile"
)

// DownloadData saves the file even if the settings have been closed by then.
func (d device) DownloadData(password string) <-chan settings.Outcome {
	name, answer, outcome := "wildbond-"+d.snapshot.Session.Name+".json", d.client.DownloadData(password), make(chan settings.Outcome, 1)
	go func() {
		if data := <-answer; data.Err != nil {
			outcome <- settings.Outcome{Text: data.Err.Error(), Failed: true}
		} else if news, err := userfile.Save(name, "application/json", data.File); err != nil {
			outcome <- settings.Outcome{Text: "The file could not be saved: " + err.Error() + ".", Failed: true}
		} else {
			outcome <- settings.Outcome{Text: news}
		}
	}()
	return outcome
}

func (d device) DeleteAccount(password string) <-chan settings.Outcome {
	answer, outcome := d.client.DeleteAccount(password), make(chan settings.Outcome, 1)
	go func() {
		if err := <-answer; err != nil {
			outcome <- settings.Outcome{Text: err.Error(), Failed: true}
		}
	}()
	return outcome
}

// forgetAccount takes a deleted account off this device, unless another window has logged in as somebody else since.
func (w *world) forgetAccount() error {
	server, name := w.server.String(), w.snapshot.Session.Name
	return w.remember(func(p *prefs.Prefs) {
		delete(p.Layouts, name+"@"+server)
		if p.Logins[server].Name == name {
			delete(p.Logins, server)
		}
	})
}
