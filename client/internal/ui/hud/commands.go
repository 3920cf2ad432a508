package hud

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Command is something that can be typed in the chat.
type Command struct {
	// Names holds its name and then its aliases.
	Names          []string
	Usage, Help    string
	builder, admin bool
}

// LayoutCommand is the one that the client carries out itself.
const LayoutCommand = "/layout"

var commands = []Command{
	command("/help", "", "List every command"),
	command("/say /s", "TEXT", "Speak to those near"),
	command("/world", "TEXT", "Speak to everybody"),
	command("/w /whisper", "NAME TEXT", "Whisper"),
	command("/ignore", "[NAME]", "Ignore a player, or stop ignoring them"),
	command("/who", "", "See who is online"),
	command("/look", "[KEYWORD]", "Describe the room or a creature"),
	command("/target", "KEYWORD", "Select the nearest match"),
	command("/kill /attack", "[KEYWORD]", "Attack"),
	command("/stop", "", "End your attack and your pet's"),
	command("/cast", "ABILITY", "Use an ability"),
	command("/tame", "[KEYWORD]", "Try to tame your target"),
	command("/pet", "list | spawn | dismiss | resurrect | rename | release | stance", "Manage your pets"),
	command("/loot", "", "Pick up the loot in reach"),
	command("/use", "ITEM", "Use an item in your bag"),
	command("/drop", "ITEM", "Throw a stack away"),
	command("/mail", "[take all | take NUMBER]", "List or take your mail"),
	command("/equip", "ITEM", "Put gear on"),
	command("/unequip", "ITEM | SLOT", "Take gear off"),
	command("/give", "ITEM [COUNT] [to] KEYWORD", "Hand something to a mob"),
	command("/enquire /talk", "[KEYWORD]", "Talk to a mob, and list its quests"),
	command("/quest", "[accept | complete | abandon] [NAME]", "List or manage your quests"),
	command("/buy", "[ITEM [COUNT]]", "See a merchant's wares, or buy"),
	command("/sell", "ITEM [COUNT]", "Sell to a merchant"),
	command("/buyback", "[ITEM]", "See your last sales, or undo one"),
	command("/craft", "[ITEM]", "See what a crafter makes, or order it"),
	command("/upgrade", "[ITEM]", "See an upgrader's prices, or upgrade"),
	command("/learn", "[CODE]", "See a teacher's skills, or learn one"),
	command("/unlearn", "CODE... | all", "Give skills back to a teacher"),
	command(LayoutCommand, "[NAME | reset]", "Edit or switch the HUD's layout"),
	command("/load", "mob ID | item ID [COUNT]", "Make a mob or an item").forBuilders(),
	command("/purge", "", "Remove your target").forBuilders(),
	command("/goto", "X Y | ROOM", "Teleport").forBuilders(),
	command("/reload", "", "Read the content again").forBuilders(),
	command("/set", "level|tamingLevel|gold N | hp PERCENT [target|pet]", "Set a number").forBuilders(),
	command("/kick", "NAME [REASON]", "Disconnect a player").forAdmins(),
	command("/ban", "NAME [REASON]", "Keep an account out").forAdmins(),
	command("/unban", "NAME", "End a ban").forAdmins(),
	command("/mute", "NAME [TIME]", "Silence a player").forAdmins(),
	command("/unmute", "NAME", "End a mute").forAdmins(),
	command("/announce", "TEXT", "Tell everybody, as the server").forAdmins(),
}

func command(names, usage, help string) Command {
	return Command{Names: strings.Fields(names), Usage: usage, Help: help}
}

func (c Command) forBuilders() Command {
	c.builder = true
	return c
}

func (c Command) forAdmins() Command {
	c.admin = true
	return c
}

// Commands returns what somebody of a role may type.
func Commands(role protocol.Role) []Command {
	return slices.DeleteFunc(slices.Clone(commands), func(c Command) bool {
		return c.builder && !role.Builds() || c.admin && role != protocol.RoleAdmin
	})
}

func commandNames(role protocol.Role) (names []string) {
	for _, c := range Commands(role) {
		names = append(names, c.Names...)
	}
	return names
}
