package fit

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

var roomName = regexp.MustCompile(`name=("[^"]+") type="room"`)

// findEditedMaps returns the slots of the bundled maps that a host has changed from today's edition, and
// so has seen all that names their rooms. Such a file says so, or has most of the rooms that no release had.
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
		editions, gained, kept := editionsOf(layers[0], releases), 0, 0
		for _, room := range roomName.FindAllSubmatch(editions[0].Data, -1) {
			if slices.ContainsFunc(editions[1:], func(e Edition) bool { return bytes.Contains(e.Data, room[1]) }) {
				continue
			}
			if gained++; bytes.Contains(own, room[1]) {
				kept++
			}
		}
		edited[slot] = gained > 1 && 2*kept > gained
	}
	return edited
}
