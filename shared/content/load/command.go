package load

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	maxCommandCount = 9999
	maxWaitSeconds  = 3600
)

// argument is what follows a verb. In brackets it may be left out.
type argument string

const (
	textArg    argument = "TEXT"
	nameArg    argument = "NAME"
	abilityArg argument = "ABILITY"
	roomArg    argument = "ROOM"
	mobArg     argument = "MOB"
	itemArg    argument = "ITEM"
	secondsArg argument = "SECONDS"
	anyItemArg argument = "[ITEM]"
	countArg   argument = "[COUNT]"
	whoArg     argument = "[WHO]"
)

var grammar = map[content.Verb][]argument{
	content.VerbSay: {textArg}, content.VerbYell: {textArg}, content.VerbEmote: {textArg}, content.VerbEcho: {textArg},
	content.VerbTell: {textArg}, content.VerbShow: {textArg},
	content.VerbKill: {whoArg}, content.VerbCast: {abilityArg, whoArg}, content.VerbFlee: {},
	content.VerbGoto: {roomArg}, content.VerbFollow: {whoArg},
	content.VerbGet: {anyItemArg}, content.VerbDrop: {itemArg, countArg}, content.VerbEquip: {itemArg},
	content.VerbGive: {itemArg, countArg, whoArg}, content.VerbTake: {itemArg, countArg, whoArg},
	content.VerbLoadMob: {mobArg}, content.VerbLoadItem: {itemArg, countArg}, content.VerbDespawn: {},
	content.VerbMark: {nameArg, whoArg}, content.VerbUnmark: {nameArg, whoArg}, content.VerbWait: {secondsArg},
}

func usage(verb content.Verb) string {
	text := string(verb)
	for _, arg := range grammar[verb] {
		text += " " + string(arg)
	}
	return text
}

// commandReader reads one line of a Scalar, up to its first problem.
type commandReader struct {
	*loading
	node *yamlfile.Node
	// The unread part of the line is from next to end, and the last word read began at start.
	start, next, end int
	at               position
	command          content.Command
	problem          *yamlfile.Problem
}

func (r *commandReader) rest() string { return strings.TrimSpace(r.node.Text[r.next:r.end]) }

// word returns "" at the end of the line.
func (r *commandReader) word() string {
	word := r.rest()
	if word == "" {
		return ""
	}
	if i := strings.IndexFunc(word, unicode.IsSpace); i >= 0 {
		word = word[:i]
	}
	r.start = r.next + strings.Index(r.node.Text[r.next:], word)
	r.next = r.start + len(word)
	return word
}

// check blames the last word read for an error.
func (r *commandReader) check(err error) {
	if err != nil && r.problem == nil {
		r.problem = &yamlfile.Problem{At: r.node.TextPosition(r.start), Message: err.Error()}
	}
}

func (r *commandReader) read() content.Command {
	written := r.word()
	r.at = r.node.TextPosition(r.start)
	if strings.EqualFold(written, "load") {
		written = strings.TrimSpace(written + " " + r.word())
	}
	verb := content.Verb(strings.ToLower(written))
	args, known := grammar[verb]
	if !known {
		r.check(unknownVerb(written))
	}
	r.command.Verb = verb
	for _, arg := range args {
		if r.rest() == "" && arg[0] != '[' {
			r.check(fmt.Errorf("%s is missing; write %s", arg, usage(verb)))
		}
		r.readArgument(arg)
	}
	if extra := r.word(); extra != "" {
		r.check(fmt.Errorf("%s is one word too many; write %s", yamlfile.Quote(extra), usage(verb)))
	}
	return r.command
}

func unknownVerb(written string) error {
	if strings.HasPrefix(strings.ToLower(written)+" ", "load ") {
		return fmt.Errorf("write %s, or %s", usage(content.VerbLoadMob), usage(content.VerbLoadItem))
	}
	if written == "-" {
		return fmt.Errorf("lines under a | do not start with %q; remove one or the other", written)
	}
	var verbs []string
	for verb := range grammar {
		verbs = append(verbs, string(verb))
	}
	return fmt.Errorf("unknown command %s%s", yamlfile.Quote(written), yamlfile.Hint(written, verbs))
}

func (r *commandReader) readArgument(arg argument) {
	c := &r.command
	if arg == countArg {
		c.Count = 1
	}
	if r.rest() == "" {
		return
	}
	switch arg {
	case textArg:
		r.readSpeech()
	case nameArg:
		c.Text = r.word()
		r.check(source.CheckID(c.Text))
	case abilityArg:
		c.Ability = content.AbilityID(r.id(abilitiesFolder, "ability"))
	case mobArg:
		c.Mob = content.EntityID(r.id(entitiesFolder, "mob"))
	case itemArg, anyItemArg:
		c.Item = content.ItemID(r.id(itemsFolder, "item"))
	case roomArg:
		c.Room = content.RoomID(r.word())
		r.check(r.findPlace(r.at, place{Room: c.Room}))
	case secondsArg:
		r.readSeconds()
	case countArg:
		r.readCount()
	case whoArg:
		r.readWho()
	}
}

func (r *commandReader) id(home folder, noun string) string {
	id := r.word()
	if _, err := yamlfile.ParseWhole(id); err == nil && r.defs[home][id] == nil {
		r.check(fmt.Errorf("expected an id, not a number; write %s", usage(r.command.Verb)))
	}
	r.check(r.findID(r.at, home, noun, id))
	return id
}

var (
	placeholder  = regexp.MustCompile(`\{[^{}]*\}`)
	placeholders = []string{"{actor}", "{self}", "{they}", "{them}", "{their}"}
)

func (r *commandReader) readSpeech() {
	text := r.rest()
	r.word()
	r.command.Text, r.next = text, r.end
	for _, span := range placeholder.FindAllStringIndex(text, -1) {
		name := text[span[0]:span[1]]
		if _, namesKey := actionIn(name); !namesKey && !slices.Contains(placeholders, name) {
			r.start += span[0]
			r.check(fmt.Errorf("unknown placeholder %s%s", yamlfile.Quote(name), yamlfile.Hint(name, placeholders)))
			return
		}
	}
}

func (r *commandReader) readSeconds() {
	word := r.word()
	seconds, err := yamlfile.ParseNumber(word)
	r.check(err)
	if seconds <= 0 || seconds > maxWaitSeconds {
		r.check(fmt.Errorf("%.20s is out of range; seconds must be above 0 and at most %d", word, maxWaitSeconds))
	}
	r.command.Seconds = seconds
}

// readCount leaves a word that does not start like a number to be the WHO.
func (r *commandReader) readCount() {
	if !strings.ContainsAny(r.rest()[:1], "0123456789+-.") {
		return
	}
	word := r.word()
	count, err := yamlfile.ParseWhole(word)
	r.check(err)
	if count < 1 || count > maxCommandCount {
		r.check(fmt.Errorf("%.20s is out of range; a count must be from 1 to %d", word, maxCommandCount))
	}
	r.command.Count = int(count)
}

func (r *commandReader) readWho() {
	switch who := strings.ToLower(r.word()); {
	case who == "actor", who == "{actor}":
		r.command.AtActor = r.command.Verb == content.VerbCast
	case strings.ContainsAny(who, `{}"`):
		r.check(fmt.Errorf("%s is neither actor nor a keyword; write %s", yamlfile.Quote(who), usage(r.command.Verb)))
	case who == content.Nobody && r.command.Verb != content.VerbFollow:
		r.check(fmt.Errorf("only follow takes %q", who))
	default:
		r.command.Who = who
	}
}
