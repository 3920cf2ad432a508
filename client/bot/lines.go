package bot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLineBytes = 1 << 20

// scanScript splits a script at LF, CRLF or CR.
func scanScript(script io.Reader) *bufio.Scanner {
	// Notepad and PowerShell write a byte order mark, and sometimes UTF-16.
	scanner := bufio.NewScanner(transform.NewReader(script, encodings.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, maxLineBytes)
	// A CR ends its line at once: on a pipe, the byte after it may be long in coming.
	afterCR := false
	scanner.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		rest := data[start:]
		if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
			afterCR = rest[end] == '\r'
			return start + end + 1, rest[:end], nil
		}
		if atEOF && len(rest) > 0 {
			return len(data), rest, nil
		}
		return 0, nil, nil
	})
	return scanner
}

// verb is what a line of a script does.
type verb string

const (
	verbWait   verb = "wait"
	verbWalk   verb = "walk"
	verbFly    verb = "fly"
	verbExpect verb = "expect"
	verbState  verb = "state"
	// verbSay is that of a line with none. Its text is empty for a blank line.
	verbSay verb = ""
)

// parseLine returns a line's verb, and the text that it works on. It refuses
// what would be said in chat although it was meant as a check.
func parseLine(line string) (_ verb, text string, _ error) {
	if strings.ContainsRune(line, 0) {
		return "", "", errors.New("it holds a NUL byte; save the script as UTF-8, or as UTF-16 with a byte order mark")
	}
	// Joined files leave a byte order mark here, and text copied from a page a zero-width space.
	line = strings.TrimSpace(strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }))
	if line == "" {
		return verbSay, "", nil
	}
	word := strings.Fields(line)[0]
	v, text := verb(strings.ToLower(word)), strings.TrimSpace(line[len(word):])
	// "Wait for me" and "State your name" are chat, and "Wait 2" and "State" are not.
	lowerCase := string(v) == word
	switch {
	case v == verbExpect,
		v == verbState && (lowerCase || text == ""),
		slices.Contains([]verb{verbWait, verbWalk, verbFly}, v) && (lowerCase || strings.IndexAny(text, "0123456789.+-") == 0):
		return v, text, nil
	case isGarbledExpect(string(v)):
		return "", "", fmt.Errorf("write %q, or put /say before a line that is meant for chat", "expect TEXT")
	}
	return verbSay, line, nil
}

// isGarbledExpect reports a word such as /expect, expect:, expect("text"), or expect after a terminal's colour code.
func isGarbledExpect(word string) bool {
	if strings.HasPrefix(word, "\x1b") {
		return strings.Contains(word, string(verbExpect))
	}
	rest, ok := strings.CutPrefix(strings.TrimPrefix(word, "/"), string(verbExpect))
	return ok && (rest == "" || strings.IndexAny(rest, `:=("'`) == 0)
}
