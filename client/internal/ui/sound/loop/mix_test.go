package loop

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

func TestAmbienceFollowsTheNightBesideTheMusic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		playing := func(id content.MusicID) content.Loops {
			return content.Loops{Tunes: map[content.MusicID]content.Tune{id: {File: content.Hash(id)}}, Maps: map[content.MapID]content.MusicID{"field": id}}
		}
		s := &replica.Snapshot{}
		s.Catalog, s.Map, s.You.ID = &content.Public{}, &content.Map{ID: "field"}, 1
		s.Catalog.Audio = content.Audio{Loops: playing("waltz"), Day: playing("birds"), Night: playing("owls")}
		device := newStage()
		mix := NewMix(device.Channel)
		hear := func(s *replica.Snapshot, ambience float64, seconds int) string {
			for range seconds * 10 {
				mix.Play(s, 1, ambience, time.Now())
				time.Sleep(100 * time.Millisecond)
				synctest.Wait()
			}
			return fmt.Sprint(mix.Sounding())
		}
		hear(nil, 1, 5)
		hear(s, 1, 2)
		testutil.Equal(t, len(device.events), 0, "fetches as play begins")
		testutil.Equal(t, hear(s, 0, 5), "[waltz] []")
		testutil.Equal(t, device.events, []string{"fetch waltz", "waltz to 1"})
		testutil.Equal(t, hear(s, 1, 1), "[waltz] [birds]")
		s.Daytime.Night = true
		testutil.Equal(t, hear(s, 1, 1), "[waltz] [birds owls]")
		testutil.Equal(t, hear(&replica.Snapshot{}, 1, 5), "[waltz] [owls]", "between two maps")
		testutil.Equal(t, hear(nil, 1, 5), "[] []")
	})
}
