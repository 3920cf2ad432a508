package builder

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// maxStatusNotices is the most problems of one sort that head a page. The first page has all.
const maxStatusNotices = 6

// outcome is passed through a redirect, so that no text comes from a URL.
type outcome string

const (
	saved        outcome = "saved"
	unchanged    outcome = "unchanged"
	deleted      outcome = "deleted"
	stillDeleted outcome = "still-deleted"
	loaded       outcome = "loaded"
	offline      outcome = "offline"
	heldBack     outcome = "held-back"
	unpublished  outcome = "unpublished"
	published    outcome = "published"
	discarded    outcome = "discarded"
	rolledBack   outcome = "rolled-back"
	replaced     outcome = "replaced"
	packsChanged outcome = "packs-changed"
	spared       outcome = "spared"
	noneOutdated outcome = "none-outdated"
)

var (
	outcomeTexts = map[outcome]string{
		saved:        "Saved. The game has it now.",
		unchanged:    "Nothing was changed, so nothing was written.",
		deleted:      "Deleted.",
		stillDeleted: "Saved, but it is deleted. The game does not have it until you restore it.",
		loaded:       "A fresh copy is next to you in the game.",
		offline:      "No copy was loaded, because you are not in the game as a builder. Log in there with this account and try again.",
		heldBack:     "Saved. No copy was loaded, because the game did not have it yet.",
		unpublished:  "No copy was loaded, because the game does not know this mob until you publish it.",
		published:    "Published. The game has it now.",
		discarded:    "Discarded.",
		packsChanged: "Done. The game has it now.",
		rolledBack:   "The last publish was rolled back. Its changes are in the draft again.",
		replaced:     "The old copies were replaced with new ones.",
		spared:       "A copy that is being tamed was left alone. Any others were replaced.",
		noneOutdated: "No copy had the old values any more, so none was replaced.",
	}
	// draftTexts take their place while saves go to the draft.
	draftTexts = map[outcome]string{
		saved:   "Saved in the draft. The game does not change until you publish.",
		deleted: "Saved in the draft. The game does not change until you publish.",
		loaded:  "The game was asked for a copy next to you. It knows only what has been published.",
	}
	// blockedTexts take their place while an error keeps the files out of the game.
	blockedTexts = map[outcome]string{
		saved:        "Saved, but not live.",
		deleted:      "The deletion is saved, but not live.",
		heldBack:     "Saved, but not live, so no copy was loaded.",
		packsChanged: "The packs are changed, but not live.",
		published:    "The draft is saved in the files, but not live.",
		rolledBack:   "The roll-back is saved, but not live. The publish's changes are in the draft again.",
	}
)

// at returns the address of a page that tells of the outcome.
func (o outcome) at(page string) string {
	if strings.Contains(page, "?") {
		return page + "&done=" + string(o)
	}
	return page + "?done=" + string(o)
}

// acted reports whether the game, its files or the draft may have changed.
func (o outcome) acted() bool { return outcomeTexts[o] != "" && o != unchanged && o != discarded }

// status heads every page: what the request before this one did, and how the
// game differs from the files.
type status struct {
	Done string
	// Blocking are the errors that keep the files out of the game.
	Blocking []notice
	// Warnings are those that the page does not show by itself.
	Warnings []notice
	Outdated []outdatedMob
	// Back is where replacing the Outdated leads.
	Back string
}

func (v *visit) status(page any) (s status) {
	var done outcome
	if v.r.Method == http.MethodGet {
		done = outcome(v.query("done"))
	}
	switch {
	case v.Workshop.Manual() && draftTexts[done] != "":
		s.Done = draftTexts[done]
	case v.view.Blocking != nil && blockedTexts[done] != "":
		s.Done = blockedTexts[done]
	default:
		s.Done = outcomeTexts[done]
	}
	s.Blocking = v.fileNotices(v.view.Blocking)

	e, _ := page.(*editor)
	_, publishing := page.(publishPage)
	if publishing || done.acted() {
		s.Warnings = v.fileNotices(slices.DeleteFunc(slices.Clone(v.view.Problems), func(p load.Problem) bool {
			return !p.Warning || e != nil && (e.owns(p) || e.ownsPicture(p))
		}))
	}
	// Replacing leaves the page, which must not cost a refused one what was typed.
	switch s.Back = v.here(); {
	case v.r.Method != http.MethodGet:
	case publishing || done.acted():
		s.Outdated = v.outdated()
	case e != nil && e.Kind.Name == mobKind && !e.New:
		s.Outdated = v.outdated(content.EntityID(e.ID))
	}
	return s
}

// here returns the page's address, without an outcome.
func (v *visit) here() string {
	query := v.r.URL.Query()
	query.Del("done")
	return strings.TrimSuffix(strings.TrimPrefix(v.r.URL.Path, "/builder/")+"?"+query.Encode(), "?")
}

// fileNotices names each problem by its file, as a text editor would need it.
func (v *visit) fileNotices(problems load.Problems) (notices []notice) {
	for _, p := range problems[:min(len(problems), maxStatusNotices)] {
		n := v.noticeOf(p)
		n.Where = placeOf(p)
		notices = append(notices, n)
	}
	if more := len(problems) - len(notices); more > 0 {
		notices = append(notices, notice{Where: "The first page", Link: "./", Text: fmt.Sprintf("%d more", more)})
	}
	return notices
}
