package bot

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestEveryKindOfLineEndEndsOneLine(t *testing.T) {
	const script = "lf\ncrlf\r\ncr\r\r\r\n\nlast"
	for _, end := range []string{"", "\r", "\r\n", "\n"} {
		for _, reader := range []io.Reader{strings.NewReader(script + end), iotest.OneByteReader(strings.NewReader(script + end))} {
			var lines []string
			for scanner := scanScript(reader); scanner.Scan(); {
				lines = append(lines, scanner.Text())
			}
			testutil.Equal(t, lines, []string{"lf", "crlf", "cr", "", "", "", "last"}, "ending in", end)
		}
	}
}

func TestALineThatEndsInCRIsActedOnBeforeTheNextArrives(t *testing.T) {
	scanner := scanScript(io.MultiReader(strings.NewReader("state\r"), readerFunc(func([]byte) (int, error) {
		t.Error("it waited for more")
		return 0, io.EOF
	})))
	scanner.Scan()
	testutil.Equal(t, scanner.Text(), "state")
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestVerbsAreReadInAnyCaseAndSentencesStayChat(t *testing.T) {
	for line, want := range map[string]verb{
		"Expect Gold": verbExpect, "EXPECT\tGold": verbExpect, "\uFEFFexpect Gold": verbExpect, " \u200Bexpect\u00A0Gold ": verbExpect,
		"Wait 2": verbWait, "Wait 2s": verbWait, "wait for me": verbWait, "WALK 3 4": verbWalk, "Fly .5": verbFly, "State": verbState,
		"Wait for me": verbSay, "Wait": verbSay, "Fly away": verbSay, "State your name": verbSay,
		"expected that": verbSay, "/say expect Gold": verbSay, "/wait": verbSay,
	} {
		got, text, err := parseLine(line)
		if err != nil || got != want || want == verbExpect && text != "Gold" || want == verbSay && text != line {
			t.Errorf("%+q is %q of %q (%v), want %q", line, got, text, err, want)
		}
	}
}

func TestACheckThatWouldBeSaidInChatIsRefused(t *testing.T) {
	for line, complaint := range map[string]string{
		"/expect Gold": "expect TEXT", "Expect: Gold": "expect TEXT", `expect("Gold")`: "expect TEXT",
		"\x1b[1mexpect Gold": "expect TEXT", "e\x00x\x00p\x00": "UTF-16",
	} {
		_, _, err := parseLine(line)
		testutil.ErrorContains(t, err, complaint)
	}
}
