package fit

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

var roomName = regexp.MustCompile(`name=("[^"]+") type="room"`)

// findEditedMaps returns the slots of the bundled maps that a host has changed from today's edition, and
// so has seen all that names their rooms. Such a file says so, or has most of its rooms, and of those that no release had.
func findEditedMaps(files source.Tree, releases []release) map[string]bool {
	edited := map[string]bool{}
	for _, slot := range files.Slots(".tmx") {
		layers := files[slot]
		if len(layers) < 2 || layers[0].Override {
			continue
		}
		stem, _ := source.SplitExt(slot)
		if on, said := source.SwitchIn(merged(files[stem+".yaml"]), source.OverrideKey); said {
			edited[slot] = on
			continue
		}
		own, _ := new(source.Report).Read(layers[len(layers)-1], source.MaxBytes) // the loader reports one that cannot be read
		editions := editionsOf(layers[0], releases)
		rooms := roomName.FindAllSubmatch(editions[0].Data, -1)
		newer := slices.DeleteFunc(slices.Clone(rooms), func(room [][]byte) bool {
			return slices.ContainsFunc(editions[1:], func(e Edition) bool { return bytes.Contains(e.Data, room[1]) })
		})
		// One room of the same id may be chance.
		edited[slot] = len(rooms) > 1 && hasMost(own, rooms) && hasMost(own, newer)
	}
	return edited
}

// hasMost takes matches of roomName.
func hasMost(file []byte, rooms [][][]byte) bool {
	kept := slices.DeleteFunc(slices.Clone(rooms), func(room [][]byte) bool { return !bytes.Contains(file, room[1]) })
	return 2*len(kept) > len(rooms)
}
