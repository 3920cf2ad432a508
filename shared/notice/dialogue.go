package notice

// Notices about conversations.
var (
	Farewell       = plain(phrase, "farewell", "Goodbye.")
	ChoiceRow      = with2[int, string](info, "choiceRow", "/answer %d: %s")
	ServiceOpened  = with2[string, string](info, "serviceOpened", "To see what %s offers, type %s")
	NotConversing  = plain(refusal, "notConversing", "Nobody is waiting for an answer. Talk to somebody first.")
	StaleAnswer    = plain(refusal, "staleAnswer", "The conversation has moved on.")
	NoSuchAnswer   = with1[int](refusal, "noSuchAnswer", "Answer with a number from 1 to %d.")
	ChoiceGone     = plain(refusal, "choiceGone", "That choice is no longer open to you.")
	DialogueEdited = with1[string](info, "dialogueEdited", "%s has something else to say now. Talk again.")
)
