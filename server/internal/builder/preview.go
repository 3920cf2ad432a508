package builder

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/wildbond/wildbond/internal/svg"
	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/server/internal/builder/form"
)

// preview is a picture as players would get it, with what its author should know.
type preview struct {
	// data is nil for a picture that is refused.
	data []byte
	// Source is data as a URL.
	Source string
	Notes  []form.Note
}

// asPlayersGet leaves a PNG as it is.
func asPlayersGet(file []byte) (p preview) {
	if pictureExtension(file) == ".png" {
		return preview{data: file}
	}
	resolved, warnings, err := svg.Resolve(file)
	if problem, refused := errors.AsType[*svg.Problem](err); refused {
		p.Notes = append(p.Notes, form.Note{Tone: form.Error, Text: cmp.Or(foreignFormat(file), problem.Message)})
	}
	for _, warning := range warnings {
		p.Notes = append(p.Notes, form.Note{Tone: form.Warning, Text: warning.Message})
	}
	p.data = resolved
	return p
}

// forBrowsers gives a plain SVG its namespace, which the game can do without and a browser cannot.
func forBrowsers(data []byte) []byte {
	if pictureExtension(data) == ".png" || bytes.Contains(data, []byte(`xmlns="`)) {
		return data
	}
	return bytes.Replace(data, []byte("<svg"), []byte(`<svg xmlns="`+plain.Namespace+`"`), 1)
}

// tryPicture answers with the preview of the file that is posted, and saves nothing.
func (v *visit) tryPicture() {
	v.allowLongPost()
	file, err := io.ReadAll(http.MaxBytesReader(v.w, v.r.Body, maxPictureBytes))
	if err != nil {
		http.Error(v.w, fmt.Sprintf("The picture could not be read; it can be %d MiB at most.", maxPictureBytes>>20), http.StatusBadRequest)
		return
	}
	p := asPlayersGet(file)
	if p.data != nil {
		p.Source = "data:" + mediaTypes[pictureExtension(p.data)] + ";base64," + base64.StdEncoding.EncodeToString(forBrowsers(p.data))
	}
	answer, _ := json.Marshal(p) // it holds only text
	v.send("application/json", answer)
}
