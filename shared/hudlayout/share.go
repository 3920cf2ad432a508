package hudlayout

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// MaxImportBytes is the most text that Import looks at. It leaves room for the
// longest share string and what a chat program puts around it.
const MaxImportBytes = 4 * MaxBytes

// A share string is "WB1:" and a number in base 62, which no chat program takes
// for markup. The number's bytes are a 1, the CRC-32 of the layout's YAML, and
// that YAML deflated with shareDictionary.
const (
	shareVersion = "1"
	shareBase    = 62
	shareHeader  = 1 + crc32.Size
	// shareDictionary is part of the format: changing it needs a new shareVersion.
	shareDictionary = `, scale: 0., opacity: 0., hidden: true, show: "inCombat", show: "withTarget", keepAnchor: true}
version: 1
name: "My default"
widgets:
  "actionBar": {anchor: "bottom", x: 0, y: -, width: , height: }
  "altimeter": {anchor: "right", x: -16, y: 0, width: , height: }
  "chat": {anchor: "bottomLeft", x: 16, y: -16, width: 380, height: 174}
  "menuButtons": {anchor: "bottomRight", x: -16, y: -16, width: , height: }
  "minimap": {anchor: "topRight", x: -16, y: 16, width: , height: }
  "performance": {anchor: "left", x: , y: , width: , height: }
  "pet": {anchor: "topLeft", x: 16, y: 100, width: 232, height: 204}
  "player": {anchor: "topLeft", x: 16, y: 16, width: 256, height: 76}
  "progressBar": {anchor: "bottom", x: 0, y: -136, width: 280, height: 46}
  "questTracker": {anchor: "topRight", x: -16, y: , width: 240, height: 160}
  "tamingPrompt": {anchor: "center", x: 0, y: , width: , height: }
  "target": {anchor: "top", x: 0, y: 16, width: 356, height: 76}
  "xpBar": {anchor: "bottom", x: 0, y: -4, width: 340, height: 10}
`
)

var (
	sharePattern = regexp.MustCompile(`WB([0-9]{1,4}):([0-9A-Za-z]*)`)
	// filePattern tells a layout's file, however broken, from a line of chat.
	filePattern = regexp.MustCompile(`(?m)(^|[{,])[\s"']*(version["']?\s*:\s*["']?[0-9]|widgets["']?\s*:\s*($|[{#]))`)
	errDamaged  = errors.New("this share string is cut off or mistyped; copy all of it again")
)

// ShareString returns the layout as one short line of letters and digits.
func (l Layout) ShareString() string { return pack(l.YAML()) }

func pack(doc []byte) string {
	packed := bytes.NewBuffer(binary.BigEndian.AppendUint32([]byte{1}, crc32.ChecksumIEEE(doc)))
	// The level is valid and the buffer takes everything, so none of these fails.
	w, _ := flate.NewWriterDict(packed, flate.BestCompression, []byte(shareDictionary))
	_, _ = w.Write(doc)
	_ = w.Close()
	return "WB" + shareVersion + ":" + new(big.Int).SetBytes(packed.Bytes()).Text(shareBase)
}

// Import reads a layout from YAML or from a share string, which may be broken
// by white space and have quotes or words around it. source names the text in errors.
// What it returns can be saved and exported again.
func Import(source string, text []byte) (Layout, error) {
	if len(text) > MaxImportBytes {
		return Layout{}, fmt.Errorf("%s is too long: a layout is at most %d bytes", source, MaxBytes)
	}
	layout, err := Parse(source, text)
	if err != nil {
		// The words around a share string need not be in any encoding that is known.
		decoded, problem := yamlfile.DecodeText(source, text)
		if problem != nil {
			decoded = string(text)
		}
		switch match := sharePattern.FindStringSubmatch(strings.Map(dropFiller, decoded)); {
		case filePattern.MatchString(decoded):
		case match != nil:
			layout, err = unpack(source, match[1], match[2])
		case strings.TrimSpace(decoded) == "":
			err = fmt.Errorf("%s is not a layout: it is empty", source)
		case problem == nil:
			err = fmt.Errorf("%s is not a layout, or its start is damaged: a share string starts with WB%s:", source, shareVersion) //nolint:staticcheck // the colon is part of the prefix
		}
	}
	if err == nil {
		err = layout.Validate()
	}
	if err != nil {
		return Layout{}, err
	}
	return layout, nil
}

// dropFiller removes what wrapping and quoting a long line put into it.
func dropFiller(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' {
		return -1
	}
	return r
}

func unpack(source, version, digits string) (Layout, error) {
	if version != shareVersion {
		return Layout{}, fmt.Errorf("this share string has version %s, and the game reads version %s", version, shareVersion)
	}
	// Nothing marks the string's end, and words may follow it, so each length is tried against the checksum.
	number, base := new(big.Int), big.NewInt(shareBase)
	inflater := flate.NewReader(nil)
	for i := range len(digits) {
		digit, _ := new(big.Int).SetString(digits[i:i+1], shareBase) // sharePattern lets only digits through
		if number.Mul(number, base).Add(number, digit); number.BitLen()%8 != 1 || number.BitLen() < 8*shareHeader {
			continue // its first byte is not 1, or nothing follows the header
		}
		packed := number.Bytes()
		_ = inflater.(flate.Resetter).Reset(bytes.NewReader(packed[shareHeader:]), []byte(shareDictionary)) // it never fails
		doc, err := io.ReadAll(io.LimitReader(inflater, MaxBytes+1))
		switch {
		case err == nil && crc32.ChecksumIEEE(doc) == binary.BigEndian.Uint32(packed[1:]):
			return Parse(source, doc)
		case len(doc) > MaxBytes && i == len(digits)-1:
			return Layout{}, fmt.Errorf("this share string unpacks to more than the %d bytes that a layout may have", MaxBytes)
		}
	}
	return Layout{}, errDamaged
}
