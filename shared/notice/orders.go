package notice

// Notices about orders to a pet, and counter-blows.
var (
	PetAttacks      = with2[string, string](combat, "petAttacks", "%s goes for %s.")
	PetComes        = with1[string](combat, "petComes", "%s comes back to your side.")
	PetSaves        = with2[string, string](combat, "petSaves", "%s will keep %s for your order.")
	PetChooses      = with2[string, string](combat, "petChooses", "%s has had no order, and will use %s as it sees fit.")
	PerfectOrder    = with2[string, string](combat, "perfectOrder", "Perfect timing! %s's %s is stronger, and starts a rally.")
	OrderLapsed     = with2[string, string](refusal, "orderLapsed", "%s found no chance to use %s.")
	NoSignature     = with1[string](refusal, "noSignature", "%s has no signature ability.")
	SignatureLater  = with3[string, string, int](refusal, "signatureLater", "%s can use %s once it fights at level %d.")
	PetDrained      = with2[string, string](refusal, "petDrained", "%s doesn't have enough mana for %s.")
	PetStunned      = with1[string](refusal, "petStunned", "%s is stunned.")
	PetUnderOrders  = with2[string, string](refusal, "petUnderOrders", "%s is already about to use %s.")
	PetHasNoFoe     = with1[string](refusal, "petHasNoFoe", "There is nothing for %s to attack. Select a creature first.")
	PetSpares       = with1[string](refusal, "petSpares", "Your pet spares %s, so that it can be tamed.")
	PetBusyDuelling = with1[string](refusal, "petBusyDuelling", "%s is in a duel. To end it, type /duel yield.")
	DuelNotBegun    = plain(refusal, "duelNotBegun", "The duel has not begun yet.")
	CounterBlow     = with3[string, string, int](combat, "counterBlow", "%s counters %s's attack for %d.")
	CounterDodged   = with2[string, string](combat, "counterDodged", "%s dodges %s's counter-blow.")
)
