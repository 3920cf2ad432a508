package workshop

import (
	"encoding/json"
	"time"
)

const ledgerFile = "draft.json"

// ledger is all that the workshop remembers. It is one file, so it changes whole.
type ledger struct {
	Draft []Difference `json:"draft,omitempty"`
	Last  *publication `json:"lastPublish,omitempty"`
	// Writing is set while live files are being written, so that a crash can be made good.
	Writing []Difference `json:"writing,omitempty"`
}

type publication struct {
	Author string       `json:"author"`
	When   time.Time    `json:"when"`
	Edits  []Difference `json:"edits"`
}

// decodeLedger takes nil for no file.
func decodeLedger(text []byte) (l ledger, err error) {
	if text != nil {
		err = json.Unmarshal(text, &l)
	}
	return l, err
}

// encode returns nil for a ledger that needs no file.
func (l ledger) encode() ([]byte, error) {
	if l.Last == nil && len(l.Draft)+len(l.Writing) == 0 {
		return nil, nil
	}
	return json.Marshal(l)
}
