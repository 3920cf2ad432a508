package main

import (
	"bufio"
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestABadSettingIsNamedWhereverItComesFrom(t *testing.T) {
	h := newHost(t)
	h.run("check --trusted-proxy 10.0.0.0/8,nginx", 1, "--trusted-proxy", `"nginx" is not an IP address`)
	h.run("serve --tls-cert cert.pem", 1, "go together")
	h.run("serve --tls-cert cert.pem --tls-key key.pem", 1, "cannot use --tls-cert cert.pem")
	h.run("serve --backup-keep 0", 1, "at least 1")
	h.env = []string{"WILDBOND_MAX_PLAYERS=many"}
	h.run("serve", 1, "WILDBOND_MAX_PLAYERS", "whole number")
	h.env = nil
	h.write("server.yaml", "pprof: yes\ntrustedProxy: [10.0.0.0/8, '::1']\nbackupEvery: 24\n")
	h.run("serve", 1, "server.yaml:3:1: backupEvery is a time")
}

func TestTheHostingReferenceHasEverySetting(t *testing.T) {
	page := testutil.ReadFile(t, "../../../docs/hosting-reference.md")
	for field := range reflect.TypeFor[datadir.Settings]().Fields() {
		variable := field.Tag.Get("env")
		flag := "--" + strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(variable, "WILDBOND_"), "_", "-"))
		testutil.Contains(t, page, "| `"+flag+"` | `"+variable+"` | `"+field.Tag.Get("yaml")+"` |")
	}
}

func TestAHostRunsAClosedServerAndBansFromTheCommandLine(t *testing.T) {
	h := newHost(t)
	h.write("server.yaml", "registration: Closed\nbackupEvery: 1s\n")
	server := h.serve("--listen 127.0.0.1:0")
	refused := await[*protocol.Refused](h, h.connect(server, &protocol.Register{Name: "Ash", Password: "pw", Class: formula.Mage}))
	testutil.Contains(t, refused.Text, "closed")

	h.stdin = "pw"
	h.run("account add Ash --password-stdin", 0)
	login := &protocol.Login{Name: "Ash", Password: "pw"}
	conn := h.connect(server, login, &protocol.CreateCharacter{Class: formula.Mage})
	await[*protocol.Enter](h, conn)
	h.run("account ban ash selling gold, twice", 0)
	if goodbye := await[*protocol.Goodbye](h, conn); goodbye.Cause.Passing() || !strings.Contains(goodbye.Text, "selling gold, twice") {
		t.Errorf("the ban's Goodbye is %+v", goodbye)
	}
	h.run("account list", 0, "banned: selling gold")
	h.run("account unban Ash", 0)
	await[*protocol.Welcome](h, h.connect(server, login))

	for ctx := h.patience(); ; time.Sleep(20 * time.Millisecond) {
		if made, _ := filepath.Glob(filepath.Join(h.data, "backups", "wildbond-*.zip")); len(made) > 0 {
			break
		}
		must(t, ctx.Err())
	}
}

func TestTheLogCanBeJSON(t *testing.T) {
	h := newHost(t)
	h.write("stray.yaml", "")
	cmd := h.command("serve --listen 127.0.0.1:0 --log-format json")
	log, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test kills it
	line, err := bufio.NewReader(log).ReadBytes('\n')
	must(t, err)
	var entry struct{ Level, Problem string }
	if must(t, json.Unmarshal(line, &entry)); entry.Level != "WARN" || !strings.Contains(entry.Problem, "stray.yaml") {
		t.Errorf("the first line is %s", line)
	}
}
