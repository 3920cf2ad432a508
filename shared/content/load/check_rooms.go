package load

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
)

func (l *loading) checkRoomScripts() {
	for id, s := range l.catalog.RoomScripts {
		def := defOf(l, roomScriptsFolder, id)
		for i := range s.Reactions {
			key, r := fmt.Sprintf("reactions[%d]", i), &s.Reactions[i]
			l.checkPlayerScript(&r.Commands, "a room")
			l.checkOnce(def, key+".once", r.Once)
			if !def.sound(key + ".event") {
				continue
			}
			if r.Match != "" && content.Event(r.Event) != content.OnSay {
				l.Errorf(def.at(key+".match"), "%s.match: the event %s has nothing to match; only say has", key, r.Event)
			}
			if content.Event(r.Event) != content.OnPeriodic && def.binding.Written(key+".everySeconds") {
				l.Warnf(def.at(key+".everySeconds"), "%s.everySeconds does nothing unless the event is periodic, and this one is %s", key, r.Event)
			}
		}
	}
}
