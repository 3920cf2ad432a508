//go:build unix

package main

import (
	"encoding/json"
	"io"
	"strings"
	"syscall"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
)

func (p process) rest() string {
	text, _ := io.ReadAll(p.output)
	return string(text)
}

func TestASignalSaysGoodbyeAndSavesEveryone(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		h := newHost(t)
		server := h.serve("--listen 127.0.0.1:0")
		line, _ := server.output.ReadString('\n')
		_, code, _ := strings.Cut(strings.TrimSpace(line), server.address+"/#admin=")
		conn := h.connect(server, &protocol.Register{Name: "Ash", Password: "pw", Class: "mage", AdminCode: code},
			&protocol.Say{Text: "/set gold 987654"}, &protocol.Sync{N: 1})
		await[*protocol.Synced](h, conn)

		must(t, server.Process.Signal(signal))
		if got := await[*protocol.Goodbye](h, conn); got.Cause != protocol.CauseShutdown {
			t.Errorf("%v: dismissed with %+v", signal, got)
		}
		conn.Close()
		if rest := server.rest(); !strings.Contains(rest, "Everyone is saved") {
			t.Errorf("%v: the server printed %q", signal, rest)
		}
		must(t, server.Wait())

		if export := h.run("player export ash", 0, "987654", `"version"`, `"pets"`, `"activePetId"`); !json.Valid([]byte(export)) {
			t.Errorf("the export is not JSON: %s", export)
		}
	}
}
