//go:build uitest && bench

package uitest

import (
	"encoding/json"
	"os"
	"testing"
)

// TestFrameRateByNight takes turns between noon and night in one client, among the village's lamps.
func TestFrameRateByNight(t *testing.T) {
	for _, on := range []platform{desktop, browser} {
		t.Run(on.name, func(t *testing.T) {
			world := startServer(t, map[string]string{"world.yaml": "clock: {dayMinutes: 0}\n"})
			p := on.joinAsBuilder(world, "night", fullWindow)
			p.say("/goto 19 33")
			rateAt := func(hour string) float64 {
				p.say("/set time " + hour)
				p.waitForText(hour)
				perSecond, _, _ := p.frameRate()
				return perSecond
			}
			var days, nights, ratios []float64
			for range *rounds {
				day, night := rateAt("12:00"), rateAt("23:00")
				days, nights, ratios = append(days, day), append(nights, night), append(ratios, hundredths(night/day))
			}
			must(t, json.NewEncoder(os.Stdout).Encode(struct {
				Platform string    `json:"platform"`
				Day      float64   `json:"dayFps"`
				Night    float64   `json:"nightFps"`
				Ratio    float64   `json:"ratio"`
				Ratios   []float64 `json:"ratios"`
			}{on.name, median(days), median(nights), median(ratios), ratios}))
		})
	}
}
