package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Merge takes in what somebody else has changed, from base to theirs, while in
// was edited from base. Where both changed one thing differently, in keeps its
// own, and Merge reports a clash. Rows then count as those of theirs.
func (in *Input) Merge(base, theirs *Input) (clash bool) {
	defer in.rename(in.Name)
	switch {
	case theirs.Same(base):
	case in.Same(base), in.Same(theirs):
		in.Text, in.Parts = theirs.Text, theirs.Parts
	case in.Shape == load.ShapeGroup:
		for i, part := range in.Parts {
			clash = part.Merge(base.Parts[i], theirs.Parts[i]) || clash
		}
	case in.Shape == load.ShapeList:
		clash = in.mergeRows(base, theirs)
		in.keepEmpty(cmp.Or(in.Text, theirs.Text) != "")
	case in.Shape == load.ShapeFlags:
		words := slices.DeleteFunc(strings.Fields(in.Text+" "+theirs.Text), func(word string) bool {
			return base.Picks(word) && in.Picks(word) != theirs.Picks(word)
		})
		in.Text = in.tidy(strings.Join(words, " "))
	default:
		clash = true
	}
	return clash
}

func (in *Input) mergeRows(base, theirs *Input) (clash bool) {
	// sources has the index in base of each of their rows, or -1.
	sources := override.Pair(base.rowValues(), theirs.rowValues())
	var rows []*Input
	var kept []int
	for _, mine := range in.Parts {
		was := mine.Row - 1
		saved := was >= 0 && was < len(base.Parts)
		mine.Row = override.NewRow
		switch now := slices.Index(sources, was); {
		case !saved:
		case now >= 0:
			clash = mine.Merge(base.Parts[was], theirs.Parts[now]) || clash
			mine.Row, kept = now+1, append(kept, was)
		case mine.Same(base.Parts[was]):
			continue // they removed it
		default:
			clash = true
		}
		rows = append(rows, mine)
	}
	if slices.IsSorted(kept) {
		sortSaved(rows)
	}
	for i, row := range theirs.Parts {
		switch was := sources[i]; {
		case was < 0:
			rows = addTheirs(rows, row)
		case !slices.Contains(kept, was) && !row.Same(base.Parts[was]):
			clash = true // they changed a row that is removed here
		}
	}
	in.Parts = rows
	return clash
}

func (in *Input) rowValues() (values []override.Value) {
	for _, part := range in.Parts {
		values = append(values, *cmp.Or(part.Value(nil, nil), &override.Value{}))
	}
	return values
}

// sortSaved puts the saved rows in their saved order, around the new ones.
func sortSaved(rows []*Input) {
	saved := slices.DeleteFunc(slices.Clone(rows), func(row *Input) bool { return row.Row == override.NewRow })
	slices.SortFunc(saved, func(a, b *Input) int { return a.Row - b.Row })
	for i, row := range rows {
		if row.Row != override.NewRow {
			rows[i], saved = saved[0], saved[1:]
		}
	}
}

// addTheirs puts a row after those that it follows in their list, unless both have added it.
func addTheirs(rows []*Input, added *Input) []*Input {
	at := 0
	for i, row := range rows {
		switch {
		case row.Row == override.NewRow && row.Same(added):
			rows[i] = added
			return rows
		case row.Row != override.NewRow && row.Row < added.Row:
			at = i + 1
		}
	}
	return slices.Insert(rows, at, added)
}

// rename numbers the rows under the input afresh.
func (in *Input) rename(name string) {
	in.Name = name
	for i, part := range in.Parts {
		if in.Shape == load.ShapeList {
			part.rename(row(name, strconv.Itoa(i)))
		} else {
			part.rename(child(name, part.Key))
		}
	}
}
