package main

import (
	"io"
	"net/http"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAKeyWithNoValueIsWarnedOfAndLeavesTheDefault(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	var text string
	var warnings []string
	for field := range reflect.TypeFor[datadir.Settings]().Fields() {
		text += field.Tag.Get("yaml") + ": # to do\n"
		warnings = append(warnings, ":1: warning: "+field.Tag.Get("yaml")+" has no value")
	}
	h.write("server.yaml", text)
	h.run("check", 0, append(warnings, "the default, open, applies", "No errors")...)

	h.write("server.yaml", "listen: ''\nregistration:\n")
	h.run("check", 0, "server.yaml:1:1: warning: listen is empty")
	testutil.Lacks(t, h.run("check --registration closed", 0, "registration has no value"), "open")
	h.run("serve --listen "+busyAddress(t), 1, "level=WARN", "server.yaml:2:1: warning: registration has no value")
	await[*protocol.Welcome](h, h.connect(h.serve(""), &protocol.Register{Name: "Ash", Password: "pw", Class: "mage"}))
}

func TestAProxyWithoutAnAddressForTheMetricsIsWarnedOf(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run("serve --trusted-proxy 127.0.0.1 --pprof --listen "+busyAddress(t), 1, "level=WARN", "/metrics and /debug/pprof/", "--metrics-listen")
	for flags, warned := range map[string]bool{
		"":                          false,
		"--trusted-proxy 127.0.0.1": true,
		"--origin play.example.com": true,
		"--trusted-proxy 127.0.0.1 --metrics public":                false,
		"--trusted-proxy 127.0.0.1 --metrics public --pprof":        true,
		"--trusted-proxy 127.0.0.1 --metrics-listen 127.0.0.1:9180": false,
	} {
		if output := h.run("check "+flags, 0); strings.Contains(output, "--metrics-listen") != warned {
			t.Errorf("check %s printed:\n%s", flags, output)
		}
	}
}

func TestTheAddressForTheMetricsIsCheckedAndPrinted(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run("check --listen 8080 --metrics-listen 127.0.0.1:99999", 1, "--listen takes HOST:PORT", "--metrics-listen takes HOST:PORT")
	h.run(serveAnywhere+" --metrics-listen "+busyAddress(t), 1, "already in use", "--metrics-listen")

	h.write("server.yaml", "metricsListen: 127.0.0.1:0\n")
	server := h.serve("--listen 127.0.0.1:0")
	_, _ = server.output.ReadString('\n') // the first admin's link
	line, _ := server.output.ReadString('\n')
	response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line))
	must(t, err)
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	testutil.Contains(t, string(page), "wildbond_panics_total 0")
}
