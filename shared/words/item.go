package words

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Item is what a stack can be called. The zero Item is an empty slot.
type Item struct {
	ID, Name string
	// FullName is Name with the quality and upgrades of a piece of gear.
	FullName string
}

// Called reports whether typed is the item's id, name or full name.
func (i Item) Called(typed string) bool {
	return i.ID != "" && (Names(typed, i.ID, i.Name) || strings.EqualFold(typed, i.FullName))
}

// FindItem returns the index of the first item that typed names, or -1. A bare
// name means a plain piece before a better one of the same item.
func FindItem(typed string, items []Item) int {
	if i := slices.IndexFunc(items, func(i Item) bool { return i.Called(typed) && i.FullName == i.Name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(items, func(i Item) bool { return i.Called(typed) })
}

// CutCount splits a count off the end of an item's name. With none it is 1.
// It reports false if the last word is a number too large to be one.
func CutCount(args string) (name string, count int32, ok bool) {
	i := strings.LastIndex(args, " ")
	last := args[i+1:]
	n, err := strconv.ParseInt(last, 10, 32)
	if i < 0 || errors.Is(err, strconv.ErrSyntax) || last[0] == '+' { // "+1" ends the name of upgraded gear
		return Join(args), 1, true
	}
	return Join(args[:i]), int32(n), err == nil
}
