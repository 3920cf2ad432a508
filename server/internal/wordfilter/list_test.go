package wordfilter_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/wordfilter"
)

func parse(t testing.TB, text string) *wordfilter.List {
	t.Helper()
	list, err := wordfilter.Parse(text)
	testutil.Must(t, err)
	return list
}

func TestListedWordsAreMaskedInEveryFormAndInnocentOnesPass(t *testing.T) {
	list := parse(t, "rat\r\n\n RAT \nblast*\n*weed\n*ばか*\nsour milk\nScheiße\nдурак\nकल")
	testutil.Equal(t, list.Len(), 8)
	for typed, want := range map[string]string{
		"rat": "***", "a RAT, a rat's tail": "a ***, a ***'s tail", "Rát ra\u0301t\u0301 ｒａｔ r\u200bat 𝐫𝐚𝐭": "*** *** *** *** ***",
		"blasted sandblast": "*****ed sandblast", "ragweed weeds": "rag**** weeds", "おまえはばかだ はか": "おまえは**だ はか",
		"Sour,  milk!": "****,  ****!", "SCHEISSE": "********", "ДУРАК": "*****", "rat\xff": "***\xff",
		"pirate rats brat sour cream काल": "pirate rats brat sour cream काल", "": "",
	} {
		testutil.Equal(t, list.Mask(typed), want)
	}
}

func TestNamesAreReadAsWordsRunTogether(t *testing.T) {
	list := parse(t, "rat\nsour milk")
	for name, want := range map[string]bool{
		"Rat": true, "rAt": true, "BigRat": true, "rat99": true, "x_rat_x": true, "SourMilk": true, "Pirate": false, "Ratchet": false,
	} {
		testutil.Equal(t, list.Forbids(name), want, name)
	}
}

func numbered(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "*%c%cq%d*\n", 'a'+i%26, 'a'+i/26%26, i)
	}
	return text.String()
}

func TestAnEntryThatCouldNotWorkIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"rat\nr*t": `Line 2, "r*t", can have a * only`, "a$$": "only letters", "rat, cat": "only letters", "*": "no letter", "--": "no letter",
		strings.Repeat("a", 61): "too long", numbered(wordfilter.MaxEntries + 1): "at most 10000",
	} {
		_, err := wordfilter.Parse(text)
		testutil.ErrorContains(t, err, want)
	}
}

func BenchmarkMaskingWithTheLongestList(b *testing.B) {
	list := parse(b, numbered(wordfilter.MaxEntries))
	for b.Loop() {
		list.Mask("Does anybody want to trade a shimmering goat for two foxes and a café?")
	}
}
