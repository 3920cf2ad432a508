package admin

import "net/http"

func (v *visit) showOverview() error { return v.render(http.StatusOK, "overview", "Overview", nil) }
