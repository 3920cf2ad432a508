package main

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAURLInTheWrongPlaceOrShapeNeverShowsItsPassword(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	const url = "postgres://ash:hunter2@127.0.0.1/game"
	for line, want := range map[string]string{
		"account list " + url:           "unexpected argument <URL>",
		"account list --databse=" + url: "unknown flag",
		"restore " + url:                "cannot read the backup",
		"account list --database postgres://ash:a/hunter2@127.0.0.1/game": "URL cannot be read",
		"check --database postgres://127.0.0.1?password=%hunter2":         "URL cannot be read",
		"cluster status": "--database",
	} {
		testutil.Lacks(t, h.run(line, 1, want), "hunter2")
	}
}
