package fit

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	bundledKey = "bundled"
	// firstMap is where a blank world starts, unless it names another map or has only one.
	firstMap = "start"

	blankName    = "My Game"
	blankWelcome = "Welcome. {key:window.help} lists the controls."
)

// saysBlank reports whether the layers of world.yaml leave the bundled world out.
func saysBlank(world []source.File) bool {
	above := slices.DeleteFunc(slices.Clone(world), func(f source.File) bool { return !f.Override })
	on, written := source.SwitchIn(merged(above), bundledKey)
	return written && !on
}

// merged skips a file that cannot be parsed, which is reported when it is loaded.
func merged(files []source.File) *yamlfile.Node {
	all := &yamlfile.Node{Kind: yamlfile.Mapping}
	for _, f := range files {
		if node := new(source.Report).ParseYAML(f); node != nil {
			all = yamlfile.Merge(all, node)
		}
	}
	return all
}

// leaveOutWorld keeps of the bundled files only the tuning, what players are drawn
// with, and tilesets and props, which do nothing until a map uses them.
func leaveOutWorld(files source.Tree) {
	for slot := range files {
		folder, _, _ := strings.Cut(slot, "/")
		stays := slices.Contains([]string{worldSlot, "players", "hairstyles", "props"}, folder) ||
			folder == "maps" && !isMap(slot) && path.Ext(slot) != ".yaml"
		keep(files, slot, func(f source.File) bool { return stays || f.Override })
	}
}

func isMap(slot string) bool { return path.Ext(slot) == ".tmx" }

// blankDefaults returns a file to lie over the bundled world.yaml, which clears all
// that names the bundled world or speaks of it.
func blankDefaults(bundled source.File, files source.Tree) source.File {
	tuning := merged([]source.File{bundled})
	// Tuning is grouped under headings, so the texts at the top are all about the world.
	texts := map[string]string{}
	for _, entry := range tuning.Entries {
		if entry.Value.Kind == yamlfile.Scalar {
			texts[entry.Key] = ""
		}
	}
	delete(texts, bundledKey)
	texts["name"], texts["welcome"], texts["startMap"] = blankName, blankWelcome, startOf(files)
	var text []byte
	for _, key := range source.SortedKeys(texts) {
		text = fmt.Appendf(text, "%s: %q\n", key, texts[key])
	}
	text = append(text, "instances: {capacities: []}\ndungeons: {maps: []}\nplayer:\n  coreFaction: \"\"\n  weapons:\n"...)
	if player, _ := tuning.Take("player"); player != nil {
		if weapons, _ := player.Take("weapons"); weapons != nil {
			for _, class := range weapons.Entries {
				text = fmt.Appendf(text, "    %s: %q\n", class.Key, weaponIfThere(files, class.Value.Text))
			}
		}
	}
	// It differs with the other layers, so it must not be cached as a bundled file is.
	return source.File{FS: fstest.MapFS{worldSlot: {Data: text}}, Path: worldSlot, Label: worldSlot + " (with bundled: false)", Override: true}
}

// startOf returns "" if there is no telling where the game starts. The lowest layer that leaves
// the bundled world out is the game, so a pack's map comes before that of the blank world above it.
func startOf(files source.Tree) string {
	for _, world := range files[worldSlot] {
		if !saysBlank([]source.File{world}) {
			continue
		}
		if id := startAmong(files, func(f source.File) bool { return f.Layer == world.Layer }); id != "" {
			return id
		}
	}
	return startAmong(files, func(source.File) bool { return true })
}

// startAmong picks from the maps that have a wanted file.
func startAmong(files source.Tree, wanted func(source.File) bool) string {
	var ids []string
	for slot := range files {
		if !isMap(slot) || path.Dir(slot) != "maps" || !slices.ContainsFunc(files[slot], wanted) {
			continue
		}
		stem, _ := source.SplitExt(slot)
		if off, _ := source.SwitchIn(merged(files[stem+".yaml"]), source.DisabledKey); !off {
			ids = append(ids, path.Base(stem))
		}
	}
	switch {
	case slices.Contains(ids, firstMap):
		return firstMap
	case len(ids) == 1:
		return ids[0]
	}
	return ""
}

// weaponIfThere returns the id if the other layers define it as a weapon, and otherwise "".
func weaponIfThere(files source.Tree, id string) string {
	item := merged(files["items/"+id+".yaml"])
	if off, _ := source.SwitchIn(item, source.DisabledKey); off || !strings.EqualFold(source.TextIn(item, "type"), "weapon") {
		return ""
	}
	return id
}
