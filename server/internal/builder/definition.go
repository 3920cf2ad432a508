package builder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

const (
	disabledKey = "disabled"
	overrideKey = "override"
)

var pictureExtensions = []string{".svg", ".png"}

// definition is the files of one id, whether or not any exists.
type definition struct {
	Kind *kind
	ID   string
	// Path is the override's, and stem the same without its extension.
	Path, stem string
	// bundled and own are the two YAML files; nil for none.
	bundled, own []byte
	// shadows is set for the host's own definition of an id that the bundled game has too.
	shadows bool
	// Pack names the highest pack that has the definition, which then counts as part of the bundled one.
	Pack string
	view workshop.View
	// ownPicture is the path of its picture among the overrides, if it has one.
	ownPicture string
	// pictureStem is the path of a picture without its extension. ownFrames is set if Aseprite's JSON lies there.
	pictureStem string
	ownFrames   bool
	// ownUsed is the path of a thing's second picture among the overrides, if it has one.
	ownUsed string
	// stamps holds, by path, those of every file that an edit may touch.
	stamps map[string]string

	// base is the bundled definition, and merged the one in the game.
	base, merged override.Value
	// Unreadable is why merged is only the bundled definition.
	Unreadable error
}

// open fails only for an id that is not valid.
func (v *visit) open(k *kind, id string) (*definition, error) {
	stem, err := k.Stem(id)
	if err != nil {
		return nil, err
	}
	d := &definition{Kind: k, ID: id, Path: v.view.Find(stem + ".yaml"), stem: stem, view: v.view, Pack: v.view.PackOf(stem + ".yaml"), stamps: map[string]string{}}
	d.stamps[d.Path] = v.view.Stamp(d.Path)
	if d.pictureStem = stem; k.class != "" {
		d.pictureStem = "players/" + string(k.class)
	}
	for _, ext := range pictureExtensions {
		d.stamps[d.pictureStem+ext] = v.view.Stamp(d.pictureStem + ext)
	}
	if path := d.framesPath(); k.ArtKey() != "" {
		d.ownFrames, d.stamps[path] = v.overridden(path), v.view.Stamp(path)
	}
	if path := v.view.Find(d.pictureStem + ".svg"); k.HasPicture && v.overridden(path) {
		d.ownPicture, d.stamps[path] = path, v.view.Stamp(path)
	}
	if k.Name == thingKind {
		d.findUsedPicture(v)
	}
	var errs [4]error
	d.bundled, errs[0] = readIfThere(v.view.Bundled, stem+".yaml")
	d.own, errs[1] = readIfThere(v.view.Overrides, d.Path)
	if v.view.GivesWay(d.Path) {
		d.own = nil
	}
	if d.bundled != nil && d.own != nil && !v.view.Merges(stem+".yaml", d.own) {
		d.bundled, d.shadows = nil, true
	}
	d.base, errs[2] = override.Read(d.bundled, nil)
	d.merged, errs[3] = override.Read(d.bundled, d.own)
	if d.Unreadable = errors.Join(errs[:]...); d.Unreadable != nil {
		d.merged = d.base
	}
	return d, nil
}

// linkTo returns the address of a definition's page, or "" if it has none.
func (v *visit) linkTo(k *kind, id string) string {
	if d, err := v.open(k, id); err == nil && d.exists() {
		return d.Link()
	}
	return ""
}

func (v *visit) overridden(path string) bool {
	_, err := fs.Stat(v.view.Overrides, path)
	return err == nil
}

