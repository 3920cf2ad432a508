package account_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestNamesOfAnyScriptAreAccepted(t *testing.T) {
	for typed, want := range map[string]string{
		"Al": "Al", "\tAsh\n": "Ash", "r2-d2_x": "r2-d2_x", "E\u0301mile": "Émile", "Ольга": "Ольга",
		"さくら": "さくら", "प्रिया": "प्रिया", strings.Repeat("é", 20): strings.Repeat("é", 20),
	} {
		if got, err := account.CleanName(typed); got != want || err != nil {
			t.Errorf("CleanName(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	for _, typed := range []string{
		"", "A", strings.Repeat("a", 21), "-Ash", "Ash_", "A sh", "A\nsh", "<b>Ash", "A\xffsh",
		"Ash\u200b", "Ash\u3164", "Ash\ufe0f", "\u0301Ash", "Ash\u202e", "🐐🐐",
	} {
		t.Run(typed, func(t *testing.T) {
			_, err := account.CleanName(typed)
			wantCause(t, err, protocol.CauseInvalid)
		})
	}
}

func TestANameIsTakenInEveryCaseAndNormalForm(t *testing.T) {
	f := newFixture(t)
	f.mustRegister("Émile-Straße")
	for _, typed := range []string{"émile-straße", "E\u0301MILE-STRASSE", "Éｍｉｌｅ-Straße"} {
		_, err := f.register(credentials(typed))
		wantCause(t, err, protocol.CauseNameTaken)
	}
	if grant, err := f.Login(t.Context(), credentials("E\u0301MILE-STRASSE")); err != nil || grant.Account.Name != "Émile-Straße" {
		t.Errorf("logged in as %q, %v", grant.Account.Name, err)
	}
}
