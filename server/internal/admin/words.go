package admin

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/wordfilter"
)

type wordsPage struct {
	store.WordList
	Entries, MaxEntries int
	// Refusal says why the list was not saved, and Theirs is the one that another admin saved first.
	Refusal string
	Theirs  *store.WordList
	// Tried is a line that the admin has typed to see what the saved list makes of it.
	Tried, Masked string
	Forbidden     bool
}

func (v *visit) showWords() (err error) {
	var page wordsPage
	if page.WordList, err = v.Store.WordList(v.ctx); err != nil {
		return err
	}
	return v.renderWords(http.StatusOK, page)
}

func (v *visit) renderWords(status int, page wordsPage) error {
	if err := v.Realm.Words().Refresh(v.ctx); err != nil {
		return err
	}
	list := v.Realm.Words().List()
	page.Entries, page.MaxEntries, page.Tried = list.Len(), wordfilter.MaxEntries, v.field("try")
	page.Masked, page.Forbidden = list.Mask(page.Tried), list.Forbids(page.Tried)
	return v.render(status, "words", "Word Filter", page)
}

func (v *visit) saveWords() (err error) {
	page := wordsPage{WordList: store.WordList{Text: strings.ReplaceAll(v.field("words"), "\r\n", "\n")}}
	if page.Revision, err = v.revision(); err != nil {
		return err
	}
	stored, err := v.Store.WordList(v.ctx)
	if err != nil {
		return err
	} else if stored.Text == page.Text {
		return v.done("words", "The list is saved.")
	}
	list, err := v.Realm.Words().Save(v.ctx, page.WordList)
	if errors.Is(err, store.ErrChanged) {
		page.Revision, page.Theirs = stored.Revision, &stored
		page.Refusal = "Nothing was saved, since somebody has changed the list meanwhile. Theirs is below yours: save again to replace it."
		return v.renderWords(http.StatusConflict, page)
	} else if err != nil {
		status, why := v.explain(err)
		page.Refusal = "Nothing was saved. " + why
		return v.renderWords(status, page)
	}
	v.record(audit.WordFilter, store.Account{}, fmt.Sprint("entries: ", list.Len()))
	return v.done("words", "The list is saved.")
}
