package load_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

func event(fields string) files { return files{"events/fair.yaml": "name: Fair\n" + fields} }

func moment(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	testutil.Must(t, err)
	return parsed
}

func TestWhenAnEventIsOn(t *testing.T) {
	const paris = "timeZone: Europe/Paris\n"
	// Paris skips 02:00 to 03:00 on 28 March 2027, and has it twice on 31 October.
	for name, c := range map[string]struct{ fields, since, until string }{
		"dates with offsets":           {"starts: 2027-09-01T18:00:00+02:00\nends: 2027-09-04T00:00:00+02:00", "2027-09-01T16:00:00Z", "2027-09-03T22:00:00Z"},
		"dates by its time zone":       {paris + "starts: 2027-03-27 18:00\nends: '2027-03-29'", "2027-03-27T17:00:00Z", "2027-03-28T22:00:00Z"},
		"dates by the world's":         {"starts: 2027-03-27\nends: 2027-03-27 06:00:30", "2027-03-27T00:00:00Z", "2027-03-27T06:00:30Z"},
		"a weekend of 47 hours":        {paris + "every: weekend", "2027-03-26T23:00:00Z", "2027-03-28T22:00:00Z"},
		"a weekend of 49 hours":        {paris + "every: Weekends", "2027-10-29T22:00:00Z", "2027-10-31T23:00:00Z"},
		"an evening, past midnight":    {paris + "every: [friday, saturday]\nfrom: 22:00\nuntil: 4:00", "2027-03-27T21:00:00Z", "2027-03-28T02:00:00Z"},
		"from an hour that is skipped": {paris + "every: sunday\nfrom: '02:30'\nuntil: '05:00'", "2027-03-28T01:00:00Z", "2027-03-28T03:00:00Z"},
		"from an hour that is doubled": {paris + "every: day\nfrom: '02:30'\nuntil: '03:00'", "2027-10-31T00:30:00Z", "2027-10-31T02:00:00Z"},
		"a day with no midnight":       {"timeZone: America/Santiago\nevery: sunday", "2027-09-05T04:00:00Z", "2027-09-06T03:00:00Z"},
		"over the week's end":          {"every: sunday, monday friday saturday\nuntil: 24:00", "2027-01-01T00:00:00Z", "2027-01-05T00:00:00Z"},
		"weekly, within dates":         {"every: day\nstarts: 2027-01-01 12:00\nends: 2027-02-01", "2027-01-01T12:00:00Z", "2027-02-01T00:00:00Z"},
	} {
		t.Run(name, func(t *testing.T) {
			loaded, since, until := mustLoad(t, event(c.fields)), moment(t, c.since), moment(t, c.until)
			running := func(now time.Time) string {
				from, to, on := loaded.Occasions["fair"].Running(loaded.World.Clock, now)
				if !on {
					return "off"
				}
				return fmt.Sprint(from.UTC(), to.UTC())
			}
			testutil.Equal(t, []string{running(since.Add(-time.Second)), running(until)}, []string{"off", "off"})
			for now := since; now.Before(until); now = now.Add(30*time.Minute - time.Second) {
				testutil.Equal(t, running(now), fmt.Sprint(since, until), now)
			}
		})
	}
}

func TestAPeriodEndsAtMidnightAcrossDaylightSaving(t *testing.T) {
	clock := mustLoad(t, files{"world.yaml": "clock: {timeZone: Europe/Paris}"}).World.Clock
	sunday := moment(t, "2027-03-27T23:00:00Z")
	for _, period := range []content.Repeat{content.RepeatDaily, content.RepeatWeekly} {
		testutil.Equal(t, clock.Next(period, sunday).Sub(sunday), 23*time.Hour)
	}
	testutil.Equal(t, clock.Next(content.RepeatWeekly, sunday.Add(23*time.Hour)).Sub(sunday), (23+7*24)*time.Hour)
}

func TestMistakesAboutTimeAreExplained(t *testing.T) {
	const at = "data/events/fair.yaml:"
	loader := func(condition string) files { return files{"loaders/foxes.yaml": "condition: " + condition} }
	expectEach(t, []mistake{
		{"no time", event(""), at + "1:1", "starts and ends, or every"},
		{"backwards", event("starts: 2027-09-04\nends: 2027-09-04"), at + "3:", "after starts"},
		{"not a date", event("starts: 1/9/2027"), at + "2:", "expected a date"},
		{"no such day", event("starts: 2027-02-30"), at + "2:", "expected a date"},
		{"a day misspelt", event("every: fridy"), at + "2:", `did you mean "friday"?`},
		{"not a time", event("every: day\nfrom: 6pm"), at + "3:", "such as 18:30"},
		{"hours with no days", event("starts: 2027-09-04\nfrom: 18:00"), at + "3:", "need every"},
		{"an unknown zone", event("every: day\ntimeZone: Paris"), at + "3:", "Europe/Paris"},
		{"this machine's zone", event("every: day\ntimeZone: Local"), at + "3:", "unknown time zone"},
		{"a flickering day", files{"world.yaml": "clock: {dayMinutes: 0.001}"}, "data/world.yaml:1:", "at least 1 minute"},
		{"a loader that asks about a player", loader("isNight and level > 3"), "data/loaders/foxes.yaml:1:", "no character whose level"},
		{"an unknown event", loader(`eventActive("fair")`), "data/loaders/foxes.yaml:1:", `event "fair"`},
		{"a weekday in capitals", loader(`weekday == "Monday"`), "data/loaders/foxes.yaml:1:", "lower case"},
	})
}
