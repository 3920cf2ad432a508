package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

func TestSchemaWritesWhatAnEditorNeeds(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "schemas")
	must(t, (&schemaCommand{Dir: dir}).Run(datadir.Dir(t.TempDir())))
	var rule struct {
		Properties map[string]struct {
			Examples []string
			Maximum  float64
		}
	}
	text, _ := os.ReadFile(filepath.Join(dir, "wild_spawns.schema.json"))
	must(t, json.Unmarshal(text, &rule))
	if !slices.Contains(rule.Properties["mob"].Examples, "wolf") || rule.Properties["maxLevel"].Maximum != 20 {
		t.Errorf("the schema is\n%s", text)
	}
	fields, _ := os.ReadFile(filepath.Join(dir, "fields.md"))
	testutil.Contains(t, string(fields), "| `rules[].mob` | mob id | required |")
}
