package main

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

func TestANewPasswordOrALowerRoleEndsTheOpenSession(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	server := h.serve("--listen 127.0.0.1:0")
	join := func(name, role string) (conn *ws.Conn, token string) {
		h.stdin = "old"
		h.run("account add "+name+" --password-stdin --role "+role, 0)
		conn = h.connect(server, &protocol.Login{Name: name, Password: "old"}, &protocol.CreateCharacter{Class: "mage"})
		return conn, await[*protocol.Welcome](h, conn).Token
	}
	ask := func(conn *ws.Conn, m protocol.Message) {
		must(t, conn.Write(h.patience(), protocol.Encode(m, &protocol.Sync{N: 1})))
		await[*protocol.Synced](h, conn)
	}
	ash, _ := join("Ash", "builder")
	bea, beasToken := join("Bea", "admin")
	cal, _ := join("Cal", "player")
	ask(ash, &protocol.Say{Text: "/set gold 4321"})
	ask(cal, &protocol.ChangePassword{Old: "old", New: "Cal's own"})

	h.stdin = "new"
	h.run("account password Ash --password-stdin", 0, "disconnected")
	h.run("account role Bea builder", 0, "disconnected")
	if got := await[*protocol.Goodbye](h, ash); got.Cause != protocol.CauseBadToken || !strings.Contains(got.Text, "password") {
		t.Errorf("Ash was dismissed with %+v", got)
	}
	testutil.Contains(t, await[*protocol.Goodbye](h, bea).Text, "role to builder")
	ask(cal, &protocol.Say{Text: "Still here"})

	testutil.Equal(t, await[*protocol.Welcome](h, h.connect(server, &protocol.Resume{Token: beasToken})).Role, protocol.RoleBuilder)
	await[*protocol.Welcome](h, h.connect(server, &protocol.Login{Name: "Ash", Password: "new"}))
	h.run("player export Ash", 0, `"gold":4321`)
}
