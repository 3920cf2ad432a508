package app_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store/storetest"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (c *client) download(password string) (file []byte, refusal string) {
	c.t.Helper()
	c.send(&protocol.RequestData{Password: password})
	for {
		part := await[*protocol.DataPart](c)
		if file = append(file, part.Bytes...); !part.More {
			return file, part.Refusal
		}
	}
}

// entangle makes a builder and Quillon friends and a party, with a letter each way, and has the builder ignore Quillon.
func entangle(builder, quillon *client) {
	builder.t.Helper()
	name := builder.welcome.Name
	quillon.say("/friend " + name)
	builder.say("/friend Quillon")
	quillon.say("/party invite " + name)
	builder.say("/party accept")
	builder.say("/set gold 500")
	builder.say("/mail gold Quillon 100")
	quillon.hear("A letter from " + name)
	quillon.say("/mail take all")
	builder.say("/mail gold Quillon 77")
	quillon.say("/mail send " + name + " xyzzy")
	builder.hear("A letter from Quillon")
	builder.say("/ignore quillon")
}

// wantForgotten checks what follows entangle, once Quillon has been deleted.
func (c *client) wantForgotten() {
	c.t.Helper()
	c.hear("A letter from a former player")
	for c.lines = nil; ; c.lines = nil {
		c.say("/friends")
		c.say("/party")
		if !c.heard("Quillon") {
			break
		}
	}
	c.say("/ignore")
	c.say("/mail")
	if c.heard("uillon") || c.heard("xyzzy") || !c.heard("(erased)") || !c.heard("77") {
		c.t.Errorf("the player who stays is shown %v", c.lines)
	}
}

func TestAPlayerDownloadsTheirDataAndDeletesTheirAccount(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash, quillon := s.joinAsAdmin("Ash"), s.join(registration("Quillon"))
	entangle(ash, quillon)
	// More than a connection may have queued.
	_, err := s.database().ExecContext(t.Context(), `INSERT INTO layouts (account, name, name_key, document) VALUES (2, 'big', 'big', $1)`, strings.Repeat("x", 3<<20))
	must(t, err)

	_, refusal := quillon.download("guess")
	wantText(t, refusal, "password is wrong")
	file, _ := quillon.download("pw")
	var data struct {
		Account, Character struct{ Name string }
		Friends            []string
		Party              struct{ Leader string }
		Layouts            []struct{ YAML string }
	}
	must(t, json.Unmarshal(file, &data))
	testutil.Equal(t, append(data.Friends, data.Account.Name, data.Character.Name, data.Party.Leader), []string{"Ash", "Quillon", "Quillon", "Quillon"})
	testutil.Equal(t, len(data.Layouts[0].YAML), 3<<20)
	testutil.Equal(t, strings.Contains(string(file), "argon"), false)

	ash.send(&protocol.DeleteAccount{Password: "pw"})
	wantText(t, await[*protocol.AccountKept](ash).Refusal, "last admin")
	quillon.send(&protocol.DeleteAccount{Password: "guess"})
	wantText(t, await[*protocol.AccountKept](quillon).Refusal, "password is wrong")
	quillon.send(&protocol.DeleteAccount{Password: "pw"})
	quillon.wantGoodbye(protocol.CauseDeleted, "Thank you")
	ash.wantForgotten()
	testutil.Equal(t, storetest.SearchSQLite(t, datadir.Dir(s.config.Data).Database(), "quillon", "xyzzy"), nil)
	s.greeted(&protocol.Resume{Token: quillon.welcome.Token}).wantRefused(protocol.CauseBadToken)
}
