package main

import (
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestABackupCarriesPartiesAndFriends(t *testing.T) {
	t.Parallel()
	h, file := newHost(t), filepath.Join(t.TempDir(), "backup.zip")
	server := h.serve("--listen 127.0.0.1:0")
	ash := h.connect(server, &protocol.Register{Name: "Ash", Password: "secret", Class: "mage"})
	bea := h.connect(server, &protocol.Register{Name: "Bea", Password: "secret", Class: "cleric"})
	await[*protocol.Enter](h, ash)
	await[*protocol.Enter](h, bea)
	must(t, ash.Write(h.patience(), protocol.Encode(&protocol.Say{Text: "/party invite Bea"}, &protocol.Say{Text: "/friend Bea"}, &protocol.Sync{N: 1})))
	await[*protocol.Synced](h, ash)
	must(t, bea.Write(h.patience(), protocol.Encode(&protocol.Say{Text: "/party accept"}, &protocol.Say{Text: "/friend Ash"}, &protocol.Sync{N: 1})))
	await[*protocol.Synced](h, bea)
	h.run("backup "+file, 0)

	other := newHost(t)
	other.run("restore "+file, 0)
	server = other.serve("--listen 127.0.0.1:0")
	logIn := &protocol.Login{Name: "Bea", Password: "secret"}
	party := await[*game.Party](other, other.connect(server, logIn))
	testutil.Equal(t, *party, game.Party{Leader: "Ash", Size: 5, Members: []game.Member{{Name: "Ash"}, {Name: "Bea"}}})
	testutil.Equal(t, await[*game.Friends](other, other.connect(server, logIn)).List, []game.Friend{{Name: "Ash"}})
}
