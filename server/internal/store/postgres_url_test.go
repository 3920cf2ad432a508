package store

import (
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAWrongURLIsExplainedWithoutItsPassword(t *testing.T) {
	const shape = "it looks like postgres://USER:PASSWORD@HOST"
	for url, want := range map[string]string{
		"":                                          shape,
		"mysql://ash:hunter2@db/game":               shape,
		"host=db password=hunter2":                  shape,
		"postgres://ash:hunter2/game":               shape,
		"postgres://ash:12/hunter2@db/game":         shape,
		"postgres://ash:a@hunter2@db/game":          shape,
		"postgres://ash:a?hunter2@db/game":          shape,
		"postgres://ash:a#hunter2@db/game":          shape,
		"postgres://ash:%zzhunter2@db/game":         shape,
		"postgres://ash:hunter2@db:port/game":       shape,
		"postgres://db/game?password=%zzhunter2":    shape,
		"postgres://db/game?password=a&hunter2":     shape,
		"postgres://ash:hunter2@db:99999/game":      "invalid port",
		"postgres://ash:hunter2@db/game?sslmode=ye": "sslmode is invalid",
		"postgres://db?sslmode=ye&password=hunter2": "sslmode is invalid",
	} {
		_, err := parseURL(url)
		testutil.ErrorContains(t, err, want)
		testutil.Lacks(t, fmt.Sprint(err), "hunter2")
	}
}

func TestAURLMayNameSeveralHostsOrASocket(t *testing.T) {
	for url, want := range map[string]string{
		"postgresql://ash:a%40b@one:5433,two:5434/game":   "one 5433 game a@b",
		"postgres://ash:a:b@[::1]:5433/game":              "::1 5433 game a:b",
		"postgres:///game?host=/run/db&port=7&password=a": "/run/db 7 game a",
	} {
		config, err := parseURL(url)
		testutil.Must(t, err)
		testutil.Equal(t, fmt.Sprintf("%s %d %s %s", config.Host, config.Port, config.Database, config.Password), want)
	}
}
