package load

import (
	"bytes"
	"reflect"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/sheet"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// sheetReading is a PNG cut in one way. It has neither result nor fault if a file cannot be read.
type sheetReading struct {
	settings content.Sheet
	json     version

	result   *sheet.Result
	standing content.Hash
	fault    *sheet.Error
}

// inherit returns own with its blank keys taken from the sheet of the art that it borrows.
func inherit(own, borrowed content.Sheet) content.Sheet {
	if own.Layout != "" && own.Layout != borrowed.Layout {
		return own
	}
	for field, value := range reflect.ValueOf(&own).Elem().Fields() {
		if value.IsZero() {
			value.Set(reflect.ValueOf(borrowed).FieldByIndex(field.Index))
		}
	}
	return own
}

// cutSheet gives art the frames of the PNG in a slot. It reports a fault at the keys of owner.
func (l *loading) cutSheet(owner artOwner, settings content.Sheet, slot string) {
	key := owner.key + ".sheet"
	for _, inner := range yamlfile.Keys(reflect.TypeFor[content.Sheet]()) {
		if !owner.def.Sound(key + "." + inner) {
			return
		}
	}
	stem, _ := source.SplitExt(slot)
	f, drawn := l.Files.Top(slot)
	if _, ext := source.SplitExt(f.Path); settings.Layout == "" {
		l.Errorf(owner.def.At(key), "%s needs a layout: rpgmaker, lpc, aseprite or grid", key)
		return
	} else if !drawn || ext != ".png" {
		l.Errorf(owner.def.At(key+".layout"), "%s needs the sheet as a PNG; add %s.png", key, stem)
		return
	}
	var json source.File
	if settings.Layout == content.SheetAseprite {
		var found bool
		if json, found = l.Files.Top(stem + ".json"); !found {
			l.Errorf(owner.def.At(key+".layout"), "the layout aseprite needs %s.json; in Aseprite's Export Sprite Sheet, tick JSON Data and Tags under Output", stem)
			return
		}
		l.asked[stem+".json"] = true
	}
	wanted := sheetReading{settings: settings, json: l.cache.versionOf(json)}
	holds := func(r sheetReading) bool { return r.json == wanted.json && reflect.DeepEqual(r.settings, settings) }
	read := l.cache.sheets.recall(l, f, holds, func(r *source.Report, f source.File) sheetReading { return readSheet(r, f, json, wanted) })
	switch fault := read.fault; {
	case fault != nil && fault.Key != "":
		l.Errorf(owner.def.At(key+"."+fault.Key), "%s.%s: %s", key, fault.Key, fault.Message)
	case read.result != nil:
		owner.art.File, owner.art.Animation = read.standing, read.result.Animation
		l.Catalog.Files[read.standing], l.Catalog.Files[read.result.Animation.Atlas] = read.result.Standing, read.result.Atlas
	}
}

// readSheet reports a fault of either file, and leaves one of a key to the caller.
func readSheet(r *source.Report, f, json source.File, read sheetReading) sheetReading {
	var text []byte
	data, ok := r.Read(f, sheet.MaxBytes)
	if ok && json.Path != "" {
		text, ok = r.Read(json, sheet.MaxJSONBytes)
	}
	if !ok {
		return read
	}
	switch read.result, read.fault = sheet.Cut(read.settings, data, text); {
	case read.fault == nil:
		read.standing = content.HashOf(read.result.Standing)
	case read.fault.InJSON:
		at := json.Start()
		at.Line += bytes.Count(text[:max(read.fault.Offset-1, 0)], []byte("\n"))
		r.Errorf(at, "%s", read.fault.Message)
	case read.fault.Key == "":
		r.Errorf(f.Start(), "%s", read.fault.Message)
	}
	return read
}

// hintAtSheet warns of a sheet that would be drawn whole.
func (l *loading) hintAtSheet(owner artOwner) {
	f, _ := l.Files.Top(owner.slot)
	if _, ext := source.SplitExt(f.Path); ext != ".png" || owner.art.File == "" {
		return
	}
	layout := l.cache.resemblances.recall(l, f, nil, func(*source.Report, source.File) content.SheetLayout {
		return sheet.Resembles(l.Catalog.Files[owner.art.File])
	})
	stem, _ := source.SplitExt(owner.slot)
	if _, exported := l.Files.Top(stem + ".json"); exported {
		layout = content.SheetAseprite
	}
	if layout != "" {
		l.Warnf(f.Start(), "this looks like a sprite sheet, but is drawn as one picture; set %s.sheet to {layout: %s}", owner.key, layout)
	}
}

func readWords(n *yamlfile.Node) (content.Words, []yamlfile.Problem) {
	var words []string
	for _, item := range defs.ItemsOf(n) {
		if item.Kind == yamlfile.Mapping || item.Kind == yamlfile.List {
			return "", []yamlfile.Problem{{At: item.At, Message: "expected words or numbers, or a list of them"}}
		}
		words = append(words, strings.Fields(item.Text)...)
	}
	return content.Words(strings.Join(words, " ")), nil
}

// parseLayout takes no value as no sheet, so that an override can clear one.
func parseLayout(n *yamlfile.Node) (content.SheetLayout, error) {
	if n.Text == "" {
		return "", nil
	}
	return yamlfile.ParseChoice(n.Text, content.SheetLayouts())
}
