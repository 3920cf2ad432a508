package notice

// Notices about appearance, emotes and inspecting.
var (
	AppearanceChanged = plain(info, "appearanceChanged", "Your appearance has changed.")
	AppearanceSame    = plain(refusal, "appearanceSame", "You already look like that.")
	AppearanceTooSoon = with1[int](refusal, "appearanceTooSoon", "You can change your appearance again in %d s.")
	AppearanceFixed   = with1[string](refusal, "appearanceFixed", "In this world, every %s looks the same.")
	NoSuchChoice      = with3[string, string, string](refusal, "noSuchChoice", "There is no %s %.40q. Choose from: %s.")
	NoChoices         = with1[string](refusal, "noChoices", "This world has no choice of %s.")
	AspectChosen      = with3[string, string, string](info, "aspectChosen", "%s: %s. Choices: %s.")
	AspectOriginal    = with2[string, string](info, "aspectOriginal", "%s: as your class is drawn. Choices: %s.")

	Emotes      = with1[string](info, "emotes", "Emotes: %s. /me TEXT makes your own.")
	NoEmotes    = plain(refusal, "noEmotes", "This world has no ready-made emotes. /me TEXT makes your own.")
	NoSuchEmote = with2[string, string](refusal, "noSuchEmote", "There is no emote %.40q. Choose from: %s.")

	NobodyToInspect = with1[string](refusal, "nobodyToInspect", "No player named %.40q is near enough to inspect.")
	InspectedGear   = with3[string, string, int](info, "inspectedGear", "%s: %s, level %d.")
	InspectedNoGear = with1[string](info, "inspectedNoGear", "%s has no equipment.")
)
