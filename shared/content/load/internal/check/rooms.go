package check

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

func (ch *checker) checkRoomScripts() {
	for id, s := range ch.Catalog.RoomScripts {
		def := defs.Of(ch.Set, defs.RoomScripts, id)
		for i := range s.Reactions {
			key, r := fmt.Sprintf("reactions[%d]", i), &s.Reactions[i]
			ch.checkPlayerScript(&r.Commands, "a room")
			ch.checkOnce(def, key+".once", r.Once)
			if !def.Sound(key + ".event") {
				continue
			}
			if r.Match != "" && content.Event(r.Event) != content.OnSay {
				ch.Errorf(def.At(key+".match"), "%s.match: the event %s has nothing to match; only say has", key, r.Event)
			}
			if content.Event(r.Event) != content.OnPeriodic && def.Binding.Written(key+".everySeconds") {
				ch.Warnf(def.At(key+".everySeconds"), "%s.everySeconds does nothing unless the event is periodic, and this one is %s", key, r.Event)
			}
		}
	}
}
