package builder

import (
	"encoding/base64"

	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
)

const thingKind = "things"

// A thing's second picture is uploaded in usedField, and travels in keptUsedField as base64.
const usedField, keptUsedField = "_used", "_keptUsed"

func (d *definition) usedStem() string { return d.pictureStem + ".used" }

// findUsedPicture notes the files of a thing's second picture.
func (d *definition) findUsedPicture(v *visit) {
	for _, ext := range pictureExtensions {
		d.stamps[d.usedStem()+ext] = v.view.Stamp(d.usedStem() + ext)
	}
	if path := v.view.Find(d.usedStem() + ".svg"); v.overridden(path) {
		d.ownUsed, d.stamps[path] = path, v.view.Stamp(path)
	}
}

// KeptUsed carries an upload through a page that was refused.
func (e *editor) KeptUsed() string { return e.Posted.Get(keptUsedField) }

// HasOwnUsed reports whether there is an uploaded second picture to remove.
func (e *editor) HasOwnUsed() bool { return e.ownUsed != "" }

// UsedPicture is the saved second picture. Its File is empty if there is none.
func (e *editor) UsedPicture() portrait {
	if thing := e.visit.view.Catalog.Things[content.ThingID(e.ID)]; thing != nil {
		return portrait{File: thing.Art.Used}
	}
	return portrait{}
}

// editUsedPicture stores or removes a thing's second picture.
func (e *editor) editUsedPicture(do action) ([]workshop.Change, error) {
	picture, err := base64.StdEncoding.DecodeString(e.KeptUsed())
	switch {
	case do == doRemoveUsed:
		return e.replacePicture(e.usedStem(), e.ownUsed, nil), nil
	case err != nil:
		return nil, err
	case len(picture) > 0:
		return e.replacePicture(e.usedStem(), e.ownUsed, picture), nil
	}
	return nil, nil
}
