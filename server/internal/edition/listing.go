package edition

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// Mark is the file that holds a Listing. In a data folder that is of the edition
// at its last pull or push; in an edition, of the last push from anywhere.
const Mark = "edition.sums"

// Listing holds the SHA-256 of files, by name.
type Listing map[string][sha256.Size]byte

// Changed lists in order the files that differ, or that only one has.
func (l Listing) Changed(other Listing) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(l)), maps.Keys(other))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return l[name] == other[name] })
}

// Ahead lists the files that have changed since base, and that other does not have as they are now.
func (l Listing) Ahead(base, other Listing) []string {
	return slices.DeleteFunc(l.Changed(base), func(name string) bool { return l[name] == other[name] })
}

// Encode writes a line for each file. Quoting keeps any name whole.
func (l Listing) Encode() []byte {
	text := []byte{}
	for _, name := range slices.Sorted(maps.Keys(l)) {
		text = fmt.Appendf(text, "%x %q\n", l[name], name)
	}
	return text
}

// ParseListing reads what Encode wrote.
func ParseListing(text []byte) (Listing, error) {
	l := Listing{}
	for line := range bytes.Lines(text) {
		var sum []byte
		var name string
		if _, err := fmt.Sscanf(string(line), "%x %q", &sum, &name); err != nil || len(sum) != sha256.Size {
			return nil, fmt.Errorf("%.100q is not a hash and a name", line)
		}
		l[name] = [sha256.Size]byte(sum)
	}
	return l, nil
}
