package main

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAccountDeleteWorksBesideARunningServer(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	server := h.serve("--listen 127.0.0.1:0")
	register := &protocol.Register{Name: "Ash", Password: "pw", Class: "mage"}
	ash := h.connect(server, register)
	await[*protocol.Enter](h, ash)

	h.run("account delete Ash", 1, "add --yes")
	h.run("account delete ash --yes", 0, "Deleted Ash")
	testutil.Equal(t, await[*protocol.Goodbye](h, ash).Cause, protocol.CauseDeleted)
	h.run("account delete Ash --yes", 1, "no account named Ash")
	await[*protocol.Enter](h, h.connect(server, register))
}