func readIfThere(files fs.FS, path string) ([]byte, error) {
	data, err := fs.ReadFile(files, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return append([]byte{}, data...), nil // an empty file is not nil
}

// with returns the definition as it would be with another override.
func (d definition) with(own []byte) *definition {
	d.own = own
	if d.merged, d.Unreadable = override.Read(d.bundled, own); d.Unreadable != nil {
		d.merged = d.base
	}
	return &d
}

func (d *definition) exists() bool { return d.bundled != nil || d.own != nil || d.Unreadable != nil }

// Origin is "bundled", "pack", "changed" or "new".
func (d *definition) Origin() string {
	switch {
	case d.bundled == nil:
		return "new"
	case d.own != nil || d.ownUsed != "" || d.ownPicture != "" && !d.view.GivesWay(d.ownPicture):
		return "changed"
	case d.Pack != "":
		return "pack"
	default:
		return "bundled"
	}
}

// Disabled reports whether the definition has been taken out of the game.
func (d *definition) Disabled() bool { return disables(d.merged) }

// Below names what the host's file lies on.
func (d *definition) Below() string {
	if d.Pack != "" {
		return "Pack"
	}
	return "Bundled"
}

func disables(v override.Value) bool {
	return slices.ContainsFunc(v.Entries, func(e override.Entry) bool {
		on, _ := load.Field{Shape: load.ShapeSwitch}.Canonical(e.Value.Text)
		return e.Key == disabledKey && on == "true"
	})
}

// Stamp changes whenever one of the definition's own files does.
func (d *definition) Stamp() string {
	return fmt.Sprint(d.stamps) // a map is printed in the order of its keys
}

// Link is the address of its page.
func (d *definition) Link() string { return d.Kind.link(d.ID) }

func (d *definition) form() *form.Input { return form.Show(d.Kind.Root, "", &d.merged) }

func (d *definition) bundledForm() *form.Input { return form.Show(d.Kind.Root, "", &d.base) }

// write returns the change, if any, that makes the definition what a form holds.
func (d *definition) write(in *form.Input, disabled bool) ([]workshop.Change, error) {
	if d.Unreadable != nil {
		return nil, fmt.Errorf("%s must be mended in a text editor, or removed: %w", d.Path, d.Unreadable)
	}
	want := in.Value(&d.base, &d.merged)
	if disabled || disables(d.base) {
		want.Entries = append(want.Entries, switchEntry(disabledKey, disabled))
	}
	data, err := override.Edit(d.bundled, d.own, *want)
	// The file says whose definition it is, wherever the loader could take it for the other.
	if d.shadows || d.bundled != nil && len(data) > 0 && !d.view.Merges(d.stem+".yaml", data) {
		want.Entries = append(want.Entries, switchEntry(overrideKey, !d.shadows))
		data, err = override.Edit(d.bundled, d.own, *want)
	}
	if len(data) == 0 && d.bundled == nil {
		data = []byte("{}\n") // every field is at its default, but only a file makes it exist
	}
	if err != nil || bytes.Equal(data, d.own) {
		return nil, err
	}
	return []workshop.Change{d.change(d.Path, data)}, nil
}

func switchEntry(key string, on bool) override.Entry {
	return override.Entry{Key: key, Value: override.Value{Kind: override.Scalar, Text: strconv.FormatBool(on)}}
}

func (d *definition) change(path string, data []byte) workshop.Change {
	return workshop.Change{Path: path, Data: data, Stamp: d.stamps[path]}
}

// artRemoval takes away the definition's own pictures, and the JSON that describes a sheet.
func (d *definition) artRemoval() []workshop.Change {
	changes := append(d.setPicture(nil), d.replacePicture(d.usedStem(), d.ownUsed, nil)...)
	if d.ownFrames {
		changes = append(changes, d.change(d.framesPath(), nil))
	}
	return changes
}

// removal takes away all of the definition's own files.
func (d *definition) removal() []workshop.Change {
	changes := d.artRemoval()
	if d.own != nil || d.Unreadable != nil {
		changes = append(changes, d.change(d.Path, nil))
	}
	return changes
}

// setPicture replaces the definition's own picture, in whichever format; nil removes it.
func (d *definition) setPicture(picture []byte) []workshop.Change {
	return d.replacePicture(d.pictureStem, d.ownPicture, picture)
}

// replacePicture puts a picture, or nil, in the place of the one at the path own, which may be empty.
func (d *definition) replacePicture(stem, own string, picture []byte) (changes []workshop.Change) {
	wanted := ""
	if picture != nil {
		wanted = stem + pictureExtension(picture)
		changes = append(changes, d.change(wanted, picture))
	}
	if own != "" && own != wanted {
		changes = append(changes, d.change(own, nil))
	}
	return changes
}

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

// fresh returns a definition that does not exist yet, with an id made from a name.
func (v *visit) fresh(k *kind, name string) *definition {
	const room = 56 // of an id's 64 characters, leaving some for a number
	stem := strings.Trim(notInID.ReplaceAllString(strings.ToLower(name), "_"), "_")
	if stem == "" {
		stem = notInID.ReplaceAllString(strings.ToLower(k.Noun), "_")
	}
	stem = stem[:min(len(stem), room)]
	for id, n := stem, 2; ; id, n = fmt.Sprintf("%s_%d", stem, n), n+1 {
		// A folder that cannot be read has no free id; saving will say why.
		if d, _ := v.open(k, id); d.bundled == nil && d.own == nil {
			return d
		}
	}
}

// ids lists every id of a kind that has a file, in order.
func (v *visit) ids(k *kind) []string {
	var ids []string
	for _, files := range []fs.FS{v.view.Bundled, v.view.Overrides} {
		entries, _ := fs.ReadDir(files, k.Name) // the loader reports a folder that cannot be read
		for _, entry := range entries {
			id, _, _ := strings.Cut(entry.Name(), ".")
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
