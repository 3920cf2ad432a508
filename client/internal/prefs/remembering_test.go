//go:build !js

package prefs

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func freshDevice(t *testing.T) (path string) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	path, err := location()
	testutil.Must(t, err)
	return path
}

func remember(t *testing.T, server string, login Login) {
	t.Helper()
	testutil.Must(t, Update(func(p *Prefs) { p.Logins[server] = login }))
}

func TestEachServersLoginIsRememberedPrivately(t *testing.T) {
	path := freshDevice(t)
	remember(t, "one", Login{"Ash", "a"})
	remember(t, "two", Login{"Wren", "b"})

	p, err := Load()
	if err != nil || p.Logins["one"] != (Login{"Ash", "a"}) || p.Logins["two"] != (Login{"Wren", "b"}) {
		t.Errorf("loaded %+v, %v", p, err)
	}
	info, err := os.Stat(path)
	testutil.Must(t, err)
	if mode := info.Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("mode = %o, want 600", mode)
	}
}

func TestAnUnreadableFileIsKeptAside(t *testing.T) {
	for _, doc := range []string{`{"version":1,"ser`, `{"version":2,"logins":[]}`, `null`} {
		path := freshDevice(t)
		testutil.Must(t, write([]byte(doc)))
		_, loadErr := Load()
		remember(t, "one", Login{Name: "Ash"})

		kept, _ := filepath.Glob(path + ".unreadable-*")
		if len(kept) != 1 || loadErr == nil || !strings.Contains(loadErr.Error(), kept[0]) {
			t.Fatalf("%s: kept %v, and said %v", doc, kept, loadErr)
		}
		got, _ := os.ReadFile(kept[0])
		testutil.Equal(t, string(got), doc)
	}
}
