// Package phrase words numbers and ids for the player.
package phrase

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Percent returns a share as a percentage, with a decimal only if it needs one.
func Percent(share float64) string {
	return strconv.FormatFloat(math.Round(share*1000)/10, 'f', -1, 64) + "%"
}

// Countdown returns seconds as a clock shows them.
func Countdown(seconds int32) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// Capitalised returns an id such as a stance as a word for the player.
func Capitalised[T ~string](word T) string {
	_, first := utf8.DecodeRuneInString(string(word))
	return strings.ToUpper(string(word[:first])) + string(word[first:])
}
