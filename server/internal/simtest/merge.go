package simtest

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/override"
)

// mergeYAML returns one file that has over laid on under, as the loader would.
func mergeYAML(t testing.TB, under, over string) string {
	t.Helper()
	if under == "" {
		return over
	}
	both, err := override.Read([]byte(under), []byte(over))
	testutil.Must(t, err)
	merged, err := override.Edit(nil, nil, both)
	testutil.Must(t, err)
	return string(merged)
}
