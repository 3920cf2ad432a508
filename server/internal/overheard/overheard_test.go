package overheard_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/overheard"
	"github.com/wildbond/wildbond/shared/game"
)

func TestABusyChannelPushesOutOnlyItsOwnLinesAndAllocatesNothing(t *testing.T) {
	var m overheard.Memory
	m.Note(&game.Line{Voice: game.VoiceWhisper, From: "Bea", Text: "psst"}, time.Time{})
	for i := range 250 {
		m.Note(&game.Line{Voice: game.VoiceWorld, From: "Cy", Text: strconv.Itoa(i)}, time.Time{})
	}
	m.Note(&game.Line{Voice: game.VoiceSay, From: "Bea", FromMob: true, Text: "baa"}, time.Time{})
	m.Note(&game.Line{Text: "You are muted."}, time.Time{})
	lines := m.Lines()
	testutil.Equal(t, len(lines), 1+overheard.Kept)
	testutil.Equal(t, []string{lines[0].Text, lines[1].Text, lines[overheard.Kept].Text}, []string{"psst", "150", "249"})

	line := &game.Line{Voice: game.VoiceWorld, From: "Cy", Text: "again"}
	testutil.Equal(t, testing.AllocsPerRun(200, func() { m.Note(line, time.Time{}) }), 0)
}
