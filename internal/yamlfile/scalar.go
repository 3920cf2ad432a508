package yamlfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
)

var (
	decimal = regexp.MustCompile(`^[-+]?(\d+(_\d+)*\.?\d*|\.\d+)([eE][-+]?\d+)?$`)
	// thousands matches what is a whole number in one country and a fraction in another.
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([.,]\d{3})+$`)
)

// ParseNumber reads a finite decimal number. It takes a decimal comma, unless
// that could be a thousands separator.
func ParseNumber(text string) (float64, error) {
	if text == "" {
		return 0, errors.New("there is no value; write a number, or remove the key")
	}
	if strings.Contains(text, ",") && thousands.MatchString(text) {
		return 0, ambiguous(text)
	}
	plain := strings.Replace(text, ",", ".", 1)
	if !onlyDigits(plain) && !decimal.MatchString(plain) {
		return 0, fmt.Errorf("%s is not a number", Quote(text))
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(plain, "_", ""), 64)
	if err != nil {
		return 0, fmt.Errorf("%s is too large", Quote(text))
	}
	if number == 0 {
		return 0, nil // never -0
	}
	return number, nil
}

// onlyDigits spares most numbers the patterns, which are slow.
func onlyDigits(text string) bool { return strings.TrimLeft(text, "0123456789") == "" }

func ambiguous(text string) error {
	return fmt.Errorf("%s can be read in two ways; write numbers with no thousands separator, and a point before any fraction", Quote(text))
}

// ParseWhole reads a whole number that fits in 32 bits.
func ParseWhole(text string) (float64, error) {
	if !onlyDigits(text) && thousands.MatchString(text) {
		return 0, ambiguous(text)
	}
	number, err := ParseNumber(text)
	switch {
	case err != nil:
		return 0, err
	case number != math.Trunc(number):
		return 0, fmt.Errorf("%s is not a whole number", Quote(text))
	case math.Abs(number) > math.MaxInt32:
		return 0, fmt.Errorf("%s is too large", Quote(text))
	}
	return number, nil
}

// ParseShare reads a number from 0 to 1, or a percentage.
func ParseShare(text string) (float64, error) {
	digits, percent := strings.CutSuffix(text, "%")
	number, err := ParseNumber(strings.TrimSpace(digits))
	switch {
	case err != nil && text == "":
		return 0, err
	case err != nil:
		return 0, fmt.Errorf("%s is not a number from 0 to 1, such as 0.3 or 30%%", Quote(text))
	case number < 0 || number > 100:
		return 0, fmt.Errorf("%s is outside 0 to 1 (0%% to 100%%)", Quote(text))
	case percent:
		return hundredth(number), nil
	case number > 1:
		return 0, fmt.Errorf("%s is outside 0 to 1; did you mean %[2]s, or %[1]s%%?", formatNumber(number), formatNumber(hundredth(number)))
	}
	return number, nil
}

// hundredth moves the decimal point, so that 1.1% equals 0.011 to the last bit.
func hundredth(number float64) float64 {
	shifted, _ := strconv.ParseFloat(formatNumber(number)+"e-2", 64) // the text is always a number
	return shifted
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// ParseBool reads the usual words for true and false, in any letter case.
func ParseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	case "":
		return false, errors.New("there is no value; write true or false")
	}
	return false, fmt.Errorf("%s is neither true nor false (yes and no work too)", Quote(text))
}

// ParseChoice returns the choice that text names, whatever its letter case and
// however its words are joined.
func ParseChoice[T ~string](text string, choices []T) (T, error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		if names[i] = string(choice); suggest.Fold(names[i]) == suggest.Fold(text) {
			return choice, nil
		}
	}
	all := strings.Join(names, ", ")
	if text == "" {
		return "", fmt.Errorf("there is no value; write one of %s", all)
	}
	if near, ok := suggest.Written(text, names); ok {
		return "", fmt.Errorf("%s is not one of %s; did you mean %q?", Quote(text), all, near)
	}
	return "", fmt.Errorf("%s is not one of %s", Quote(text), all)
}
