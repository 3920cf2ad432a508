package window

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func newBench(t *testing.T, open ...keymap.Action) *desktest.Bench {
	return desktest.New(t, NewDesk(), open...)
}
