package builder

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

// RevertQuestion is asked before Revert to Bundled.
func (e *editor) RevertQuestion() string {
	if e.Kind.Single() && e.Unreadable == nil {
		if e.ownPicture != "" {
			return fmt.Sprintf("Drop every change that this page shows, delete the picture %s%s, and use the "+strings.ToLower(e.Below())+" version?", workshop.Label, e.ownPicture)
		}
		return "Drop every change that this page shows, and use the " + strings.ToLower(e.Below()) + " version?"
	}
	return e.losses() + "Drop every change, and use the bundled version?"
}

// DeleteQuestion is asked before Delete.
func (e *editor) DeleteQuestion() string {
	if e.bundled != nil {
		return "Take this out of the game? It can be restored."
	}
	return e.losses() + "Delete this for good?"
}

// losses words what goes with the definition's files that the form does not show.
func (e *editor) losses() string {
	var lost []string
	switch comments := override.Comments(e.own); {
	case e.Unreadable != nil:
		lost = append(lost, "all that it says, which this page cannot show")
	case len(comments) == 1:
		lost = append(lost, fmt.Sprintf("its comment %.80q", comments[0]))
	case len(comments) > 1:
		lost = append(lost, fmt.Sprintf("its %d comments, such as %.80q", len(comments), comments[0]))
	}
	if e.Unreadable == nil && e.visit.broken(e.definition) {
		lost = append(lost, "the lines that have errors")
	}
	text := ""
	if lost != nil {
		text = fmt.Sprintf("%s%s was edited by hand. This deletes the file, with %s. ", workshop.Label, e.Path, strings.Join(lost, ", and "))
	}
	if e.ownPicture != "" {
		text += fmt.Sprintf("The picture %s%s will be deleted. ", workshop.Label, e.ownPicture)
	}
	if text != "" {
		text += "That cannot be undone.\n\n"
	}
	return text
}

// refuseInUse lists what would break without the definition.
func (e *editor) refuseInUse(problems load.Problems) {
	e.Alert = fmt.Sprintf("%s cannot be deleted, because it is in use. Change or delete these first:", e.Title())
	missing := regexp.MustCompile(fmt.Sprintf(`unknown [\w ]+ %[1]q|%[1]q is disabled at `, e.ID))
	for _, p := range problems {
		n := e.visit.noticeOf(p)
		if missing.MatchString(p.Message) {
			n.Text = "uses it"
			if user := e.visit.definitionOf(p); user != nil {
				n = withField(n, user.form(), user.keyOf(p))
			}
		}
		if !slices.Contains(e.Notices, n) {
			e.Notices = append(e.Notices, n)
		}
	}
	e.refuse(http.StatusUnprocessableEntity)
}

// withField points a notice at the field that a key is, or lies in.
func withField(n notice, in *form.Input, key string) notice {
	for ; key != "" && n.Link != ""; key = key[:max(strings.LastIndexAny(key, ".["), 0)] {
		if in.Find(key) != nil {
			outer, _, _ := strings.Cut(key, "[")
			n.Text, n.Link = n.Text+" in "+titleOf(outer), n.Link+"#"+key
			break
		}
	}
	return n
}
