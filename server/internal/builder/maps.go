package builder

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/mapimage"
	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/builder/mapupload"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

const (
	// The longer sides of a map's pictures, in pixels.
	smallMapSide, largeMapSide = 480, 1600
	// maxDrawnBlocks is the area past which a map is shown at a pixel a tile.
	maxDrawnBlocks = 300 * 300
)

type mapsPage struct {
	Maps []*content.Map
	// Shown is nil on the list. Own is the host's file of it, if there is one, and Stamp that file's.
	Shown      *content.Map
	Own, Stamp string
	Alert      string
	Notices    []notice
}

func (v *visit) mapsPage() (page mapsPage) {
	all := v.view.Catalog.Maps
	for _, id := range slices.Sorted(maps.Keys(all)) {
		page.Maps = append(page.Maps, all[id])
	}
	if page.Shown = all[content.MapID(v.query("id"))]; page.Shown != nil {
		own := v.view.Find("maps/" + string(page.Shown.ID) + ".tmx")
		if v.overridden(own) {
			page.Own, page.Stamp = own, v.view.Stamp(own)
		}
	}
	return page
}

func (v *visit) showMaps() {
	page := v.mapsPage()
	if page.Shown == nil && v.query("id") != "" {
		v.refuse(http.StatusNotFound, "There is no such map. It may be disabled, or have errors.")
		return
	}
	v.render(http.StatusOK, "maps", "Maps", page)
}

// drawMap shows a map as players see it.
func (v *visit) drawMap() {
	m := v.view.Catalog.Maps[content.MapID(v.r.PathValue("id"))]
	if m == nil || m.Width*m.Height > maxDrawnBlocks {
		v.mapPicture()
		return
	}
	side := largeMapSide
	if v.r.URL.Query().Has("small") {
		side = smallMapSide
	}
	block := float64(min(max(side/max(m.Width, m.Height), 2), 64))
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&data, mapimage.Whole(m, v.view.Catalog.Files, gmath.Vec{X: block, Y: block})); err != nil {
		v.fail(err)
		return
	}
	v.sendPicture(data.Bytes())
}

func (v *visit) changeMaps() {
	posted, uploads, err := v.readUploads()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		v.refuseMaps(http.StatusRequestEntityTooLarge, fmt.Sprintf("An upload can be %d MiB at most.", mapupload.MaxBytes>>20))
		return
	} else if err != nil {
		v.refuseMaps(http.StatusBadRequest, fmt.Sprintf("The form could not be read: %v.", err))
		return
	}
	v.once(posted, func() {
		if name := posted.Get("remove"); name != "" && load.SameSlot(name, "maps/"+v.query("id")+".tmx") {
			v.saveMaps(deleted.at("maps"), workshop.Change{Path: name, Stamp: posted.Get("stamp")})
		} else {
			v.uploadMaps(uploads, posted.Has("replace"))
		}
	})
}

// readUploads adds each file's hash to the fields, so that a repeated post can be told from another.
func (v *visit) readUploads() (fields url.Values, uploads []mapupload.File, err error) {
	v.allowPost(mapupload.MaxBytes+maxShortFormBytes, postTime)
	parts, err := v.r.MultipartReader()
	if err != nil {
		return nil, nil, err
	}
	fields = url.Values{}
	for range maxPostFields {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a cut-off post ends in an error that only wraps it
			return fields, uploads, nil
		} else if err != nil {
			return nil, nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, nil, err
		}
		if part.FileName() != "" {
			uploads, data = append(uploads, mapupload.File{Name: part.FileName(), Data: data}), []byte(content.HashOf(data))
		}
		fields.Add(part.FormName(), string(data))
	}
	return nil, nil, errTooManyFields
}

func (v *visit) uploadMaps(uploads []mapupload.File, replace bool) {
	placed, err := mapupload.Place(uploads)
	if err != nil {
		v.refuseMaps(http.StatusUnprocessableEntity, err.Error())
		return
	}
	inUse := v.view.InUse()
	var changes []workshop.Change
	var clashes []string
	for _, f := range placed {
		old := inUse(f.Name)
		if old != nil && bytes.Equal(old, f.Data) {
			continue
		} else if old != nil {
			clashes = append(clashes, f.Name)
		}
		if twin := v.view.Find(f.Name); twin != f.Name {
			changes = append(changes, workshop.Change{Path: twin, Stamp: v.view.Stamp(twin)})
		}
		changes = append(changes, workshop.Change{Path: f.Name, Data: f.Data, Stamp: v.view.Stamp(f.Name)})
	}
	next := "maps?id=" + url.QueryEscape(strings.TrimSuffix(path.Base(placed[0].Name), path.Ext(placed[0].Name)))
	switch {
	case clashes != nil && !replace:
		v.refuseMaps(http.StatusConflict, fmt.Sprintf("The game has other files named %s, which other maps may use. Rename yours, or tick Replace.", strings.Join(clashes, ", ")))
	case changes == nil:
		pages.Redirect(v.w, unchanged.at(next))
	default:
		v.saveMaps(saved.at(next), changes...)
	}
}

func (v *visit) saveMaps(next string, changes ...workshop.Change) {
	switch problems, err := v.save("Changed the maps", changes); {
	case err == nil:
		pages.Redirect(v.w, next)
	case errors.Is(err, workshop.ErrInvalid):
		page := v.mapsPage()
		page.Alert, page.Notices = "Nothing was saved.", v.fileNotices(problems)
		v.render(http.StatusUnprocessableEntity, "maps", "Maps", page)
	case errors.Is(err, workshop.ErrConflict):
		v.refuseMaps(http.StatusConflict, err.Error())
	case errors.Is(err, workshop.ErrBadPath):
		v.refuseMaps(http.StatusBadRequest, err.Error())
	case errors.Is(err, edition.ErrUnconfirmed):
		v.refuse(http.StatusServiceUnavailable, "The database stopped answering, so this may or may not have been saved. Look again in a moment.")
	case isAway(err):
		v.refuseMaps(http.StatusServiceUnavailable, "The database is unavailable. Try again in a moment.")
	default:
		v.Log.Error("a builder's map was not saved", "error", err)
		v.refuse(http.StatusInternalServerError, "The map could not be saved: "+err.Error())
	}
}

func (v *visit) refuseMaps(status int, why string) {
	page := v.mapsPage()
	page.Alert, page.Notices = "Nothing was saved.", []notice{{Tone: form.Error, Text: why}}
	v.render(status, "maps", "Maps", page)
}
