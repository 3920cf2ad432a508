package admin

import (
	"net/http"
	"strconv"

	"github.com/wildbond/wildbond/server/internal/store"
)

const pageRows = 50

// pager holds the addresses of a list's first page and its next. Each is empty where it would lead nowhere.
type pager struct{ First, Next string }

// page returns the part of a list that the request asks for, and one row more to show whether it goes on.
func (v *visit) page() (store.Page, error) {
	page := store.Page{Limit: pageRows + 1}
	if typed := v.field("from"); typed != "" {
		var err error
		if page.Before, err = strconv.ParseInt(typed, 10, 64); err != nil {
			return page, refuse(http.StatusBadRequest, "%q is not a place in this list.", typed)
		}
	}
	return page, nil
}

// paged drops a list's extra row. place gives the "from" of the page that follows a row.
func paged[T any](v *visit, rows []T, place func(T) string) ([]T, pager) {
	var links pager
	query := v.r.URL.Query()
	if query.Has("from") {
		query.Del("from")
		links.First = "?" + query.Encode()
	}
	if len(rows) > pageRows {
		rows = rows[:pageRows]
		query.Set("from", place(rows[pageRows-1]))
		links.Next = "?" + query.Encode()
	}
	return rows, links
}
