package web_test

import (
	"bytes"
	"io/fs"
	"testing"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/assets/web"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestThePageShowsTheSameLogoAsTheGame(t *testing.T) {
	page, err := fs.ReadFile(web.Files(), "logo.svg")
	testutil.Must(t, err)
	game, err := fs.ReadFile(ui.FS, "logo.svg")
	testutil.Must(t, err)
	if !bytes.Equal(page, game) {
		t.Error("the logos differ: copy assets/ui/logo.svg to assets/web/static/")
	}
}
