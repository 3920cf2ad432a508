package notice

import "github.com/wildbond/wildbond/shared/game"

// Notices about trades between players.
var (
	NotTrading       = plain(refusal, "notTrading", "You are not trading. Type /trade NAME to ask somebody.")
	AlreadyTrading   = with1[string](refusal, "alreadyTrading", "You are already trading with %s.")
	BusyTrading      = with1[string](refusal, "busyTrading", "%s is trading with somebody else.")
	TooFarToTrade    = with2[string, float64](refusal, "tooFarToTrade", "%s is too far away to trade with. Come within %g blocks.")
	PlayerDeparting  = with1[string](refusal, "playerDeparting", "%s is on their way to another place.")
	PlayerDown       = with1[string](refusal, "playerDown", "%s has fallen.")
	Untradeable      = with1[string](refusal, "untradeable", "%s belongs to a quest, and cannot be traded.")
	OfferFull        = with1[int](refusal, "offerFull", "Your offer is full: the most that it holds is %d.")
	OfferedAlready   = with1[*Notice](refusal, "offeredAlready", "You are already offering %s.")
	NotOffered       = plain(refusal, "notOffered", "That is not in your offer.")
	BadGoldOffer     = with1[Gold](refusal, "badGoldOffer", "You can offer from 0 to %d gold.")
	NothingOffered   = plain(refusal, "nothingOffered", "Nothing is on offer yet.")
	TradeLocked      = with1[int](refusal, "tradeLocked", "The offer has just changed. Look it over: you can accept in %d s.")
	TradeOutdated    = plain(refusal, "tradeOutdated", "The offer changed before your acceptance arrived. Look it over, and accept again.")
	AcceptedAlready  = with1[string](refusal, "acceptedAlready", "You have accepted already. It is up to %s.")
	NoRoomInYourBag  = with1[Goods](refusal, "noRoomInYourBag", "Your bag is too full for %s.")
	NoRoomInTheirBag = with2[string, Goods](refusal, "noRoomInTheirBag", "%s's bag is too full for %s.")
	NoRoomForYourPet = with1[string](refusal, "noRoomForYourPet", "Your roster is too full for %q.")
	NoRoomForPet     = with2[string, string](refusal, "noRoomForPet", "%s's roster is too full for %q.")
	YourPurseFull    = with1[Gold](refusal, "yourPurseFull", "You cannot carry %d more gold.")
	TheirPurseFull   = with2[string, Gold](refusal, "theirPurseFull", "%s cannot carry %d more gold.")

	TradeOpened = with1[string](info, "tradeOpened",
		"You are trading with %s. Offer with /trade add ITEM [COUNT], /trade pet NAME or /trade gold N. Then /trade accept, or /trade cancel.")
	YouOffer           = with1[*Notice](info, "youOffer", "You offer %s.")
	TheyOffer          = with2[string, *Notice](info, "theyOffer", "%s offers %s.")
	YouOfferInstead    = with2[*Notice, *Notice](info, "youOfferInstead", "You offer %s instead of %s.")
	TheyOfferInstead   = with3[string, *Notice, *Notice](info, "theyOfferInstead", "%s offers %s instead of %s.")
	YouNoLongerOffer   = with1[*Notice](info, "youNoLongerOffer", "You no longer offer %s.")
	TheyNoLongerOffer  = with2[string, *Notice](info, "theyNoLongerOffer", "%s no longer offers %s.")
	TradeTerms         = with3[string, *Notice, *Notice](info, "tradeTerms", "You are trading with %s. You give: %s. You get: %s.")
	AcceptancesCleared = plain(info, "acceptancesCleared", "The offer has changed, so both of you must accept again.")
	YouAccepted        = with1[string](info, "youAccepted", "You accept. It is up to %s.")
	TheyAccepted       = with3[string, *Notice, *Notice](info, "theyAccepted", "%s accepts. You would give: %s. You would get: %s. Type /trade accept to agree.")
	TradeBlocked       = with2[string, *Notice](info, "tradeBlocked", "%s wants to accept, but cannot yet. %s")
	TradeDone          = with3[string, *Notice, *Notice](reward, "tradeDone", "The trade with %s is complete. You gave: %s. You got: %s.")
	TradedPetRenamed   = with2[string, string](info, "tradedPetRenamed", "You already have a pet named %s, so the new one is called %s.")
	TradeRequestEnded  = plain(info, "tradeRequestEnded", "You are no longer asking to trade.")

	TradeCancelled = with1[*Notice](info, "tradeCancelled", "The trade is cancelled, and nothing has changed hands: %s.")
	CalledOffBy    = with1[string](phrase, "calledOffBy", "%s called it off")
	YouCalledOff   = plain(phrase, "youCalledOff", "you called it off")
	TooFarApart    = plain(phrase, "tooFarApart", "you are too far apart")
	HasLeft        = with1[string](phrase, "hasLeft", "%s has left")
	HasFallen      = with1[string](phrase, "hasFallen", "%s has fallen")

	// A pet's name is its owner's own text, so it comes in quotes, after what the pet is.
	Nothing         = plain(phrase, "nothing", "nothing")
	OfferedGold     = with1[Gold](phrase, "offeredGold", "%d gold")
	OfferedItems    = with1[Goods](phrase, "offeredItems", "%s")
	OfferedGear     = with4[Goods, int, string, string](phrase, "offeredGear", "%s (level %d, %s, %s)")
	OfferedPet      = with3[int, string, string](phrase, "offeredPet", "a level %d %s named %q")
	OfferedPetItem  = with2[Goods, *Notice](phrase, "offeredPetItem", "%s holding %s")
	OfferedFallen   = with1[*Notice](phrase, "offeredFallen", "%s (fallen)")
	OfferedDormant  = with1[*Notice](phrase, "offeredDormant", "%s (dormant: its kind has left this world)")
	OfferedHeldBack = with2[*Notice, int](phrase, "offeredHeldBack", "%s (it would fight at level %d for now)")

	// TradedAway and TradedFor record each thing that has changed hands.
	TradedAway = with3[Goods, Gold, game.PetID](info, "tradedAway", "")
	TradedFor  = with3[Goods, Gold, game.PetID](info, "tradedFor", "")
)
