package check

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

func (ch *checker) checkMilestone(def *defs.Definition, m *content.Milestone) {
	if m.Gold == 0 && len(m.Items) == 0 && def.Sound("gold", "items") {
		ch.Errorf(def.At("gold", "items", "name"), "the milestone has no reward; give it gold or items")
	}
	for i, gift := range m.Items {
		key := fmt.Sprintf("items[%d].item", i)
		ch.refusePetItem(def.At(key), key, gift.Item)
	}
}
