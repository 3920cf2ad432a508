package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	if fields, _ := os.ReadFile(filepath.Join(dir, "fields.md")); !strings.Contains(string(fields), "| `rules[].mob` | mob id | required |") {
		t.Errorf("the reference is\n%s", fields)
	}
}
