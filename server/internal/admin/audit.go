package admin

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
)

type auditPage struct {
	By, About string
	Action    store.Action
	Actions   []store.Action
	Deeds     []store.Deed
	Pager     pager
}

func (v *visit) showAudit() (err error) {
	page := auditPage{By: v.field("by"), About: v.field("about"), Action: store.Action(v.field("action")), Actions: audit.Actions}
	if page.Action != "" && !slices.Contains(page.Actions, page.Action) {
		return refuse(http.StatusBadRequest, "The log has no action %q.", page.Action)
	}
	query := store.DeedQuery{Action: page.Action}
	if query.Page, err = v.page(); err != nil {
		return err
	}
	if query.Actor, err = v.optionalAccount(page.By); err != nil {
		return err
	}
	if query.Target, err = v.optionalAccount(page.About); err != nil {
		return err
	}
	if page.Deeds, err = v.Store.Deeds(v.ctx, query); err != nil {
		return err
	}
	page.Deeds, page.Pager = paged(v, page.Deeds, func(d store.Deed) string { return strconv.FormatInt(d.ID, 10) })
	return v.render(http.StatusOK, "audit", "Audit Log", page)
}

func (v *visit) optionalAccount(name string) (store.AccountID, error) {
	if name == "" {
		return 0, nil
	}
	found, err := v.accountNamed(name)
	return found.ID, err
}
