package notice

// Notices about fights, levels and travel. english.go has their wording.
var (
	AlreadyCasting   = refusal("alreadyCasting")
	Stunned          = refusal("stunned")
	TooHighToAttack  = refusal("tooHighToAttack")
	TargetImmune     = refusal("targetImmune")
	NothingToAttack  = refusal("nothingToAttack")
	StoppedAttacking = info("stoppedAttacking")
	CastWhileTaming  = refusal("castWhileTaming")
	UnknownAbility   = refusal("unknownAbility")
	YouDied          = info("youDied")
)

func AbilityNotReady(ability string, seconds int) *Notice {
	return refusal("abilityNotReady", ability, seconds)
}
func NoMana(ability string) *Notice               { return refusal("noMana", ability) }
func OutOfRange(target, ability string) *Notice   { return refusal("outOfRange", target, ability) }
func NoLineOfSight(target string) *Notice         { return refusal("noLineOfSight", target) }
func CannotAttack(target string) *Notice          { return refusal("cannotAttack", target) }
func GoingHome(mob string) *Notice                { return refusal("goingHome", mob) }
func TamingIt(mob string) *Notice                 { return refusal("tamingIt", mob) }
func Dies(mob string) *Notice                     { return combat("dies", mob) }
func Critical(blow *Notice) *Notice               { return combat("critical", blow) }
func YouMiss(victim string) *Notice               { return combat("youMiss", victim) }
func MissesYou(who, verb string) *Notice          { return combat("missesYou", who, verb) }
func Misses(who, verb, victim string) *Notice     { return combat("misses", who, verb, victim) }
func HurtsYou(ability string, n int) *Notice      { return combat("hurtsYou", ability, n) }
func Hurts(ability, victim string, n int) *Notice { return combat("hurts", ability, victim, n) }
func YourAbilityHits(ability, victim string, n int) *Notice {
	return combat("yourAbilityHits", ability, victim, n)
}
func AbilityHitsYou(who, ability string, n int) *Notice {
	return combat("abilityHitsYou", who, ability, n)
}
func AbilityHits(who, ability, victim string, n int) *Notice {
	return combat("abilityHits", who, ability, victim, n)
}
func YouStrike(verb, victim string, n int) *Notice    { return combat("youStrike", verb, victim, n) }
func YouHit(victim string, n int) *Notice             { return combat("youHit", victim, n) }
func StrikesYou(who, verb string, n int) *Notice      { return combat("strikesYou", who, verb, n) }
func Strikes(who, verb, victim string, n int) *Notice { return combat("strikes", who, verb, victim, n) }
func HealsYou(ability string, n int) *Notice          { return combat("healsYou", ability, n) }
func Heals(ability, pet string, n int) *Notice        { return combat("heals", ability, pet, n) }
func NewAbility(ability string) *Notice               { return reward("newAbility", ability) }
func NoSuchRoom(id string) *Notice                    { return refusal("noSuchRoom", id) }
func BadLevel(level int) *Notice                      { return refusal("badLevel", level) }
func GainedXP(xp int) *Notice                         { return combat("gainedXP", xp) }
func Levelled(level int) *Notice                      { return reward("levelled", level) }
func GainedTamingXP(xp int) *Notice                   { return taming("gainedTamingXP", xp) }
func TamingLevelled(level int) *Notice                { return reward("tamingLevelled", level) }
func StandingChanged(faction string, by, to int) *Notice {
	return info("standingChanged", faction, by, to)
}
