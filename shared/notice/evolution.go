package notice

// Notices about evolution.
var (
	ReadyToEvolve  = with2[string, string](reward, "readyToEvolve", "%s is ready to evolve into %s, whenever you choose! Press Evolve in the pets window, or type /pet evolve %[1]s.")
	Evolved        = with2[string, string](reward, "evolved", "%s has evolved into %s!")
	EvolvedWith    = with2[string, Goods](info, "evolvedWith", "%s uses up %s.")
	NoEvolution    = with1[string](refusal, "noEvolution", "%s has no later form.")
	EvolvedAlready = with2[string, string](refusal, "evolvedAlready", "%s has already become %s.")
	NoSuchForm     = with2[string, *Notice](refusal, "noSuchForm", "%s cannot take that form. It evolves into: %s.")
	ChooseForm     = with2[string, *Notice](refusal, "chooseForm", "%s has several later forms: %s. Choose with /pet evolve %[1]s into FORM.")
	EvolutionNeeds = with3[string, string, *Notice](refusal, "evolutionNeeds", "%s cannot become %s yet. It still needs: %s.")
	EvolveInAFight = plain(refusal, "evolveInAFight", "A pet cannot evolve during a fight.")
	EvolveInADuel  = with1[string](refusal, "evolveInADuel", "%s cannot evolve during its duel.")
	EvolveOnOffer  = with1[string](refusal, "evolveOnOffer", "%s is on offer in your trade. Take it off the offer first.")
	NeedsLevel     = with1[int](phrase, "needsLevel", "level %d")
	NeedsCondition = with1[string](phrase, "needsCondition", "the right moment (%s)")
	NeedsNothing   = plain(phrase, "needsNothing", "nothing")
	Named          = with1[string](phrase, "named", "%s")
)
