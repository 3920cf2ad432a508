package notice

// Notices about the instances of a map.
var (
	InInstance        = with2[int, string](info, "inInstance", "You are in instance %d of %s. Type /instance to see the others.")
	OnlyInstance      = with1[string](info, "onlyInstance", "%s has one instance, and you are in it.")
	InstancesOf       = with1[string](info, "instancesOf", "%s has these instances. Type /instance and a number or a player's name to move.")
	YourInstance      = with2[int, int](info, "yourInstance", "Instance %d: %d playing, you among them.")
	OpenInstance      = with2[int, int](info, "openInstance", "Instance %d: %d playing.")
	FullInstance      = with2[int, int](info, "fullInstance", "Instance %d: %d playing, full.")
	NoSuchInstance    = with1[int](refusal, "noSuchInstance", "This map has no instance %d open. Type /instance for the list.")
	InstanceIsFull    = with1[int](refusal, "instanceIsFull", "Instance %d is full. You and your friends can meet in another.")
	InInstanceAlready = with1[int](refusal, "inInstanceAlready", "You are in instance %d already.")
	OnAnotherMap      = with2[string, string](refusal, "onAnotherMap", "%s is in %s. Go there first.")
	InstanceInCombat  = plain(refusal, "instanceInCombat", "You cannot change instance during a fight or a taming attempt.")
	InstanceTooOften  = with1[int](refusal, "instanceTooOften", "You have changed instance too often. Try again in %d s.")
	Regrouped         = plain(info, "regrouped", "You are brought over to your party's instance.")
	RegroupingSoon    = plain(info, "regroupingSoon", "Your party is in another instance of this map. You will be brought over once you are free.")
	CannotRegroup     = with1[*Notice](info, "cannotRegroup", "You cannot be brought over to your party. %s")
	RareTaken         = with2[string, int](refusal, "rareTaken", "You have just had %s in another instance. Leave this one be for another %d s.")
)
