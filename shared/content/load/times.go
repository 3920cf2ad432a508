package load

import (
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no time zones of their own

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/words"
)

func (l *loading) defineTimes() {
	defineText(l, func(text string) (content.TimeOfDay, error) {
		minutes, ok := words.TimeOfDay(text)
		if !ok {
			return 0, fmt.Errorf("expected a time from 00:00 to 24:00, such as 18:30, but found %s", yamlfile.Quote(text))
		}
		return content.TimeOfDay(minutes), nil
	})
	defineText(l, parseTimeZone)
	defineText(l, parseDate)
	describeAs[content.Days](l, Field{Shape: ShapeWords})
	yamlfile.DefineAnyShape(&l.binder, readDays)
	defineChoice(l, content.Repeats())
	defineID[content.OccasionID](l, defs.Events, "event")
}

func defineText[T any](l *loading, parse func(text string) (T, error)) {
	describeAs[T](l, Field{Shape: ShapeText})
	yamlfile.Define(&l.binder, func(n *yamlfile.Node) (T, error) { return parse(strings.TrimSpace(n.Text)) })
}

func parseTimeZone(name string) (content.TimeZone, error) {
	if name == "" {
		return content.TimeZone{}, nil
	}
	// Local would differ from node to node.
	place, err := time.LoadLocation(name)
	if err != nil || name == "Local" {
		return content.TimeZone{}, fmt.Errorf("unknown time zone %s; write one such as UTC, Europe/Paris or America/New_York", yamlfile.Quote(name))
	}
	return content.TimeZone{Location: place}, nil
}

func parseDate(text string) (content.Date, error) {
	if text == "" {
		return content.Date{}, nil
	}
	date, rest := text[:min(len(text), len(time.DateOnly))], text[min(len(text), len(time.DateOnly)):]
	joined := date + strings.ToUpper(strings.ReplaceAll(strings.TrimLeft(rest, "Tt"), " ", ""))
	for _, clock := range []string{"", "15:04", "15:04:05"} {
		for _, offset := range []string{"", "Z07:00", "Z0700", "Z07"} {
			if t, err := time.Parse(time.DateOnly+clock+offset, joined); err == nil && t.Year() >= 1970 {
				return content.Date{Time: t, Floating: offset == ""}, nil
			}
		}
	}
	return content.Date{}, fmt.Errorf("expected a date such as 2027-09-01, 2027-09-01 18:00 or 2027-09-01T18:00:00+02:00, but found %s", yamlfile.Quote(text))
}

var dayGroups = map[string]content.Days{"day": 0b1111111, "weekend": 0b1000001, "weekday": 0b0111110}

func readDays(n *yamlfile.Node) (days content.Days, problems []yamlfile.Problem) {
	written, problems := readWords(n)
	for word := range strings.FieldsSeq(strings.ReplaceAll(string(written), ",", " ")) {
		name, err := yamlfile.ParseChoice(strings.TrimSuffix(strings.ToLower(word), "s"), append([]string{"day", "weekend", "weekday"}, defs.Weekdays...))
		if i := slices.Index(defs.Weekdays, name); err != nil {
			return 0, []yamlfile.Problem{{At: n.At, Message: err.Error()}}
		} else if i >= 0 {
			days |= 1 << i
		}
		days |= dayGroups[name]
	}
	return days, problems
}
