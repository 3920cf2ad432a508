package sim

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// maxIgnored bounds a player's ignore list.
const maxIgnored = 100

// slashCommand is something that can be typed in chat.
type slashCommand struct {
	// names holds its name and then its aliases.
	names       []string
	usage, help string
	// builder and admin each keep it to that role; speech is refused to the muted.
	builder, admin, speech bool
	run                    func(s *Sim, p *player, args string) error
}

// errUsage makes a command answer with its usage.
const errUsage = world.Refusal("usage")

func slashCommands() []slashCommand {
	return []slashCommand{
		{names: []string{"/help"}, help: "lists the commands", run: (*Sim).help},
		{names: []string{"/say", "/s"}, usage: "TEXT", help: "speaks to those near", speech: true, run: (*Sim).say},
		{names: []string{"/world"}, usage: "TEXT", help: "speaks to everybody", speech: true, run: (*Sim).sayToWorld},
		{names: []string{"/w", "/whisper"}, usage: "NAME TEXT", help: "whispers", speech: true, run: (*Sim).whisper},
		{names: []string{"/ignore"}, usage: "[NAME]", help: "ignores a player, or stops ignoring them", run: (*Sim).ignore},
		{names: []string{"/who"}, help: "lists who is online", run: (*Sim).who},
		{names: []string{"/look"}, usage: "[KEYWORD]", help: "describes the room or a creature", run: (*Sim).look},
		{names: []string{"/target"}, usage: "KEYWORD", help: "selects the nearest match", run: (*Sim).targetByWord},
		{names: []string{"/kill", "/attack"}, usage: "[KEYWORD]", help: "attacks", run: (*Sim).attackByWord},
		{names: []string{"/stop"}, help: "ends your attack and your pet's", run: (*Sim).stop},
		{names: []string{"/cast"}, usage: "ABILITY", help: "uses an ability", run: (*Sim).castByName},
		{names: []string{"/tame"}, usage: "[KEYWORD]", help: "tries to tame your target", run: (*Sim).tameByWord},
		{names: []string{"/pet"}, usage: petUsage, help: "manages your pets", run: (*Sim).petCommand},
		{names: []string{"/loot"}, help: "picks up the loot in reach", run: (*Sim).loot},
		{names: []string{"/use"}, usage: "ITEM", help: "uses an item in your bag", run: (*Sim).useByName},
		{names: []string{"/drop"}, usage: "ITEM", help: "throws a stack away; a pet item goes to your mail", run: (*Sim).dropByName},
		{names: []string{"/mail"}, usage: "[take all | take NUMBER]", help: "lists or takes your mail", run: (*Sim).mail},
		{names: []string{"/equip"}, usage: "ITEM", help: "puts gear on", run: (*Sim).useByName},
		{names: []string{"/unequip"}, usage: "ITEM | SLOT", help: "takes gear off", run: (*Sim).unequipByName},
		{names: []string{"/give"}, usage: "ITEM [COUNT] [to] KEYWORD", help: "hands something to a mob", run: (*Sim).giveByName},
		{names: []string{"/enquire", "/talk"}, usage: "[KEYWORD]", help: "talks to a mob, and lists its quests", run: (*Sim).enquire},
		{names: []string{"/quest"}, usage: "[accept | complete | abandon] [NAME]", help: "lists or manages your quests", run: (*Sim).questCommand},
		{names: []string{"/buy"}, usage: "[ITEM [COUNT]]", help: "lists a merchant's wares, or buys", run: (*Sim).buyByName},
		{names: []string{"/sell"}, usage: "ITEM [COUNT]", help: "sells to a merchant", run: (*Sim).sellByName},
		{names: []string{"/buyback"}, usage: "[ITEM]", help: "lists your last sales, or undoes one", run: (*Sim).buyBackByName},
		{names: []string{"/craft"}, usage: "[ITEM]", help: "lists what a crafter makes, or has it made", run: (*Sim).craftByName},
		{names: []string{"/upgrade"}, usage: "[ITEM]", help: "lists an upgrader's prices, or has gear upgraded", run: (*Sim).upgradeByName},
		{names: []string{"/learn"}, usage: "[CODE]", help: "lists a teacher's skills, or learns one", run: (*Sim).learnByName},
		{names: []string{"/unlearn"}, usage: "CODE... | all", help: "gives skills back to a teacher", run: (*Sim).unlearnByName},
		{names: []string{"/layout"}, usage: "[NAME | reset]", help: "edits or switches the HUD's layout", run: (*Sim).layout},
		{names: []string{"/load"}, usage: "mob ID | item ID [COUNT]", help: "makes a mob or an item", builder: true, run: (*Sim).load},
		{names: []string{"/purge"}, help: "removes your target", builder: true, run: (*Sim).purge},
		{names: []string{"/goto"}, usage: "X Y | ROOM", help: "teleports you", builder: true, run: (*Sim).goTo},
		{names: []string{"/reload"}, help: "reads the content files again", builder: true, run: (*Sim).reload},
		{names: []string{"/set"}, usage: setUsage, help: "sets a number", builder: true, run: (*Sim).set},
		{names: []string{"/kick"}, usage: "NAME [REASON]", help: "disconnects a player", admin: true, run: moderate(RelayKick)},
		{names: []string{"/ban"}, usage: "NAME [REASON]", help: "keeps an account out", admin: true, run: moderate(RelayBan)},
		{names: []string{"/unban"}, usage: "NAME", help: "ends a ban", admin: true, run: moderate(RelayUnban)},
		{names: []string{"/mute"}, usage: "NAME [TIME]", help: "silences a player, for good or for a time such as 30m", admin: true, run: moderate(RelayMute)},
		{names: []string{"/unmute"}, usage: "NAME", help: "ends a mute", admin: true, run: moderate(RelayUnmute)},
		{names: []string{"/announce"}, usage: "TEXT", help: "tells everybody, as the server", admin: true, run: (*Sim).announce},
	}
}

