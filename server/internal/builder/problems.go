package builder

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

// notice is a message at the top of a page. Link leads to Where, if anything does.
type notice struct {
	Tone              form.Tone
	Where, Link, Text string
}

func toneOf(p load.Problem) form.Tone {
	if p.Warning {
		return form.Warning
	}
	return form.Error
}

// inFile reports whether a problem is in the bundled file or the override at a path.
func inFile(p load.Problem, path string) bool {
	return p.File == path || strings.HasSuffix(p.File, "/"+path)
}

func (d *definition) owns(p load.Problem) bool { return inFile(p, d.Path) || p.File == d.stem+".yaml" }

func (d *definition) ownsPicture(p load.Problem) bool {
	return slices.ContainsFunc(pictureExtensions, func(ext string) bool { return inFile(p, d.stem+ext) })
}

func (v *visit) broken(d *definition) bool {
	return slices.ContainsFunc(v.view.Problems, func(p load.Problem) bool { return !p.Warning && d.owns(p) })
}

// noticeOf links a problem to the page on which it can be mended.
func (v *visit) noticeOf(p load.Problem) notice {
	ext := path.Ext(p.File)
	id := strings.TrimSuffix(path.Base(p.File), ext)
	for _, k := range slices.Backward(v.kinds) {
		if stem, err := k.Stem(id); err == nil && inFile(p, stem+ext) {
			where := k.Noun + " " + id
			if k.Single() {
				where = "world.yaml"
			}
			return notice{toneOf(p), where, k.link(id), p.Message}
		}
	}
	return notice{Tone: toneOf(p), Text: p.String()}
}

// leadingKey finds the key with which most messages begin.
var leadingKey = regexp.MustCompile(`^[\w.\[\]]*`)

// place puts each of the definition's problems beside its field, and returns the
// others. changes are those that the problems are about, if they are unsaved.
func (e *editor) place(problems load.Problems, changes []workshop.Change) (others load.Problems) {
	own := e.own
	for _, change := range changes {
		if change.Path == e.Path {
			own = change.Data
		}
	}
	for _, p := range problems {
		switch {
		case e.ownsPicture(p):
			e.PictureNotes = append(e.PictureNotes, form.Note{Tone: toneOf(p), Text: p.Message})
		case e.owns(p) && p.File == e.stem+".yaml":
			e.placeOwn(p, e.bundled)
		case e.owns(p):
			e.placeOwn(p, own)
		default:
			others = append(others, p)
		}
	}
	return others
}

func (e *editor) placeOwn(p load.Problem, file []byte) {
	key := leadingKey.FindString(p.Message)
	if key == "" || e.Form.Find(key) == nil {
		if key = p.Key(file); p.Warning && p.Line == 1 && p.Column == 1 {
			key = "" // it is about the whole file
		}
	}
	text := strings.TrimSuffix(strings.TrimPrefix(p.Message, key+": "), ", or remove the key")
	in := e.Form.Find(key)
	// The lines of commands and the words of flags are not fields of their own.
	if in == nil && strings.HasSuffix(key, "]") {
		in = e.Form.Find(key[:strings.LastIndexByte(key, '[')])
	}
	if in == nil || in == e.Form || !e.shows(key) {
		e.Notices = append(e.Notices, notice{Tone: toneOf(p), Text: strings.Replace(p.Message, "unknown key", "saving this page removes the unknown key", 1)})
		return
	}
	if in.Note(toneOf(p), text); !p.Warning {
		e.Notices = append(e.Notices, notice{form.Error, labelOf(in), "#" + in.Name, text})
	}
}

func labelOf(in *form.Input) string {
	if strings.Contains(in.Name, "[") {
		return form.Title(in.Name[:strings.IndexByte(in.Name, '[')]) + " " + in.Label()
	}
	return in.Label()
}
