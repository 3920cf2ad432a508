package character

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAReleasedSaveGoesThroughEveryStepAndKeepsItsKeys(t *testing.T) {
	samples, _ := filepath.Glob("../../../../server/e2e/testdata/frozen/v*/export.json")
	if len(samples) == 0 {
		t.Fatal("there are no samples")
	}
	released := steps
	t.Cleanup(func() { steps = released })
	ran := 0
	for i, step := range released {
		steps[i] = func(keys map[string]json.RawMessage) error { ran++; return step(keys) }
	}
	for _, sample := range samples {
		var before, after map[string]any
		document, err := os.ReadFile(sample)
		testutil.Must(t, cmp.Or(err, json.Unmarshal(document, &before)))
		version := int(before["version"].(float64))
		ran = 0
		migrated, err := migrate(document, version)
		testutil.Must(t, cmp.Or(err, json.Unmarshal(migrated, &after)))
		if ran != Version-version || !reflect.DeepEqual(before, after) {
			t.Errorf("%s went through %d steps, and became %s", sample, ran, migrated)
		}
	}
}