func (c slashCommand) synopsis() string { return strings.TrimSpace(c.names[0] + " " + c.usage) }

func (c slashCommand) permit(role protocol.Role) error {
	switch {
	case c.admin && role != protocol.RoleAdmin:
		return world.Refuse("Only admins can use %s.", c.names[0])
	case c.builder && !role.Builds():
		return world.Refuse("Only builders can use %s.", c.names[0])
	}
	return nil
}

// chat carries out a typed line.
func (s *Sim) chat(p *player, text string) error {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return nil
	case utf8.RuneCountInString(text) > protocol.MaxChat:
		return world.Refuse("That is too long: a line has at most %d characters.", protocol.MaxChat)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unspeakable):
		return world.Refusal("Chat can only have printable characters.")
	case text[0] != '/':
		text = "/say " + text
	}

	name, args := words.Cut(text)
	var known []string
	for _, c := range slashCommands() {
		if !slices.Contains(c.names, strings.ToLower(name)) {
			if c.permit(p.role) == nil {
				known = append(known, c.names[0])
			}
			continue
		}
		if err := c.permit(p.role); err != nil {
			return err
		}
		if err := s.checkVoice(p); c.speech && err != nil {
			return err
		}
		err := c.run(s, p, args)
		if err == errUsage { //nolint:errorlint // commands return it bare
			return world.Refuse("Usage: %s", c.synopsis())
		}
		return err
	}
	return world.Refuse("Unknown command %s.%s Type /help for the list.", name, didYouMean(name, known))
}

// unspeakable reports the characters that could forge or reorder other lines.
func unspeakable(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func (s *Sim) inform(p *player, format string, args ...any) {
	s.world.Tell(p.Entity, protocol.VoiceSystem, format, args...)
}

func (s *Sim) help(p *player, _ string) error {
	for _, c := range slashCommands() {
		if c.permit(p.role) == nil {
			s.inform(p, "%s: %s", c.synopsis(), c.help)
		}
	}
	return nil
}

// layout is reached only from a client that has no HUD: the others keep the line.
func (*Sim) layout(*player, string) error {
	return world.Refusal("/layout needs a client with a HUD.")
}

func (s *Sim) say(p *player, text string) error {
	if text == "" {
		return errUsage
	}
	s.broadcast(p.Entity, protocol.Line{Voice: protocol.VoiceSay, Text: text})
	s.reactions.Heard(p.Entity, text)
	return nil
}

func (s *Sim) sayToWorld(p *player, text string) error {
	return s.relay(Relay{Player: p.ID, Kind: RelayWorld, Text: text})
}

func (s *Sim) whisper(p *player, args string) error {
	to, text := words.Cut(args)
	return s.relay(Relay{Player: p.ID, Kind: RelayWhisper, To: to, Text: text})
}

func (s *Sim) who(p *player, _ string) error { return s.relay(Relay{Player: p.ID, Kind: RelayWho}) }

func (s *Sim) reload(p *player, _ string) error {
	return s.relay(Relay{Player: p.ID, Kind: RelayReload})
}

func (s *Sim) relay(r Relay) error {
	if (r.Kind == RelayWorld || r.Kind == RelayWhisper || r.Kind == RelayAnnounce) && r.Text == "" {
		return errUsage
	}
	s.outcome.Relays = append(s.outcome.Relays, r)
	return nil
}

func (s *Sim) ignore(p *player, args string) error {
	const longestName = 40
	switch name, rest := words.Cut(args); {
	case name == "" && len(p.ignored) == 0:
		s.inform(p, "You are ignoring nobody.")
	case name == "":
		s.inform(p, "You are ignoring %s.", strings.Join(p.ignored, ", "))
	case rest != "" || utf8.RuneCountInString(name) > longestName:
		return errUsage
	case p.ignores(name):
		p.ignored = slices.DeleteFunc(p.ignored, func(other string) bool { return strings.EqualFold(other, name) })
		s.inform(p, "You are no longer ignoring %s.", name)
	case strings.EqualFold(name, p.Name):
		return world.Refusal("You cannot ignore yourself.")
	case len(p.ignored) >= maxIgnored:
		return world.Refuse("You can ignore at most %d players.", maxIgnored)
	default:
		p.ignored = append(p.ignored, name)
		s.inform(p, "You are ignoring %s. Type the same again to stop.", name)
	}
	return nil
}
