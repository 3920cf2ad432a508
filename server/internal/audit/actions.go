package audit

import "github.com/wildbond/wildbond/server/internal/store"

// The kinds of deed. They are stored, so they never change.
const (
	Kick    store.Action = "kick"
	Ban     store.Action = "ban"
	Unban   store.Action = "unban"
	Mute    store.Action = "mute"
	Unmute  store.Action = "unmute"
	SetRole store.Action = "role"
	Rename  store.Action = "rename"
	Gift    store.Action = "gift"
	// Password is a password that was set, or a link made to reset one.
	Password   store.Action = "password"
	RestorePet store.Action = "restore pet"
	Import     store.Action = "import"
	Export     store.Action = "export"
	Add        store.Action = "add account"
	Delete     store.Action = "delete account"
	Report     store.Action = "report"
	WordFilter store.Action = "word filter"
	Backup     store.Action = "backup"
	Restart    store.Action = "restart"
	// Command is any other builder's or admin's command, typed in the game.
	Command store.Action = "command"
	// Content is a change to the world's content.
	Content store.Action = "content"
)

// Actions lists the kinds of deed.
var Actions = []store.Action{
	Kick, Ban, Unban, Mute, Unmute, SetRole, Rename, Gift, Password, RestorePet, Import, Export, Add, Delete, Report, WordFilter, Backup, Restart, Command, Content,
}
