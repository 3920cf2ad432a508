package simtest

import "github.com/wildbond/wildbond/server/internal/override"

// mergeYAML returns one file that has over laid on under, as the loader would.
func mergeYAML(t T, under, over string) string {
	t.Helper()
	if under == "" {
		return over
	}
	both, err := override.Read([]byte(under), []byte(over))
	if err != nil {
		t.Fatalf("merging %q into %q: %v", over, under, err)
	}
	merged, err := override.Edit(nil, nil, both)
	if err != nil {
		t.Fatalf("merging %q into %q: %v", over, under, err)
	}
	return string(merged)
}
