package input

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestClicksBetweenTwoFramesAllArriveWhereTheyWereMade(t *testing.T) {
	var s Source
	places := []gmath.Vec{{X: 10}, {X: 20}}
	for _, s.live.Cursor = range places {
		s.click(pressed, false)
		s.click(released, false)
	}
	s.live.Cursor = gmath.Vec{X: 99}
	for _, place := range places {
		if f := s.deal(); f.Cursor != place || f.Left != (Button{Pressed: true, Released: true}) {
			t.Errorf("got %+v at %v, want a click at %v", f.Left, f.Cursor, place)
		}
	}
	if f := s.deal(); f.Left != (Button{}) || f.Cursor.X != 99 {
		t.Errorf("after the clicks: %+v at %v", f.Left, f.Cursor)
	}
}

func TestKeysAfterASlashWaitForTheChatToOpen(t *testing.T) {
	var s Source
	s.text("/")
	s.stroke(Stroke{Chord: keymap.Chord{Key: "T"}})
	s.text("t")
	if got := s.deal().Strokes; len(got) != 1 || got[0].Text != "/" {
		t.Errorf("first frame: %+v, want the slash alone", got)
	}
	testutil.Equal(t, len(s.deal().Strokes), 2, "the key and its letter")
}
