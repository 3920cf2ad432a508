package sim

import (
	"bytes"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestASaveFromBeforeTheCollectionIsCreditedWithWhatItHoldsAndHasTamed(t *testing.T) {
	s, ids := newMeadow(t, "Ash")
	old := bytes.Replace(s.Leave(ids[0]).JSON(), []byte(`"pets":[]`),
		[]byte(`"tamed":["duck","fox"],"pets":[{"id":"a","name":"Billy","species":"goat","common":true,"level":1,"hp":5,"stance":"assist"}]`), 1)
	c, err := ParseCharacter(old)
	testutil.Must(t, err)
	id := s.Join(c, protocol.RolePlayer)
	var f protocol.Frame
	s.View(id, &f)
	messages, err := protocol.Decode(f.AppendTo(nil))
	testutil.Must(t, err)
	var collection game.Collection
	for _, m := range messages {
		if shown, ok := m.(*game.Collection); ok {
			collection = *shown
		}
	}
	testutil.Equal(t, collection.Plain, []content.EntityID{"duck", "fox", "goat"})
	testutil.Equal(t, collection.Milestones[0], game.MilestoneProgress{ID: "owned_03", Have: 3, Need: 3})
}
