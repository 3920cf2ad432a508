package notice

// Notices about who made a world's packs.
var (
	NoCredits      = plain(info, "noCredits", "This world uses no packs, so it has no credits.")
	Credit         = with1[string](info, "credit", "Pack: %s")
	LicensedCredit = with2[string, string](info, "licensedCredit", "Pack: %s (licence: %s)")
	CreditLine     = with1[string](info, "creditLine", "· %s")
	MoreCredits    = with1[int](info, "moreCredits", "· and %d more in Settings, under Credits")
)
