package notice

// Notices about reports and the word filter.
var (
	NobodyToReport     = with1[string](refusal, "nobodyToReport", "There is no player named %q to report.")
	ReportSelf         = plain(refusal, "reportSelf", "You cannot report yourself.")
	ReportedAlready    = with2[string, int](refusal, "reportedAlready", "You have just reported %s. You can do so again in %d min.")
	ReportsTooOften    = with2[int, int](refusal, "reportsTooOften", "You can send %d reports in an hour. Try again in %d min.")
	TooManyReportsOpen = with1[int](refusal, "tooManyReportsOpen", "The admins have yet to deal with %d reports of yours, so this one was not sent.")
	ReportNotSent      = plain(refusal, "reportNotSent", "Your report was not sent: a part of the server cannot be reached. Try again in a moment.")
	ReportSent         = with1[string](info, "reportSent", "Thank you. The admins have your report about %s, with the chat that you saw lately.")
	ReportClosed       = with1[string](info, "reportClosed", "An admin has dealt with your report about %s. Thank you.")
	ReportFiled        = with4[int, string, string, string](info, "reportFiled", "Report %d is on the admin pages. %s reports %s: %s")
	ReportsWaiting     = with1[int](info, "reportsWaiting", "Reports waiting on the admin pages: %d.")
	PetNameFiltered    = plain(refusal, "petNameFiltered", "That name has a word that this server does not allow.")
)
