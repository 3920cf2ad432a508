package admin

import "strings"

// Route is a request that the pages answer.
type Route struct{ Method, Address string }

// Routes lists them all, and one that they do not know.
func Routes() []Route {
	all := []Route{{"GET", "nothing"}}
	fill := strings.NewReplacer("{$}", "", "{name}", "admin.css")
	for _, r := range routes() {
		all = append(all, Route{r.method, fill.Replace(r.name)})
	}
	return all
}
