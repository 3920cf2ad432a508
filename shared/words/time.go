package words

import (
	"strconv"
	"strings"
)

// TimeOfDay reads H:MM or HH:MM as the minutes since midnight. 24:00 is 0.
func TimeOfDay(text string) (minutes int, ok bool) {
	const day = 24 * 60
	hourText, minuteText, _ := strings.Cut(text, ":")
	hour, hourErr := strconv.ParseUint(hourText, 10, 5)
	minute, minuteErr := strconv.ParseUint(minuteText, 10, 6)
	minutes = int(60*hour + minute)
	return minutes % day, hourErr == nil && minuteErr == nil && len(minuteText) == 2 && minute < 60 && minutes <= day
}
