package builder

import (
	"cmp"
	"fmt"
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
	return strings.TrimPrefix(p.File, workshop.Label) == path
}

func (d *definition) owns(p load.Problem) bool { return inFile(p, d.Path) || p.File == d.stem+".yaml" }

func (d *definition) ownsPicture(p load.Problem) bool {
	return slices.ContainsFunc(pictureExtensions, func(ext string) bool { return inFile(p, d.pictureStem+ext) || inFile(p, d.usedStem()+ext) }) || inFile(p, d.framesPath())
}

func (v *visit) broken(d *definition) bool {
	return slices.ContainsFunc(v.view.Problems, func(p load.Problem) bool { return !p.Warning && d.owns(p) })
}

// placeOf names a problem's file and line.
func placeOf(p load.Problem) string {
	if p.Line == 1 && p.Column == 1 {
		return p.File
	}
	return fmt.Sprintf("%s, line %d", p.File, p.Line)
}

// disabledAt matches the loader's advice for a text editor.
var disabledAt = regexp.MustCompile(`(the [\w ]+ "[\w-]+") is disabled at .*`)

// reword puts a problem in the terms of these pages.
func reword(message string) string {
	return disabledAt.ReplaceAllString(message, "$1 has been deleted; restore it, or use another")
}

// noticeOf links a problem to the page on which it can be mended, if there is one.
func (v *visit) noticeOf(p load.Problem) notice {
	n := notice{Tone: toneOf(p), Where: placeOf(p), Text: reword(p.Message)}
	switch d := v.definitionOf(p); {
	case d == nil:
	case !d.exists():
		// Either the refused save would have made it, or the file is a stray picture.
		if !d.ownsPicture(p) {
			n.Where = "The new " + strings.ToLower(d.Kind.Noun)
		}
	case d.Kind.Single():
		n.Where, n.Link = v.titleOf(d.Kind), d.Link()
	default:
		n.Where, n.Link = d.Kind.Noun+" "+d.ID, d.Link()
	}
	return n
}

// definitionOf returns the definition, saved or not, in whose files a problem
// lies, or nil. For world.yaml its kind is the page that has the key.
func (v *visit) definitionOf(p load.Problem) (found *definition) {
	id := strings.TrimSuffix(path.Base(p.File), path.Ext(p.File))
	for _, k := range v.kinds {
		if k.class != "" && string(k.class) == id {
			if d, _ := v.open(k, ""); d.ownsPicture(p) { // world.yaml takes no id
				return d
			}
		}
		if stem, err := k.Stem(id); err != nil || !inFile(p, stem+path.Ext(p.File)) {
			continue
		}
		d, _ := v.open(k, id) // the id is valid
		if !d.owns(p) && (!k.HasPicture || !d.ownsPicture(p)) {
			continue
		}
		if found = d; v.shows(k, d.keyOf(p)) {
			break
		}
	}
	return found
}

// keyOf returns the key that one of the saved definition's problems is about, or "".
func (d *definition) keyOf(p load.Problem) string {
	if p.File == d.stem+".yaml" {
		return keyIn(d.form(), p, d.bundled)
	}
	return keyIn(d.form(), p, d.own)
}

func keyIn(in *form.Input, p load.Problem, file []byte) string {
	switch key := leadingKey.FindString(p.Message); {
	case key != "" && in.Find(key) != nil:
		return key
	case p.Warning && p.Line == 1 && p.Column == 1:
		return "" // it is about the whole file
	}
	return p.Key(file)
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
		case e.Kind.ArtKey() != "" && inFile(p, e.framesPath()):
			e.FramesNotes = append(e.FramesNotes, form.Note{Tone: toneOf(p), Text: p.Message})
			e.Notices = append(e.Notices, notice{toneOf(p), "Aseprite's JSON", "#" + framesField, p.Message})
		case e.Kind.HasPicture && e.ownsPicture(p):
			e.notePicture(toneOf(p), cmp.Or(foreignFormat(e.upload), p.Message))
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
	key := keyIn(e.Form, p, file)
	text := strings.TrimSuffix(strings.TrimPrefix(reword(p.Message), key+": "), ", or remove the key")
	in := e.Form.Find(key)
	// The lines of commands and the words of flags are not fields of their own.
	if in == nil && strings.HasSuffix(key, "]") {
		in = e.Form.Find(key[:strings.LastIndexByte(key, '[')])
	}
	if in == nil || in == e.Form || !e.shows(key) {
		e.Notices = append(e.Notices, notice{Tone: toneOf(p), Text: strings.Replace(reword(p.Message), "unknown key", "saving this page removes the unknown key", 1)})
		return
	}
	in.Note(toneOf(p), text)
	e.Notices = append(e.Notices, notice{toneOf(p), labelOf(in), "#" + in.Name, text})
}

func (e *editor) notePicture(tone form.Tone, text string) {
	e.PictureNotes = append(e.PictureNotes, form.Note{Tone: tone, Text: text})
	e.Notices = append(e.Notices, notice{tone, "Picture", "#_picture", text})
}

func (e *editor) notePictureFault(fault pictureFault) {
	switch fault {
	case pictureTooLarge:
		e.notePicture(form.Error, fmt.Sprintf("the picture is larger than %d MiB", maxPictureBytes>>20))
	case pictureEmpty:
		e.notePicture(form.Error, "the file is empty; export the picture again")
	}
}

// labelOf names a field, and before that the list that it is in.
func labelOf(in *form.Input) string {
	if list, _, inList := strings.Cut(in.Name, "["); inList {
		return strings.TrimSpace(titleOf(list) + " " + in.Label())
	}
	return in.Label()
}

// titleOf turns a name such as "merchant.inventory" into "Merchant Inventory".
func titleOf(name string) string {
	words := strings.Split(name, ".")
	for i, key := range words {
		words[i] = form.Title(key)
	}
	return strings.Join(words, " ")
}
