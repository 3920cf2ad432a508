package admin

import (
	"mime"
	"net/http"

	"github.com/wildbond/wildbond/server/internal/account"
)

func (v *visit) sendPlayerData() error {
	a, err := v.player()
	if err != nil {
		return err
	}
	file, err := v.Leaving.Export(v.ctx, v.admin.Person(), a)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/json")
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "wildbond-" + a.Name + ".json"}))
	_, _ = v.w.Write(file) // it fails only when the browser has gone
	return nil
}

func (v *visit) deletePlayer() error {
	a, err := v.player()
	if err != nil {
		return err
	}
	if account.Key(v.field("confirm")) != a.Key {
		return refuse(http.StatusUnprocessableEntity, "Nothing was deleted. To delete this account, type its name: %s.", a.Name)
	}
	if err := v.Leaving.Delete(v.ctx, v.admin.Person(), a); err != nil {
		return err
	}
	return v.done("players", "Deleted the account of "+a.Name+".")
}
