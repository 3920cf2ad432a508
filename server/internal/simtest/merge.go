package simtest

import "github.com/goccy/go-yaml"

// mergeYAML lays one YAML mapping over another, key by key.
func mergeYAML(t T, under, over string) string {
	t.Helper()
	if under == "" {
		return over
	}
	var lower, upper map[string]any
	for text, into := range map[*string]*map[string]any{&under: &lower, &over: &upper} {
		if err := yaml.Unmarshal([]byte(*text), into); err != nil {
			t.Fatalf("reading %q: %v", *text, err)
		}
	}
	merged, err := yaml.Marshal(overlay(lower, upper))
	if err != nil {
		t.Fatalf("merging %q: %v", over, err)
	}
	return string(merged)
}

func overlay(lower, upper map[string]any) map[string]any {
	for key, value := range upper {
		below, isMapping := lower[key].(map[string]any)
		if above, ok := value.(map[string]any); ok && isMapping {
			value = overlay(below, above)
		}
		lower[key] = value
	}
	return lower
}
