package suggest_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/suggest"
)

func TestAWrittenWordGetsACloseNameWhateverTheirOrder(t *testing.T) {
	for word, want := range map[string]string{"cot": "cat", "Polar Bear": "polar_bear", "bear": "polar_bear", "zebra": "", "x": ""} {
		for _, names := range [][]string{{"cat", "cut", "polar_bear"}, {"polar_bear", "cut", "cat"}} {
			if got, found := suggest.Written(word, names); got != want || found != (want != "") {
				t.Errorf("Written(%q, %v) = %q, %v, want %q", word, names, got, found, want)
			}
		}
	}
}

func TestATypedWordGetsTheFirstNameThatItIsASlipFor(t *testing.T) {
	names := []string{"cut", "cat", "polar_bear"}
	for word, want := range map[string]string{"COT": "cut", "plr_ber": "polar_bear", "plr_br": "", "bear": "", "cow": "", "": ""} {
		if got, found := suggest.Typed(word, names); got != want || found != (want != "") {
			t.Errorf("Typed(%q) = %q, %v, want %q", word, got, found, want)
		}
	}
}
