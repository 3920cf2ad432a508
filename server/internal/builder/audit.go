package builder

import (
	"slices"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

// record notes in the audit log what the builder has done to the content.
func (v *visit) record(detail string) {
	v.Audit.Record(v.r.Context(), store.Deed{Actor: v.account.Person(), Action: audit.Content, Detail: detail})
}

// save is Workshop.Save, with a line in the audit log that begins with what.
func (v *visit) save(what string, changes []workshop.Change) (load.Problems, error) {
	problems, err := v.Workshop.Save(v.Who, changes...)
	var files []string
	for _, c := range slices.DeleteFunc(slices.Clone(changes), workshop.Change.Idle) {
		if c.Data == nil {
			c.Path += " (removed)"
		}
		files = append(files, c.Path)
	}
	if v.Workshop.Manual() {
		what += " in the draft"
	}
	if err == nil && files != nil {
		v.record(what + ": " + audit.Files(files))
	}
	return problems, err
}

// recordSettling notes what was done with the draft that a page showed. only names the files to discard, if not all.
func (v *visit) recordSettling(done outcome, draft []workshop.Difference, last *lastPublish, only []string) {
	var files []string
	for _, d := range draft {
		if done != discarded || len(only) == 0 || slices.Contains(only, d.Path) {
			files = append(files, d.Path)
		}
	}
	switch {
	case done == rolledBack:
		v.record("Rolled back: " + audit.Files(last.Paths))
	case done == published:
		v.record("Published: " + audit.Files(files))
	case files != nil:
		v.record("Discarded from the draft: " + audit.Files(files))
	}
}
