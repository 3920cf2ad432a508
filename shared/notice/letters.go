package notice

import "github.com/wildbond/wildbond/shared/game"

// Notices about players' letters.
var (
	NoSuchRecipient = with1[string](refusal, "noSuchRecipient", "There is no player named %q.")
	NoRecipient     = plain(refusal, "noRecipient", "Say who the letter is for.")
	LetterToSelf    = plain(refusal, "letterToSelf", "You cannot send a letter to yourself.")
	// MailboxClosed has one wording for a full mailbox and for being ignored, which nobody is told of.
	MailboxClosed  = with1[string](refusal, "mailboxClosed", "%s's mailbox is full or closed, so nothing was sent.")
	EmptyLetter    = plain(refusal, "emptyLetter", "A letter needs some text, gold or an item.")
	BadLetterGold  = with1[string](refusal, "badLetterGold", "%s is not an amount of gold that you can send.")
	NotEnoughGold  = with2[Gold, Gold](refusal, "notEnoughGoldToSend", "You cannot send %d gold: you have %d.")
	PostageTooDear = with2[Gold, Gold](refusal, "postageTooDear", "Postage is %d gold, and you would have %d left for it.")
	QuestItemStays = with1[string](refusal, "questItemStays", "%s is for a quest, and cannot be sent.")
	TooManyLetters = with1[int](refusal, "tooManyLetters", "You are sending letters too quickly. Try again in %d s.")
	LettersDelayed = plain(refusal, "lettersDelayed", "The server cannot save just now, so nothing was sent. Try again in a moment.")

	LetterSent     = with2[string, *Notice](info, "letterSent", "Your letter to %s is sent: %s")
	PaidPostage    = with1[Gold](info, "paidPostage", "You pay %d gold for postage.")
	LetterArrived  = with1[string](reward, "letterArrived", "A letter from %s has arrived. Open your mail, or type /mail.")
	UnreadLetters  = with1[Count](reward, "unreadLetters", "You have %d unread letters. Open your mail, or type /mail.")
	LetterUnusable = plain(info, "letterUnusable", "This server cannot read one of your letters. It has been kept as it is; tell the host.")
	// Enclosed and Delivered record what leaves and reaches a player by letter.
	Enclosed  = with3[Goods, Gold, game.PetID](info, "enclosed", "")
	Delivered = with3[Goods, Gold, game.PetID](info, "delivered", "")

	LetterFrom   = with3[int, string, *Notice](info, "letterFrom", "%d. From %s: %s")
	SubjectOf    = with2[string, *Notice](phrase, "subjectOf", "From %s: %s")
	LetterGoods  = with1[Goods](phrase, "letterGoods", "%s")
	LetterText   = with1[string](phrase, "letterText", "“%s”")
	LetterReads  = with2[string, string](info, "letterReads", "%s wrote: %s")
	TookMailGold = with1[Gold](reward, "tookMailGold", "You take %d gold from your mail.")
	PurseFull    = plain(refusal, "purseFull", "You cannot carry that much more gold. It waits in your mail.")

	NothingToTake   = plain(refusal, "nothingToTake", "There is nothing to take in your mail.")
	LetterNotEmpty  = plain(refusal, "letterNotEmpty", "Take what that letter holds first.")
	NothingToRemove = plain(refusal, "nothingToRemove", "You have no letter that is both read and empty.")
	RemovedLetters  = with1[Count](info, "removedLetters", "You remove %d letters.")
	BadLetter       = with1[Gold](refusal, "badLetter", "it holds a letter with %d gold")
)
