package datadir

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func readSettings(t *testing.T, text string) (Settings, error) {
	t.Helper()
	dir, s := Dir(t.TempDir()), Settings{BackupKeep: 3}
	testutil.Must(t, os.WriteFile(dir.path(settingsFile), []byte(text), 0o600))
	_, err := dir.ReadSettings(&s, func(key string) bool { return key == "backupKeep" })
	return s, err
}

func TestSettingsKeepTheSpellingsThatContentWouldRefuse(t *testing.T) {
	for text, want := range map[string]Settings{
		"# caf\xe9\npprof: On\nbackupKeep: 9\n":                         {Pprof: true},
		"\xff\xfep\x00p\x00r\x00o\x00f\x00:\x00 \x00o\x00n\x00":         {Pprof: true},
		"origin: a\nlisten: x\n---\norigin: [b, [c]]\nlisten: y\n---\n": {Origin: []string{"a", "b", "c"}, Listen: "y"},
		"origin: a,b\ntlsKey: ' my\u00a0key '\nmaxPlayers: 010\n":       {Origin: []string{"a", "b"}, TLSKey: " my\u00a0key ", MaxPlayers: 10},
		"origin: [" + strings.Repeat("a,", 10000) + "a]":                {Origin: strings.Fields(strings.Repeat("a ", 10001))},
	} {
		want.BackupKeep = 3
		if got, err := readSettings(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%.80q gave %.20v (%v)", text, got, err)
		}
	}
}

func TestABadSettingIsNamedAtItsKey(t *testing.T) {
	for text, want := range map[string]string{
		"listen: x\npprof: maybe":   `:2:1: pprof is true or false, not "maybe"`,
		"backupKeep: -1":            `:1:1: backupKeep is a whole number from 0 up, not "-1"`,
		"trustedProxy:\n  - ::1, x": `:1:1: trustedProxy "x" is not an IP address`,
		"origin: [a, ~]":            ":1:1: origin cannot be a null",
		"tlsKey: {a: b}":            ":1:1: tlsKey cannot be a mapping",
		"max_players: 5":            `:1:1: unknown key "max_players"; did you mean "maxPlayers"? The keys are acmeDirectory, `,
		"weather: fine":             `:1:1: unknown key "weather". The keys are acmeDirectory, `,
	} {
		_, err := readSettings(t, text)
		testutil.ErrorContains(t, err, settingsFile+want)
	}
}
