//go:build cluster

package app_test

import (
	"archive/zip"
	"crypto/rand"
	"html"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// overviewAt asks a node for an admin's page, with a post if there is a form.
func (c *client) overviewAt(n *clusterNode, address string, form url.Values) string {
	c.t.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(c.t.Context(), method, n.URL+"builder/admin/"+address, strings.NewReader(form.Encode()))
	must(c.t, err)
	request.Header = http.Header{"Cookie": {"wildbond_builder=" + c.welcome.Token}, "Content-Type": {"application/x-www-form-urlencoded"}}
	response, err := http.DefaultClient.Do(request)
	must(c.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(c.t, err)
	testutil.Equal(c.t, response.StatusCode, http.StatusOK, address)
	return string(body)
}

func TestAnAdminWatchesBacksUpAndRestartsAWholeCluster(t *testing.T) {
	c := newCluster(t)
	a := c.add("a")
	moss := c.builder("Moss", a)
	b, third := c.add("b"), c.add("c")
	_, err := account.New(c.db, time.Now).Add(t.Context(), "Ada", "pw", protocol.RoleAdmin)
	must(t, err)
	ada := b.greeted(login("Ada"), &protocol.CreateCharacter{Class: formula.Warrior}).entered()

	began := ada.on
	moss.send(&protocol.Say{Text: "/goto wood_edge"})
	there := await[*protocol.Enter](moss).Map
	moss.sync()
	testutil.Equal(t, c.nodeOf(there) != c.nodeOf(began), true)
	ada.travel("/goto Moss", there)
	ada.say("/set gold 4321")
	c.eventually("both players on the third node's page", func() bool {
		page := ada.overviewAt(third, "", nil)
		return strings.Contains(page, "<bdi>Moss") && strings.Contains(page, "through a") && !strings.Contains(page, "_silent")
	})

	ada.overviewAt(b, "backup", url.Values{"once": {"twice"}})
	ada.overviewAt(third, "backup", url.Values{"once": {"twice"}})
	var link []string
	c.eventually("the backup", func() bool {
		link = regexp.MustCompile(`href="(backup\?node=a[^"]+)"`).FindStringSubmatch(ada.overviewAt(third, "", nil))
		return link != nil
	})
	archive := ada.overviewAt(third, html.UnescapeString(link[1]), nil)
	_, err = zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	must(t, err)
	const large = "wildbond-20200101-000000.zip"
	bytes := strings.Repeat(rand.Text(), 100_000)
	testutil.WriteFile(t, filepath.Join(a.config.Data, "backups", large), bytes)
	testutil.Equal(t, ada.overviewAt(b, "backup?node=a&name="+large, nil) == bytes, true)

	ada.overviewAt(third, "restart", url.Values{"minutes": {"0"}})
	moss.hear("restarts in 2 seconds")
	moss.wantGoodbye(protocol.CauseShutdown, "restarting")
	ada.wantGoodbye(protocol.CauseShutdown, "restarting")
	for _, n := range []*clusterNode{a, b, third} {
		must(t, n.Wait())
	}
	log := strings.Join(auditLines(t, c.db), "\n")
	wantText(t, log, "Ada command Moss: /goto", "Ada command : /set gold 4321", "Downloaded "+large, "Ada restart")
	testutil.Equal(t, strings.Count(log, "Made "), 1)
	saved, err := c.db.Account(t.Context(), "ada")
	must(t, err)
	save, err := c.db.Character(t.Context(), saved.ID)
	must(t, err)
	wantText(t, string(save.Document), "4321")
}
