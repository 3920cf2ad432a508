package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

type pageState struct {
	ID      content.PageID   `json:"page"`
	Speaker content.EntityID `json:"speaker"`
	Text    string           `json:"text"`
	// Choices are in the order of their numbers, which start at 1.
	Choices []string `json:"choices"`
}

// pageOf returns nil unless a conversation is open.
func pageOf(w *replica.Snapshot) *pageState {
	page := w.Dialog.Page
	if page.Turn == "" {
		return nil
	}
	s := &pageState{ID: page.ID, Speaker: page.Speaker, Text: page.Text.Text}
	for _, choice := range page.Choices {
		s.Choices = append(s.Choices, choice.Text)
	}
	return s
}
