package app_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/shared/protocol"
)

type manifest struct {
	Name, Scope string
	StartURL    string `json:"start_url"`
	Icons       []struct{ Src, Sizes, Purpose string }
}

func (s *server) manifest() (m manifest) {
	s.t.Helper()
	got := s.get("manifest.webmanifest", "identity")
	wantText(s.t, got.header.Get("Cache-Control"), "no-cache")
	must(s.t, json.Unmarshal([]byte(got.body), &m))
	return m
}

func (s *server) icon(path string) image.Image {
	s.t.Helper()
	icon, err := png.Decode(bytes.NewReader([]byte(s.get(path, "identity").body)))
	must(s.t, err)
	return icon
}

func TestTheHomeScreenHasTheHostsNameAndIconAndFollowsThem(t *testing.T) {
	t.Parallel()
	s := start(t)
	before := s.manifest()
	if before.Name != "Ash & <Co>" || before.StartURL != "./" || before.Scope != "./" {
		t.Errorf("the manifest is %+v", before)
	}
	if _, _, _, alpha := s.icon(before.Icons[0].Src).At(96, 96).RGBA(); alpha == 0 {
		t.Error("the game's own icon is empty")
	}

	ada := s.joinAsAdmin("Ada")
	testutil.WriteFile(t, filepath.Join(s.config.Data, "resources", "ui", "icon.svg"),
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="#ff0000"/></svg>`)
	testutil.WriteFile(t, filepath.Join(s.config.Data, "resources", "world.yaml"), strings.Replace(overrides["world.yaml"], "Ash & <Co>", "Ashfall", 1))
	ada.say("/reload")
	after := s.manifest()
	for after.Name != "Ashfall" || after.Icons[0].Src == before.Icons[0].Src {
		await[*protocol.Content](ada)
		after = s.manifest()
	}

	red, sources := color.RGBA{R: 255, A: 255}, map[string]string{"apple": "icons/apple.png"}
	for _, listed := range after.Icons {
		size := s.icon(listed.Src).Bounds().Size()
		testutil.Equal(t, fmt.Sprintf("%dx%d", size.X, size.Y), listed.Sizes)
		sources[listed.Purpose] = listed.Src
	}
	testutil.Equal(t, color.RGBAModel.Convert(s.icon(sources["any"]).At(1, 1)), color.Color(red))
	for purpose, safe := range map[string]float64{"maskable": 0.4, "apple": 0.5} {
		icon, reach := s.icon(sources[purpose]), 0.0
		side := icon.Bounds().Dx()
		for i := range side * side {
			switch c := color.RGBAModel.Convert(icon.At(i%side, i/side)).(color.RGBA); {
			case c.A < 255:
				t.Fatalf("the %s icon is not opaque", purpose)
			case c == red:
				reach = max(reach, math.Hypot(float64(i%side-side/2), float64(i/side-side/2))/float64(side))
			}
		}
		if reach > safe || reach < 0.9*safe {
			t.Errorf("the %s icon's picture reaches %.3f of its side from the middle, and should nearly reach %v", purpose, reach, safe)
		}
	}
	testutil.Equal(t, s.get("icons/7.png", "identity").status, http.StatusNotFound)
}

func TestTheWorkerLiesBesideThePageAndIsNeverStale(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.Web = fstest.MapFS{"worker.js": {Data: []byte("work()")}} })
	got := s.get("worker.js", "identity")
	testutil.Equal(t, got.body, "work()")
	wantText(t, got.header.Get("Cache-Control"), "no-cache")
	wantText(t, got.header.Get("Content-Type"), "text/javascript")
}
