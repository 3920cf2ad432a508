package yamlfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// DecodeText returns a text file as UTF-8 with "\n" line ends. It reads UTF-8
// and UTF-16, each with or without a byte order mark. An 8-bit encoding is
// refused, because nothing in the file says which one it is.
func DecodeText(file string, data []byte) (string, *Problem) {
	text := string(data)
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return "", &Problem{Start(file), "the file is UTF-16 that stops halfway through a character; save it again as UTF-8"}
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	// DOS tools end a file with Ctrl+Z.
	text = strings.TrimSuffix(strings.TrimLeft(text, "\ufeff"), "\x1a")
	// Replace would copy a large map twice, even with nothing to replace.
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}

	if i := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }); i >= 0 {
		p := problemf(positionIn(file, text, i), "the control character %U has no place in a text file; save it as plain UTF-8 text", text[i])
		return "", &p
	}
	if utf8.ValidString(text) {
		return text, nil
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			p := problemf(positionIn(file, text, i), "the byte 0x%02X is not UTF-8: the file looks like Windows-1252 (\"ANSI\"); save it as UTF-8", text[i])
			return "", &p
		}
	}
	return text, nil
}

// utf16Order returns nil unless data is UTF-16. Without a byte order mark it
// relies on the first character being ASCII, as a key, a comment or a tag is.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

func positionIn(file, text string, offset int) Position {
	before := text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return Position{file, strings.Count(before, "\n") + 1, utf8.RuneCountInString(line) + 1}
}
