package main

import "testing"

func TestCheckWarnsOfContentInTheDataFolderItself(t *testing.T) {
	h := newHost(t)
	h.write("world.yaml", "name: Mine")
	h.write("items/shell.yaml", "name: Shell")
	h.write("server.yml", "listen: 127.0.0.1:0")
	h.run("check", 0, "world.yaml:1:1: warning: this is not read here; it belongs at", "items:1:1: warning:", "settings belong in")
}

func TestPublishIsLiveOrManual(t *testing.T) {
	h := newHost(t)
	h.run("serve --publish later", 1, "live or manual")
	h.write("server.yaml", "publish: later")
	h.run("check", 1, "server.yaml:1:1: publish is live or manual")
	h.write("server.yaml", "publish: Manual")
	h.run("check", 0, "No errors")
}
