package builder_test

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

func TestAPreviewIsWhatPlayersGetWithItsWarnings(t *testing.T) {
	const drawing = `<svg viewBox="0 0 9 9"><style>circle { fill: teal }</style><circle r="4"/><text>Hi</text></svg>`
	const warning = "the game does not draw <text>"
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	try := func(file string) (picture, notes string) {
		var answer struct {
			Source string
			Notes  []struct{ Tone, Text string }
		}
		testutil.Must(t, json.Unmarshal([]byte(b.send(http.MethodPost, "try-picture", "", strings.NewReader(file)).want(http.StatusOK).source), &answer))
		data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(answer.Source, "data:image/svg+xml;base64,"))
		testutil.Must(t, err)
		for _, note := range answer.Notes {
			notes += note.Tone + ": " + note.Text + "\n"
		}
		return string(data), notes
	}

	shown, notes := try(drawing)
	testutil.Contains(t, shown, `fill="#008080"`)
	testutil.Lacks(t, shown, "Hi")
	testutil.Contains(t, notes, "warning: "+warning)

	saved := b.get("mobs?id=wolf").press("save", "_picture", drawing).want(http.StatusOK, "Saved", warning)
	source, _ := attribute(saved.element("_preview"), "src")
	for _, address := range []string{source, "draft-picture?side=new&path=entities/wolf/wolf.svg"} {
		testutil.Equal(t, b.get(address).want(http.StatusOK).source, shown)
	}

	shown, _ = try(`<svg viewBox="0 0 64 64"><circle r="9"/></svg>`)
	testutil.Contains(t, shown, `xmlns="http://www.w3.org/2000/svg"`)
	shown, notes = try("<svg><g>")
	testutil.Equal(t, shown, "")
	testutil.Contains(t, notes, "error: this is not valid XML")
	b.send(http.MethodPost, "try-picture", "", strings.NewReader(strings.Repeat(" ", 4<<20+1))).want(http.StatusBadRequest, "4 MiB")
	s.stranger().send(http.MethodPost, "try-picture", "", strings.NewReader(drawing)).want(http.StatusUnauthorized)
}
