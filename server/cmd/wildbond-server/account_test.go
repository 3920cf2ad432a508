package main

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAHostRenamesResetsAndBansForATimeBesideTheServer(t *testing.T) {
	h := newHost(t)
	server := h.serve("--listen 127.0.0.1:0")
	conn := h.connect(server, &protocol.Register{Name: "Ash", Password: "pw", Class: formula.Mage})
	await[*protocol.Enter](h, conn)
	h.run("account rename ash x", 1, "2 to 20")
	h.run("account rename ash Rowan", 0, "now called Rowan")
	testutil.Contains(t, await[*protocol.Goodbye](h, conn).Text, "Rowan")
	h.run("player export Rowan", 0, `"name":"Rowan"`)

	h.run("account reset-link Rowan --url example.com", 1, "not an address")
	h.run("account reset-link Rowan --url https://example.com/wild/", 0, "https://example.com/wild/reset#")
	link := regexp.MustCompile(`(http://127\S+)#(\w+)`).FindStringSubmatch(h.run("account reset-link Rowan", 0))
	response, err := http.PostForm(link[1], url.Values{"token": {link[2]}, "password": {"new"}, "again": {"new"}})
	must(t, err)
	must(t, response.Body.Close())
	testutil.Equal(t, response.StatusCode, http.StatusOK)

	h.run("account ban Rowan --for soon", 1, "not a time")
	h.run("account ban Rowan --for 7d spam", 0, "until")
	h.run("account list", 0, "banned until")
	testutil.Contains(t, await[*protocol.Refused](h, h.connect(server, &protocol.Login{Name: "Rowan", Password: "new"})).Text, "UTC: spam")

	db, err := datadir.Dir(h.data).OpenStore(t.Context())
	must(t, err)
	defer db.Close()
	deeds, err := db.Deeds(t.Context(), store.DeedQuery{Page: store.Page{Limit: 99}})
	must(t, err)
	var log string
	for _, deed := range deeds {
		log += deed.Actor.Name + " " + deed.Detail + "\n"
	}
	for _, want := range []string{"(shell) for 7d: spam", "Rowan used a reset link", "(shell) made a reset link", "(shell) from Ash to Rowan"} {
		testutil.Contains(t, log, want)
	}
}
