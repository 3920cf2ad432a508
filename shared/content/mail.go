package content

// MailTuning holds the numbers of players' letters.
type MailTuning struct {
	Postage          int `yaml:"postage" min:"0" max:"100000000" doc:"The gold that sending a letter costs."`
	LettersPerMinute int `yaml:"lettersPerMinute" default:"20" min:"0" max:"10000" doc:"How many letters a player may send at once, and then in each minute. 0 is no limit."`
}
