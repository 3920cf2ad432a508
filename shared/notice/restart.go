package notice

// Notices about a planned restart.
var (
	RestartIn          = with1[string](info, "restartIn", "[Announcement] The server restarts in %s. Your progress will be saved.")
	RestartCancelled   = plain(info, "restartCancelled", "[Announcement] The restart is cancelled.")
	NoRestart          = plain(refusal, "noRestart", "No restart is planned.")
	RestartBegun       = plain(refusal, "restartBegun", "The server is restarting already.")
	WordRestartMinutes = plain(phrase, "wordRestartMinutes", "The wait in minutes")
)
