package main

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

const serveAnywhere = "serve --listen 127.0.0.1:0"

func busyAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().String()
}

func TestAFailedStartNamesItsCause(t *testing.T) {
	t.Run("port in use", func(t *testing.T) {
		busy := busyAddress(t)
		newHost(t).run("serve --listen "+busy, 1, busy, "already in use", "--listen")
	})
	t.Run("not an address", func(t *testing.T) {
		newHost(t).run("serve --listen 8080", 1, "HOST:PORT")
	})
	t.Run("data folder under a file", func(t *testing.T) {
		h := newHost(t)
		h.write("file", "")
		h.data = filepath.Join(h.data, "file", "data")
		h.run(serveAnywhere, 1, "cannot write to the data folder", h.data)
	})
	t.Run("broken content", func(t *testing.T) {
		h := newHost(t)
		h.run("check", 0, "No errors", "only the bundled game")
		h.write("resources/entities/goat/goat.yaml", "level: 2\ntamable: true\n")
		h.run(serveAnywhere, 1, "goat.yaml:2:1: ", "tameable")
		h.run("check", 1, "goat.yaml:2:1: ", "tameable")
	})
	t.Run("corrupt database", func(t *testing.T) {
		h, rubbish := newHost(t), strings.Repeat("rubbish ", 1000)
		h.write("wildbond.db", rubbish)
		h.run(serveAnywhere, 1, "wildbond.db", "damaged")
		if after, _ := os.ReadFile(filepath.Join(h.data, "wildbond.db")); string(after) != rubbish {
			t.Error("the file was changed")
		}
	})
	t.Run("bad settings", func(t *testing.T) {
		h := newHost(t)
		for text, want := range map[string]string{
			"# mine\nlisen: x\n":          `server.yaml:2:1: unknown key "lisen"; did you mean "listen"?`,
			"listen: [a, b]\n":            "server.yaml:1:1: listen cannot be",
			"listen: 'x\n":                "server.yaml:1:",
			"pprof: no\rlisten:\u00a0x\r": `server.yaml:2:8: write key: value; the colon after listen needs an ordinary space after it, and has "\u00a0"`,
			"registration:closed":         "server.yaml:1:14: write key: value",
			"listen\n":                    "key: value",
		} {
			h.write("server.yaml", text)
			h.run(serveAnywhere, 1, want)
		}
		h.run("check", 1, "server.yaml")
	})
}

func TestFlagsBeatVariablesBeatTheFile(t *testing.T) {
	h := newHost(t)
	file, variable, flag := busyAddress(t), busyAddress(t), busyAddress(t)
	h.write("server.yaml", "\uFEFF# mine\r\nlisten: "+file+"\r\norigin: play.example.org\r\n")
	h.run("serve", 1, "listen on "+file)
	h.env = []string{"WILDBOND_LISTEN=" + variable}
	h.run("serve", 1, "listen on "+variable)
	h.run("serve --listen "+flag, 1, "listen on "+flag)
}

func TestAccountCommandsWorkBesideTheOnlyServer(t *testing.T) {
	h := newHost(t)
	h.run("account list", 1, "no database")
	h.write("server.yaml", "# nothing set yet\n")
	server := h.serve("--listen 127.0.0.1:0")
	h.run(serveAnywhere, 1, "another server is already running")

	h.stdin = "\uFEFFpass word\r\n"
	h.run("account add Ash --password-stdin", 0)
	h.run("account add ASH --password-stdin", 1, "taken")
	h.run("account add Bea --role king --password-stdin", 1, "king")
	h.run("account role ash builder", 0)
	h.run("account role Nobody builder", 1, "no account named Nobody")
	h.run("account list", 0, "Ash", "builder")
	h.run("player export Ash", 1, "no character yet")
	welcome := await[*protocol.Welcome](h, h.connect(server, &protocol.Login{Name: "Ash", Password: "pass word"}))
	testutil.Equal(t, welcome.Role, protocol.RoleBuilder)

	h.stdin = "\n"
	h.run("account password Ash --password-stdin", 1, "empty")
	h.stdin = "new\n"
	h.run("account password Ash --password-stdin", 0)
	conn := h.connect(server, &protocol.Resume{Token: welcome.Token}, &protocol.Login{Name: "Ash", Password: "new"})
	testutil.Equal(t, await[*protocol.Refused](h, conn).Cause, protocol.CauseBadToken)
	await[*protocol.Welcome](h, conn)
}

func TestStatsPrintsTheColumnsOfTheTable(t *testing.T) {
	table := testutil.ReadFile(t, "../../../shared/formula/testdata/mob-stats.csv")
	rows := strings.Fields(table)
	columns := strings.Split(rows[0], ",")
	h := newHost(t)
	for _, row := range []string{rows[1], rows[len(rows)-1]} {
		want := strings.Split(row, ",")
		var got map[string]json.RawMessage
		must(t, json.Unmarshal([]byte(h.run(fmt.Sprintf("stats --json --level %s --class %s --elite=%s", want[0], want[1], want[2]), 0)), &got))
		testutil.Equal(t, len(got), len(columns))
		for i, column := range columns {
			testutil.Equal(t, strings.Trim(string(got[column]), `"`), want[i], column)
		}
	}
	h.run("stats --level 3", 0, "health")
	h.run("stats --level 21", 1, "1 to 20")
	h.run("stats --level 1 --class bard", 1, "bard", "warrior")
}
