package hud

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestCapitalisingKeepsAnyFirstLetterWhole(t *testing.T) {
	for word, want := range map[string]string{"": "", "élan": "Élan", "山羊": "山羊"} {
		testutil.Equal(t, phrase.Capitalised(word), want)
	}
}
