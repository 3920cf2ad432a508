package game

import "github.com/wildbond/wildbond/shared/content"

// TurnID names one showing of a page to one player. It is never reused.
type TurnID string

// Page is what a mob has just said, and what the player can answer.
type Page struct {
	Turn TurnID
	ID   content.PageID
	// Speaker is the template whose portrait and name it shows.
	Speaker content.EntityID
	Text    Wording
	// Choices is never empty.
	Choices []Wording
	// Answers counts those that the player has given in this conversation.
	Answers int32
	// Quest is the one that the last answer has opened, if any.
	Quest content.QuestID
}

// Wording is text from the content. Keyed is as a Line's.
type Wording struct{ Text, Keyed string }

// Answer picks a choice, counted from 1, of the page with this Turn.
type Answer struct {
	Turn   TurnID
	Choice int32
}

func (*Answer) IsMessage() {}
