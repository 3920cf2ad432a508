package builder

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

const maxDiffBytes = 1 << 20

type draftFile struct {
	Path, Link, Change string
	// Conflict is set if the live file was edited behind the draft.
	Conflict bool
	Lines    []diffLine
	// Sides lists "old" and "new" as far as the file is a picture that has them.
	Sides []string
}

type diffLine struct{ Class, Text string }

func (v *visit) draftFile(d workshop.Difference, draft []workshop.Difference) draftFile {
	place := load.Problem{File: d.Path}
	file := draftFile{Path: d.Path, Link: v.noticeOf(place).Link, Change: "changed", Conflict: d.Conflict}
	bundled := v.bundledIn(d.Path)
	switch {
	case d.New == nil && bundled != nil:
		file.Change = "reverted"
	case d.New == nil:
		file.Change = "deleted"
	case d.Old == nil && bundled == nil:
		file.Change = "new"
	}
	if isRecording(d.Path) {
		file.Link = mediaSlug
		return file
	}
	if isPicture(d.Path) {
		file.Sides = slices.DeleteFunc([]string{"old", "new"}, func(side string) bool { return v.pictureOn(side, d, draft) == nil })
		return file
	}
	// Nobody reads a large map's lines, or a JPEG's.
	if max(len(d.Old), len(d.New)) > maxDiffBytes || path.Ext(d.Path) != ".yaml" && (!utf8.Valid(d.Old) || !utf8.Valid(d.New)) {
		return file
	}
	// A key that a file does not set has its bundled value, or its default.
	if def := v.definitionOf(place); def != nil && (bundled != nil || d.Old != nil && d.New != nil) {
		defaults := def.bundledForm().Spelled(&def.base)
		d.Old, d.New = override.Fill(d.Old, d.New, defaults), override.Fill(d.New, d.Old, defaults)
	}
	_, hunks, _ := strings.Cut(udiff.Unified("old", "new", string(d.Old), string(d.New)), "@@\n")
	for line := range strings.Lines(hunks) {
		if class, ok := map[byte]string{'+': "added", '-': "removed", ' ': "kept", '@': "gap"}[line[0]]; ok {
			file.Lines = append(file.Lines, diffLine{class, strings.TrimRight(line, "\r\n")})
		}
	}
	return file
}

func isPicture(name string) bool { return slices.Contains(pictureExtensions, path.Ext(name)) }

// bundledIn returns the bundled file that an override hides, or nil.
func (v *visit) bundledIn(name string) []byte {
	for _, ext := range append([]string{".yaml"}, pictureExtensions...) {
		twin := strings.TrimSuffix(name, path.Ext(name)) + ext
		if data, _ := readIfThere(v.view.Bundled, twin); data != nil && load.SameSlot(twin, name) {
			return data
		}
	}
	return nil
}

// pictureOn returns the "old" or "new" picture of a difference, or nil. Where there
// is no file it is the bundled one, unless the draft swaps one format for the other.
func (v *visit) pictureOn(side string, d workshop.Difference, draft []workshop.Difference) []byte {
	data, isSide := map[string][]byte{"old": d.Old, "new": d.New}[side]
	swapped := slices.ContainsFunc(draft, func(other workshop.Difference) bool {
		return other.Path != d.Path && load.SameSlot(other.Path, d.Path)
	})
	if data == nil && isSide && !swapped {
		return v.bundledIn(d.Path)
	}
	return data
}

func (v *visit) draftPicture() {
	draft, _ := v.Workshop.Pending()
	for _, d := range draft {
		if d.Path != v.query("path") {
			continue
		}
		if data := v.pictureOn(v.query("side"), d, draft); data != nil {
			v.sendPicture(asPlayersGet(data).data)
			return
		}
	}
	v.notFound()
}
