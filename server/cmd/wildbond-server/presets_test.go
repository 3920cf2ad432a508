package main

import "testing"

func TestCheckNamesTheLineOfABrokenHUDPreset(t *testing.T) {
	h := newHost(t)
	const head = "version: 1\nname: guild\nwidgets:\n"
	h.write("layouts/guild.yaml", head+"  pet: {anchor: topLetf, width: 9, height: 9}")
	h.run("check", 1, "guild.yaml:4:", "topLeft")
	h.write("layouts/guild.yaml", head+"  pet: {anchor: topLeft, width: 9, height: 9}")
	h.run("check", 0, "No errors")
}

func TestCheckWarnsOfAPresetsUnknownWidget(t *testing.T) {
	h := newHost(t)
	h.write("layouts/guild.yaml", "version: 1\nname: guild\nwidgets:\n  miniMap: {anchor: top, width: 9, height: 9}")
	h.run("check", 0, `guild.yaml:4:3: warning: there is no widget "miniMap"`, `did you mean "minimap"?`, "No errors")
}
