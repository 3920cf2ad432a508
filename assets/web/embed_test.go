package web_test

import (
	"bytes"
	"io/fs"
	"testing"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/assets/web"
)

func TestThePageShowsTheSameLogoAsTheGame(t *testing.T) {
	page, err := fs.ReadFile(web.Files(), "logo.svg")
	if err != nil {
		t.Fatal(err)
	}
	game, err := fs.ReadFile(ui.FS, "logo.svg")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(page, game) {
		t.Error("the logos differ: copy assets/ui/logo.svg to assets/web/static/")
	}
}
