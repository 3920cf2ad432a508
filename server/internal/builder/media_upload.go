package builder

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/internal/oggfile"
	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// mediaPostTime allows for the longest tune over a slow line.
const mediaPostTime = 10 * time.Minute

// mediaPost uploads or removes one medium.
type mediaPost struct {
	url.Values
	fileName string
	data     []byte
}

func (p mediaPost) removes() bool { return p.Get("do") == "remove" }

// badUpload says what is wrong with a post, in words for the builder.
type badUpload string

func (b badUpload) Error() string { return string(b) }

func (v *visit) readMediaPost() (p mediaPost, err error) {
	most := int64(oggfile.Tune.Bytes + maxShortFormBytes)
	v.allowPost(most, mediaPostTime)
	if err := v.r.ParseMultipartForm(most); err != nil {
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return p, badUpload(fmt.Sprintf("the file is larger than %d MiB", oggfile.Tune.Bytes>>20))
		}
		return p, badUpload(fmt.Sprintf("the form could not be read: %v", err))
	}
	p.Values = v.r.PostForm
	if file, header, missing := v.r.FormFile("file"); missing == nil {
		defer file.Close()
		p.fileName = header.Filename
		p.data, err = io.ReadAll(file)
		p.Set("file", string(content.HashOf(p.data))) // which tells a repeated post from a new one
	}
	return p, err
}

func (v *visit) takeMedia() {
	p, err := v.readMediaPost()
	if err != nil {
		v.refuseMedia(err, nil)
		return
	}
	v.once(p.Values, func() {
		var problems load.Problems
		changes, err := v.mediaChanges(p)
		if err == nil {
			problems, err = v.save("Changed the media", changes)
		}
		switch format := foreignFormat(p.data); {
		case err == nil && p.removes():
			pages.Redirect(v.w, deleted.at(mediaSlug))
		case err == nil:
			pages.Redirect(v.w, saved.at(mediaSlug))
		case errors.Is(err, workshop.ErrInvalid) && p.data != nil && format != "":
			v.refuseMedia(badUpload(format), nil)
		default:
			v.refuseMedia(err, problems)
		}
	})
}

func (v *visit) mediaChanges(p mediaPost) ([]workshop.Change, error) {
	if !p.removes() && len(p.data) == 0 {
		return nil, badUpload("no file was chosen, or it is empty")
	}
	kind, pictures := p.Get("kind"), v.brandPictures()
	if i := slices.IndexFunc(pictures, func(m medium) bool { return m.Kind == kind }); i >= 0 {
		return v.pictureChanges(pictures[i], pictures, p)
	}
	if _, isAudio := audioLimits[kind]; !isAudio {
		return nil, badUpload("the form does not say what the file is for")
	}
	change, err := v.audioChange(kind, p)
	return []workshop.Change{change}, err
}

func (v *visit) audioChange(folder string, p mediaPost) (workshop.Change, error) {
	stem := strings.TrimSuffix(strings.ToLower(p.fileName), strings.ToLower(path.Ext(p.fileName)))
	id := cmp.Or(strings.TrimSpace(p.Get("id")), strings.Trim(notInID.ReplaceAllString(stem, "_"), "_"))
	change := workshop.Change{Path: v.view.Find(folder + "/" + id + ".ogg"), Stamp: p.Get("stamp")}
	if _, err := (load.Kind{Name: folder}).Stem(id); err != nil {
		return change, badUpload(err.Error())
	}
	switch adds := change.Stamp == ""; {
	case p.removes() && !v.overridden(change.Path):
		return change, workshop.ErrConflict
	case p.removes():
		return change, nil
	case folder != soundsFolder && content.MusicID(id) == content.NoMusic:
		return change, badUpload(fmt.Sprintf("the id %q means silence; choose another", id))
	case adds && v.overridden(change.Path):
		return change, badUpload(fmt.Sprintf("the id %q is taken; replace that file, or choose another id", id))
	case adds:
		change.Stamp = v.view.Stamp(change.Path)
	}
	// The loader only warns of a broken recording, so saving would not refuse it.
	if _, err := oggfile.Check(p.data, audioLimits[folder]); err != nil {
		return change, badUpload(err.Error())
	}
	change.Data = p.data
	return change, nil
}

// pictureChanges also sets the picture's key in world.yaml, so that a broken upload is an error.
// The file that it replaces goes, if it lies in ui/ and serves no other key.
func (v *visit) pictureChanges(m medium, all []medium, p mediaPost) ([]workshop.Change, error) {
	if p.Get("stamp") != m.Stamp {
		return nil, workshop.ErrConflict
	}
	if len(p.data) > maxPictureBytes {
		return nil, badUpload(fmt.Sprintf("a picture can be %d MiB at most", maxPictureBytes>>20))
	}
	servesAnother := func(name string) bool {
		return slices.ContainsFunc(all, func(other medium) bool { return other.Kind != m.Kind && load.SameSlot(other.Own, name) })
	}
	var changes []workshop.Change
	wanted, replaced := "", []string{m.Own}
	if !p.removes() {
		wanted = "ui/" + m.Kind + pictureExtension(p.data)
		for n := 2; servesAnother(wanted); n++ {
			wanted = fmt.Sprintf("ui/%s_%d%s", m.Kind, n, pictureExtension(p.data))
		}
		changes = append(changes, workshop.Change{Path: wanted, Data: p.data, Stamp: v.view.Stamp(wanted)})
		replaced = append(replaced, v.view.Find(wanted))
	}
	for _, name := range slices.Compact(replaced) {
		if name != wanted && strings.HasPrefix(name, "ui/") && v.overridden(name) && !servesAnother(name) {
			changes = append(changes, workshop.Change{Path: name, Stamp: v.view.Stamp(name)})
		}
	}
	world, err := v.open(v.kind(worldKind), "")
	if err != nil {
		return nil, err
	}
	keys := world.form()
	keys.Find(m.Kind).Text = wanted
	more, err := world.write(keys, false)
	if err != nil {
		return nil, badUpload(err.Error())
	}
	return append(changes, more...), nil
}

func (v *visit) refuseMedia(err error, problems load.Problems) {
	v.view = v.Workshop.Working()
	page, status := v.mediaPage(), http.StatusUnprocessableEntity
	page.Alert = "Nothing was saved: " + err.Error() + "."
	switch _, bad := errors.AsType[badUpload](err); {
	case bad, errors.Is(err, workshop.ErrInvalid), errors.Is(err, workshop.ErrBadPath):
	case errors.Is(err, workshop.ErrConflict):
		status, page.Alert = http.StatusConflict, "Nothing was saved, because somebody else has changed that file. This page shows it as it is now."
	case errors.Is(err, edition.ErrUnconfirmed):
		status, page.Alert = http.StatusServiceUnavailable, "The database stopped answering, so that may or may not have been saved. Open this page again in a moment to see."
	case isAway(err):
		status, page.Alert = http.StatusServiceUnavailable, "Nothing was saved, because the database is unavailable. Try again in a moment."
	default:
		v.Log.Error("an upload could not be saved", "error", err)
		if status = http.StatusInternalServerError; errors.Is(err, workshop.ErrHalfWritten) {
			page.Alert = "The save failed halfway: " + err.Error() + "."
		}
	}
	for _, p := range problems {
		if !p.Warning {
			page.Notices = append(page.Notices, notice{Tone: form.Error, Where: placeOf(p), Text: p.Message})
		}
	}
	v.render(status, "media", mediaTitle, page)
}
