package departed

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
)

// Documents are edited as the compact JSON that the server writes, so that one from any
// version keeps all else that it holds. A quote in a player's text is escaped, and cannot match.
var (
	breeder = regexp.MustCompile(`"breeder":"([^"\\]*)"`)
	sender  = regexp.MustCompile(`"from":"([^"\\]*)"`)
)

// Pets returns a document in which the names have bred no pet.
func (n Names) Pets(document []byte) []byte {
	for _, match := range breeder.FindAllSubmatch(document, -1) {
		if n.Has(string(match[1])) {
			document = bytes.ReplaceAll(document, match[0], []byte(`"breeder":"`+Name+`"`))
		}
	}
	return document
}

// Letter returns a letter without the names, and without its text if one of them wrote it. It holds what it held.
func (n Names) Letter(document []byte) []byte {
	document = n.Pets(document)
	if letter := readLetter(document); n.Has(letter.From) {
		if letter.Text != "" {
			letter.Text = Words
		}
		return anonymous(document, letter.Text)
	}
	return document
}

// Character returns a save without the names in its mail, its pets' lineage and its ignore list.
func (n Names) Character(document []byte) []byte {
	document = n.Pets(document)
	if slices.ContainsFunc(sender.FindAllSubmatch(document, -1), func(match [][]byte) bool { return n.Has(string(match[1])) }) {
		for _, letter := range Mail(document) {
			document = bytes.Replace(document, letter, n.Letter(letter), 1)
		}
	}
	const key = `"ignored":`
	_, rest, found := bytes.Cut(document, []byte(key))
	var ignored []string
	list := json.NewDecoder(bytes.NewReader(rest))
	if !found || list.Decode(&ignored) != nil || !slices.ContainsFunc(ignored, n.Has) {
		return document
	}
	kept, _ := json.Marshal(slices.DeleteFunc(ignored, n.Has)) // text always can be
	return slices.Concat(document[:len(document)-len(rest)], kept, rest[list.InputOffset():])
}

// Mail returns the letters in a save. A damaged one has none.
func Mail(character []byte) []json.RawMessage {
	var save struct{ Mail []json.RawMessage }
	_ = json.Unmarshal(character, &save)
	return save.Mail
}

// Parcel is a player's letter that holds gold, an item or a pet, on its way back to them.
type Parcel struct {
	// Sender is the name under which it was sent, and Pet is the id of the pet that it holds, if any.
	ID, Sender, Pet string
	Document        []byte
}

// Return turns a letter to a deleted player round. It reports false for one that holds nothing of another player's.
func Return(document []byte) (Parcel, bool) {
	letter := readLetter(document)
	if letter.From == "" || letter.From == Name || letter.Gold == 0 && letter.Holds.Count == 0 {
		return Parcel{}, false
	}
	return Parcel{letter.ID, letter.From, letter.Holds.Pet.ID, anonymous(document, Returned)}, true
}

type letter struct {
	ID, From, Text string
	Gold           int64
	Holds          struct {
		Count int
		Pet   struct{ ID string }
	}
}

// readLetter returns the zero letter for a damaged one.
func readLetter(document []byte) (l letter) {
	if json.Unmarshal(document, &l) != nil {
		return letter{}
	}
	return l
}

// anonymous returns a letter that readLetter has read as one from Name, with another text.
func anonymous(document []byte, text string) []byte {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(document, &fields) // it has been read before
	for key, value := range map[string]string{"from": Name, "subject": Subject, "text": text} {
		fields[key], _ = json.Marshal(value) // text always can be
	}
	document, _ = json.Marshal(fields) // each is JSON already
	return document
}
