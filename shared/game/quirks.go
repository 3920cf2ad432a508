package game

import (
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// Quirks is a creature's quirks, with spaces between. It is one text so that the messages that hold it stay comparable.
type Quirks string

// QuirksOf joins ids.
func QuirksOf(ids []content.QuirkID) (all Quirks) {
	for i, id := range ids {
		if i > 0 {
			all += " "
		}
		all += Quirks(id)
	}
	return all
}

// IDs returns the quirks in order. It is never nil.
func (q Quirks) IDs() []content.QuirkID {
	ids := []content.QuirkID{}
	for id := range strings.FieldsSeq(string(q)) {
		ids = append(ids, content.QuirkID(id))
	}
	return ids
}

// ShimmerOdds is the player's chance that the next new wild creature which they meet shimmers.
type ShimmerOdds struct {
	// OneIn is 0 if none does.
	OneIn int32
	// Met counts those met since the last that did. The odds improve once it passes LongWait, up to BestOneIn.
	Met, LongWait, BestOneIn int32
}

func (*ShimmerOdds) IsMessage() {}
