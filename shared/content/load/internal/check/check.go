// Package check finds what is wrong between fields, definitions and maps, once all have been read.
package check

import "github.com/wildbond/wildbond/shared/content/load/internal/defs"

type checker struct{ *defs.Set }

// All adds its findings to the set's problems. It also settles what depends on
// every definition: it closes portals that lead nowhere, and gives placed things their ids.
func All(s *defs.Set) {
	ch := &checker{s}
	ch.checkRules()
	ch.checkDialogues()
	ch.checkRoomScripts()
	ch.checkTimes()
	ch.checkPlaces()
	ch.checkKeyPlaceholders()
	ch.checkNewer()
	ch.checkSpeciesCounts()
}
