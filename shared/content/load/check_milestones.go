package load

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
)

func (l *loading) checkMilestone(def *definition, m *content.Milestone) {
	if m.Gold == 0 && len(m.Items) == 0 && def.sound("gold", "items") {
		l.Errorf(def.at("gold", "items", "name"), "the milestone has no reward; give it gold or items")
	}
	for i, gift := range m.Items {
		key := fmt.Sprintf("items[%d].item", i)
		l.refusePetItem(def.at(key), key, gift.Item)
	}
}
