package builder

import (
	"encoding/base64"
	"encoding/json"
	"errors"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
)

// Aseprite's JSON is uploaded in framesField, and travels in keptFramesField as base64.
const framesField, keptFramesField = "_frames", "_keptFrames"

// ArtKey is the name of the group that says how a mob or a class looks, or "" for another kind.
func (k *kind) ArtKey() string {
	switch {
	case k.class != "":
		return classKey(k.class) + ".art"
	case k.Name == mobKind:
		return "art"
	}
	return ""
}

func (d *definition) framesPath() string { return d.pictureStem + ".json" }

// KeptFrames carries an upload through a page that was refused.
func (e *editor) KeptFrames() string { return e.Posted.Get(keptFramesField) }

// HasOwnFrames reports whether a JSON lies beside the picture.
func (e *editor) HasOwnFrames() bool { return e.ownFrames }

// Animation is the JSON of the saved sheet as players get it, or "".
func (e *editor) Animation() (string, error) {
	a := e.Picture().Animation
	if a == nil {
		return "", nil
	}
	text, err := json.Marshal(a)
	return string(text), err
}

// editSheet stores an uploaded JSON, and keeps the keys under art.sheet in step with the files.
func (e *editor) editSheet(do action) (changes []workshop.Change, err error) {
	sheet := e.Form.Find(e.Kind.ArtKey() + ".sheet")
	if sheet == nil {
		return nil, nil
	}
	frames, err := base64.StdEncoding.DecodeString(e.KeptFrames())
	if err != nil {
		return nil, err
	}
	layout := sheet.Find(sheet.Name + ".layout")
	if do == doRemovePicture {
		// The keys describe the picture that goes.
		*sheet, frames = *e.bundledForm().Find(sheet.Name), nil
	} else if len(frames) > 0 && layout.Text == "" {
		layout.Text = string(content.SheetAseprite)
	}
	switch aseprite := layout.Text == string(content.SheetAseprite); {
	case len(frames) > 0 && !aseprite:
		layout.Note(form.Error, "choose Aseprite to use the JSON")
		e.Posted.Del(keptFramesField)
		return nil, errors.New("only the layout Aseprite reads a JSON, so the upload was dropped")
	case len(frames) > 0:
		changes = append(changes, e.change(e.framesPath(), frames))
	case do == doRemovePicture && e.ownFrames:
		changes = append(changes, e.change(e.framesPath(), nil))
	}
	return changes, nil
}
