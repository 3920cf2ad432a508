//go:build unix

package main

import (
	"encoding/json"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

func (p process) rest() string {
	text, _ := io.ReadAll(p.output)
	return string(text)
}

// passOnHangUps keeps the programs of a test that runs under nohup from inheriting it.
func passOnHangUps(t *testing.T) {
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(caught) })
}

// earnGold has the first admin, Ash, come by gold that is not saved yet.
func (h *host) earnGold(server process) *ws.Conn {
	line, _ := server.output.ReadString('\n')
	_, code, _ := strings.Cut(strings.TrimSpace(line), server.address+"/#admin=")
	conn := h.connect(server, &protocol.Register{Name: "Ash", Password: "pw", Class: "mage", AdminCode: code},
		&protocol.Say{Text: "/set gold 987654"}, &protocol.Sync{N: 1})
	await[*protocol.Synced](h, conn)
	return conn
}

func TestClosingItsTerminalSavesEveryone(t *testing.T) {
	passOnHangUps(t)
	h := newHost(t)
	cmd := h.command(serveAnywhere)
	cmd.Stdin = nil
	terminal, err := pty.Start(cmd)
	must(t, err)
	conn := h.earnGold(h.started(cmd, terminal))

	must(t, terminal.Close())
	await[*protocol.Goodbye](h, conn)
	conn.Close()
	must(t, cmd.Wait()) // although it could neither log nor print any more
	h.run("player export ash", 0, "987654")
}

func TestUnderNohupTheServerOutlivesAHangUp(t *testing.T) {
	h := newHost(t)
	cmd := h.command(serveAnywhere)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `trap '' HUP; exec "$@"`, "nohup"}, cmd.Args...)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	server := h.started(cmd, output)
	must(t, server.Process.Signal(syscall.SIGHUP))
	h.earnGold(server)
}

func TestASignalSaysGoodbyeAndSavesEveryone(t *testing.T) {
	passOnHangUps(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		h := newHost(t)
		server := h.serve("--listen 127.0.0.1:0")
		conn := h.earnGold(server)

		must(t, server.Process.Signal(signal))
		testutil.Equal(t, await[*protocol.Goodbye](h, conn).Cause, protocol.CauseShutdown, signal)
		conn.Close()
		testutil.Contains(t, server.rest(), "Everyone is saved")
		must(t, server.Wait())

		if export := h.run("player export ash", 0, "987654", `"version"`, `"pets"`, `"activePetId"`); !json.Valid([]byte(export)) {
			t.Errorf("the export is not JSON: %s", export)
		}
	}
}
