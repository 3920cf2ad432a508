package character

import (
	"encoding/json"
	"errors"
)

// Version is the format that this build writes. A step is added, which raises
// it, when a key changes its meaning, or when an older build would lose
// something by loading a document and saving it again.
const Version = 1 + len(steps)

// steps[n] turns the keys of version n+1 into those of version n+2. A step is
// never changed once it has been released, and reads no content.
var steps = [...]func(keys map[string]json.RawMessage) error{
	// Version 2 adds the sales that can be bought back, and the quest items that
	// have been replaced. Version 1 has none of either.
	func(map[string]json.RawMessage) error { return nil },
	// Version 3 adds players' letters, with their text and gold.
	func(map[string]json.RawMessage) error { return nil },
	// Version 4 adds pets' quirks, colours and lineage, the stable and eggs.
	func(map[string]json.RawMessage) error { return nil },
}

// migrate runs a document through every step from its version on.
func migrate(document []byte, version int) ([]byte, error) {
	if version < 1 {
		return nil, errors.New("it has no version")
	}
	if version == Version {
		return document, nil
	}
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(document, &keys); err != nil {
		return nil, err
	}
	for _, step := range steps[version-1:] {
		if err := step(keys); err != nil {
			return nil, err
		}
	}
	return json.Marshal(keys)
}
