package load

import (
	"regexp"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestKindsDescribeEveryKeyOfTheReference(t *testing.T) {
	kinds := Kinds()
	testutil.Equal(t, len(kinds), len(documented))
	for _, kind := range kinds {
		var keys []string
		var walk func(f Field, prefix string)
		walk = func(f Field, prefix string) {
			for _, inner := range f.Fields {
				keys = append(keys, prefix+inner.Key)
				if walk(inner, prefix+inner.Key+"."); inner.Item != nil {
					walk(*inner.Item, prefix+inner.Key+"[].")
				}
			}
		}
		walk(kind.Root, "")
		for _, row := range regexp.MustCompile("(?m)^\\| `(.*?)`").FindAllStringSubmatch(rows(documented[kind.Name], ""), -1) {
			if !slices.Contains(keys, row[1]) {
				t.Errorf("%s lacks %s", kind.Name, row[1])
			}
		}
	}
}

func TestAProblemKnowsItsKey(t *testing.T) {
	file := []byte("# Goats\nrespawn: no\nrules:\n  - {mob: goat, count: 2}\n  - mob: cat\n    room: den\n")
	for want, at := range map[string]Problem{
		"": {Line: 1, Column: 1}, "respawn": {Line: 2, Column: 10}, "rules": {Line: 3, Column: 1},
		"rules[0].count": {Line: 4, Column: 24}, "rules[1].room": {Line: 6, Column: 5},
	} {
		testutil.Equal(t, at.Key(file), want, at.Line, at.Column)
	}
}
