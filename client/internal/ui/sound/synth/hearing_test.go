package synth

import (
	"encoding/binary"
	"math"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestEffectsAreShortAudibleAndFreeOfClicks(t *testing.T) {
	heard := map[string]bool{}
	for effect := range Effects {
		pcm := Render(effect)
		sample := func(i int) float64 {
			return math.Abs(float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))) / math.MaxInt16
		}
		count, peak := len(pcm)/2, 0.0
		for i := range count {
			peak = max(peak, sample(i))
		}
		if peak < 0.05 || peak > 0.9 || count > 1.5*SampleRate || sample(0)+sample(count-3) > 0.01 || heard[string(pcm)] {
			t.Errorf("effect %d: peak %.2f, %d samples, ends %.3f and %.3f, repeated %v", effect, peak, count, sample(0), sample(count-3), heard[string(pcm)])
		}
		heard[string(pcm)] = true
	}
}

func player() *replica.Snapshot {
	s := &replica.Snapshot{}
	s.You.ID = 1
	return s
}

func TestDistantDeedsAreQuieter(t *testing.T) {
	loudness := func(source protocol.ID, distance float64) float64 {
		h := replica.Happening{Happening: protocol.Happening{Deed: protocol.DeedHit, Source: source, Target: 9, Crit: true}}
		h.To.ID, h.To.Pos.X = 9, distance
		return new(Ear).Hear(replica.News{Happenings: []replica.Happening{h, h}}, player())[Crit]
	}
	if own, near, far := loudness(1, 20), loudness(2, 3), loudness(2, 20); own != 1 || near <= 0 || near >= own || far != 0 {
		t.Errorf("own %v, near %v, far %v; want full, less and silent", own, near, far)
	}
}

func TestTakingOffAndTamingSoundOnce(t *testing.T) {
	var ear Ear
	s := player()
	ear.Hear(replica.News{}, s)
	s.You.Altitude, s.Channel.Total = 0.2, 2*time.Second
	if got := ear.Hear(replica.News{}, s); got[TakeOff] != 1 || got[TameStart] != 1 {
		t.Errorf("on the first frame: %v", got)
	}
	testutil.Equal(t, ear.Hear(replica.News{}, s), [Effects]float64{}, "on the second frame")
}

func TestGainsAndQuestsAreHeardButNotWhatThePlayerArrivesWith(t *testing.T) {
	var ear Ear
	s := player()
	s.Status.Gold, s.Bag, s.Quests.Done = 5, []protocol.Stack{{Count: 2}}, []content.QuestID{"old"}
	testutil.Equal(t, ear.Hear(replica.News{}, s), [Effects]float64{}, "on arrival")
	s.Status.Gold, s.Bag[0].Count, s.Quests.Active = 9, 3, []protocol.QuestProgress{{Quest: "new"}}
	if got, want := ear.Hear(replica.News{}, s), ([Effects]float64{Coins: 1, Loot: 1, QuestStarted: 1}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachNewInvitationChimesOnce(t *testing.T) {
	var ear Ear
	s := &replica.Snapshot{You: replica.Entity{Appear: protocol.Appear{ID: 1}}}
	for i, from := range []string{"Wren", "Juniper"} {
		s.Invitations = append(s.Invitations, replica.Invitation{Activity: "party", From: from})
		if first, again := ear.Hear(replica.News{}, s)[Invited], ear.Hear(replica.News{}, s)[Invited]; first == 0 || again != 0 {
			t.Errorf("invitation %d is heard at %g, and then at %g", i, first, again)
		}
	}
}

func TestAWarningSoundsOnceAndSoDoesItsBlow(t *testing.T) {
	var ear Ear
	s := player()
	s.Warnings = []game.Warning{{Starts: 10, Ends: 50}, {Starts: 10, Ends: 50}}
	testutil.Equal(t, ear.Hear(replica.News{}, s), [Effects]float64{Warn: 1}, "as it begins")
	testutil.Equal(t, ear.Hear(replica.News{}, s), [Effects]float64{}, "as it fills")
	s.Warnings[0].Struck = 56
	testutil.Equal(t, ear.Hear(replica.News{}, s), [Effects]float64{Slam: 1}, "as it strikes")
	testutil.Equal(t, ear.Hear(replica.News{}, s), [Effects]float64{}, "afterwards")
}

func TestEachEffectHasItsID(t *testing.T) {
	testutil.Equal(t, len(content.SoundIDs()), int(Effects))
	for effect, id := range map[Effect]content.SoundID{Hit: "hit", Level: "level_up", Tamed: "tamed", Coins: "coins", Warn: "warning", Click: "click", Invited: "invited"} {
		testutil.Equal(t, effect.ID(), id)
	}
}
