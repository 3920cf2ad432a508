package command

import "github.com/wildbond/wildbond/shared/game"

// Layout is the command that opens the layout editor.
const Layout = "/layout"

// WorldMap is the command that opens the world map.
const WorldMap = "/map"

// later holds commands that came after the first release. Scripts match what a
// slip is answered with, so these are suggested only when they are the nearer.
var later = []string{"/me", "/emote", "/party", "/p", "/friend", "/friends", "/inspect", "/appearance", "/trade", "/duel", "/trial", "/respawn", "/interact", "/credits", WorldMap, "/answer", "/bar", "/report", "/restart"}

// table lists every command, in the order of /help.
var table = []Command{
	{Name: "/help", Help: "lists the commands"},
	{Name: "/say", Alias: "/s", Usage: "TEXT", Help: "speaks to those near", Speech: true},
	{Name: "/me", Usage: "TEXT", Help: "shows those near what you do", Speech: true},
	{Name: "/emote", Usage: "[NAME]", Help: "lists the ready-made emotes, or does one", Speech: true},
	{Name: "/world", Usage: "TEXT", Help: "speaks to everybody", Speech: true, Runs: OnServer},
	{Name: "/w", Alias: "/whisper", Usage: "NAME TEXT", Help: "whispers", Speech: true, Runs: OnServer, Completes: Players},
	{Name: "/ignore", Usage: "[NAME]", Help: "ignores a player, or stops ignoring them"},
	{Name: "/report", Usage: "NAME REASON", Help: "tells the admins about a player, and sends them the chat that you saw lately", Runs: OnServer, Completes: Players},
	{Name: "/clock", Help: "tells the time, and the events that are on"},
	{Name: "/who", Help: "lists who is online", Runs: OnServer},
	{Name: "/party", Usage: "[invite NAME | accept [NAME] | decline [NAME] | leave | kick NAME | lead NAME]", Help: "lists or manages your party", Runs: OnServer, Completes: PartyOrders},
	{Name: "/p", Usage: "TEXT", Help: "speaks to your party", Speech: true, Runs: OnServer},
	{Name: "/friend", Usage: "NAME", Help: "asks a player to be friends, accepts, or ends a friendship", Runs: OnServer, Completes: Players},
	{Name: "/friends", Help: "lists your friends, and where they are", Runs: OnServer},
	{Name: "/instance", Usage: "[NUMBER | NAME]", Help: "lists the copies of this map, or moves to one or to a player's"},
	{Name: "/inspect", Usage: "[NAME]", Help: "shows a nearby player's equipment and pet", Completes: Players},
	{Name: "/appearance", Usage: "[skin|hair|haircolor|clothes|trim|hat CHOICE]... | random | reset", Help: "lists your looks and the choices, or changes them"},
	{Name: "/look", Usage: "[KEYWORD]", Help: "describes the room or a creature"},
	{Name: "/target", Usage: "KEYWORD", Help: "selects the nearest match"},
	{Name: "/kill", Alias: "/attack", Usage: "[KEYWORD]", Help: "attacks"},
	{Name: "/stop", Help: "ends your attack and your pet's"},
	{Name: "/cast", Usage: "ABILITY", Help: "uses an ability, on your target if it is a foe or in your party"},
	{Name: "/respawn", Help: "returns you to safety when you have fallen"},
	{Name: "/tame", Usage: "[KEYWORD]", Help: "tries to tame your target"},
	{Name: "/pet", Usage: "list | ability | attack | come | spawn NAME | dismiss | ride [NAME] | resurrect NAME | rename OLD NEW | release NAME | evolve NAME [into FORM] | store NAME | fetch NAME | stable [WORDS] | odds NAME NAME | breed NAME NAME | eggs | stance assist|defend|passive|gentle", Help: "manages your pets", Completes: PetOrders},
	{Name: "/guide", Usage: "[list | SPECIES | NUMBER | claim]", Help: "reads your field guide, or claims its rewards"},
	{Name: "/loot", Help: "picks up the loot in reach"},
	{Name: "/interact", Usage: "[KEYWORD]", Help: "opens, picks, pulls or reads the nearest thing"},
	{Name: "/use", Usage: "ITEM", Help: "uses an item in your bag"},
	{Name: "/bar", Usage: "[SLOT ABILITY | SLOT ITEM | clear SLOT | reset]", Help: "lists or arranges your action bar"},
	{Name: "/drop", Usage: "ITEM", Help: "throws a stack away; a pet item goes to your mail"},
	{Name: "/mail", Usage: "[take|remove NUMBER|all] | send NAME TEXT | item NAME ITEM [COUNT] | gold NAME N", Help: "lists or takes your mail, or sends a letter"},
	{Name: "/trade", Usage: "NAME | add ITEM [COUNT] | pet NAME | gold N | remove NAME | accept | cancel | decline", Help: "trades with a player who is near", Completes: TradeOrders},
	{Name: "/duel", Usage: "NAME | accept | decline | yield", Help: "sets your pet against another player's, for fun", Completes: DuelOrders},
	{Name: "/trial", Usage: "[enter [NAME] | start | stop | top [NAME]]", Help: "shows the endless trial, plays it, or lists the best"},
	{Name: "/equip", Usage: "ITEM", Help: "puts gear on"},
	{Name: "/unequip", Usage: "ITEM | SLOT", Help: "takes gear off"},
	{Name: "/give", Usage: "ITEM [COUNT] [to] KEYWORD", Help: "hands something to a mob"},
	{Name: "/enquire", Alias: "/talk", Usage: "[KEYWORD]", Help: "talks to a mob, and lists its quests"},
	{Name: "/answer", Usage: "NUMBER", Help: "picks a choice in a conversation"},
	{Name: "/quest", Usage: "[accept | complete | abandon] [NAME]", Help: "lists or manages your quests"},
	{Name: "/buy", Usage: "[ITEM [COUNT]]", Help: "lists a merchant's wares, or buys"},
	{Name: "/sell", Usage: "ITEM [COUNT]", Help: "sells to a merchant"},
	{Name: "/buyback", Usage: "[ITEM]", Help: "lists your last sales, or undoes one"},
	{Name: "/craft", Usage: "[ITEM]", Help: "lists what a crafter makes, or has it made"},
	{Name: "/upgrade", Usage: "[ITEM]", Help: "lists an upgrader's prices, or has gear upgraded"},
	{Name: "/learn", Usage: "[CODE]", Help: "lists a teacher's skills, or learns one"},
	{Name: "/unlearn", Usage: "CODE... | all", Help: "gives skills back to a teacher"},
	{Name: "/credits", Help: "lists who made this world's packs"},
	{Name: WorldMap, Usage: "[NAME]", Help: "opens the world map", Runs: InClient},
	{Name: Layout, Usage: "[NAME | reset]", Help: "edits or switches the HUD's layout", Runs: InClient, Completes: Layouts},
	{Name: "/load", Usage: "mob ID [QUIRK… | plain] [shimmering] | item ID [COUNT]", Help: "makes a mob or an item", Role: game.RoleBuilder},
	{Name: "/purge", Help: "removes your target", Role: game.RoleBuilder},
	{Name: "/goto", Usage: "X Y | ROOM", Help: "teleports you; an admin can also name a player", Role: game.RoleBuilder},
	{Name: "/reload", Help: "reads the content files again", Role: game.RoleBuilder, Runs: OnServer},
	{Name: "/set", Usage: "level|tamingLevel|gold N | hp PERCENT [target|pet] | time HH:MM", Help: "sets a number, or the clock", Role: game.RoleBuilder},
	{Name: "/kick", Usage: "NAME [REASON]", Help: "disconnects a player", Role: game.RoleAdmin, Runs: OnServer},
	{Name: "/ban", Usage: "NAME [--for TIME] [REASON]", Help: "keeps an account out, for good or for a time such as 7d", Role: game.RoleAdmin, Runs: OnServer},
	{Name: "/unban", Usage: "NAME", Help: "ends a ban", Role: game.RoleAdmin, Runs: OnServer},
	{Name: "/mute", Usage: "NAME [TIME]", Help: "silences a player, for good or for a time such as 30m", Role: game.RoleAdmin, Runs: OnServer},
	{Name: "/unmute", Usage: "NAME", Help: "ends a mute", Role: game.RoleAdmin, Runs: OnServer},
	{Name: "/restart", Usage: "MINUTES | cancel", Help: "counts down, saves everyone and stops the server", Role: game.RoleAdmin, Runs: OnServer},
	{Name: "/announce", Usage: "TEXT", Help: "tells everybody, as the server", Role: game.RoleAdmin, Runs: OnServer},
}
