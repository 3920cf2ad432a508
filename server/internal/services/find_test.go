package services

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAMissingProgramNamesItsPackage(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := find("initdb", "postgresql", t.TempDir())
	testutil.ErrorContains(t, err, "initdb is not installed, or not on PATH: install the package postgresql")
}
