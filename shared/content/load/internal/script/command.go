package script

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

const (
	maxCommandCount = 9999
	maxWaitSeconds  = 3600
	maxAmount       = 100_000_000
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
	amountArg  argument = "AMOUNT"
	numberArg  argument = "NUMBER"
	soundArg   argument = "SOUND"
	questArg   argument = "QUEST"
	kindArg    argument = "KIND"
	levelArg   argument = "[LEVEL]"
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
	content.VerbHeal: {amountArg, whoArg}, content.VerbHurt: {amountArg}, content.VerbTeleport: {roomArg}, content.VerbSound: {soundArg},
	content.VerbRewardItem: {itemArg, countArg}, content.VerbRewardGold: {numberArg}, content.VerbRewardXP: {numberArg},
	content.VerbRewardPet: {kindArg, levelArg}, content.VerbCharge: {numberArg}, content.VerbStartQuest: {questArg},
}

// usagesAfter lists the verbs of two words that start with a word.
func usagesAfter(word string) (usages []string) {
	for verb := range grammar {
		if strings.HasPrefix(string(verb), strings.ToLower(word)+" ") {
			usages = append(usages, Usage(verb))
		}
	}
	slices.Sort(usages)
	slices.Reverse(usages)
	return usages
}

// lookalikes holds the verb that an author means by a give or a take of what is no item.
var lookalikes = map[string]content.Verb{
	"give gold": content.VerbRewardGold, "give xp": content.VerbRewardXP, "give pet": content.VerbRewardPet, "take gold": content.VerbCharge,
}

// Usage shows how a verb is written, as in "wait SECONDS".
func Usage(verb content.Verb) string {
	text := string(verb)
	for _, arg := range grammar[verb] {
		text += " " + string(arg)
	}
	return text
}

// commandReader reads one line of a Scalar, up to its first problem.
type commandReader struct {
	*defs.Set
	node *yamlfile.Node
	// The unread part of the line is from next to end, and the last word read began at start.
	start, next, end int
	at               yamlfile.Position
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
	if usagesAfter(written) != nil {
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
			r.check(fmt.Errorf("%s is missing; write %s", arg, Usage(verb)))
		}
		r.readArgument(arg)
	}
	if extra := r.word(); extra != "" {
		r.check(fmt.Errorf("%s is one word too many; write %s", yamlfile.Quote(extra), Usage(verb)))
	}
	return r.command
}

func unknownVerb(written string) error {
	if first, _, _ := strings.Cut(written, " "); usagesAfter(first) != nil {
		return fmt.Errorf("write %s", strings.Join(usagesAfter(first), ", or "))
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
	if arg == countArg || arg == levelArg {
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
		c.Ability = content.AbilityID(r.id(defs.Abilities, "ability"))
	case mobArg:
		c.Mob = content.EntityID(r.id(defs.Entities, "mob"))
	case itemArg, anyItemArg:
		c.Item = content.ItemID(r.id(defs.Items, "item"))
	case roomArg:
		c.Room = content.RoomID(r.word())
		r.check(r.FindPlace(r.at, defs.Place{Room: c.Room}))
	case secondsArg:
		r.readSeconds()
	case countArg:
		r.readCount()
	case whoArg:
		r.readWho()
	case amountArg:
		r.readAmount()
	case numberArg:
		r.readWhole("it", maxAmount)
	case levelArg:
		r.readWhole("a level", formula.MaxLevel)
	case questArg:
		c.Quest = content.QuestID(r.id(defs.Quests, "quest"))
	case soundArg:
		c.Sound = content.SoundID(r.word())
		r.check(source.CheckID(string(c.Sound)))
	case kindArg:
		if id := r.word(); slices.Contains(r.Enabled(defs.Species), id) {
			c.Species = content.SpeciesID(id)
		} else {
			c.Mob = content.EntityID(id)
		}
	}
}

func (r *commandReader) id(home defs.Folder, noun string) string {
	id := r.word()
	if _, err := yamlfile.ParseWhole(id); err == nil && r.Defs[home][id] == nil {
		r.check(fmt.Errorf("expected an id, not a number; write %s", Usage(r.command.Verb)))
	}
	if meant := lookalikes[string(r.command.Verb)+" "+strings.ToLower(id)]; meant != "" && r.Defs[home][id] == nil {
		r.check(fmt.Errorf("%s is only for items; write %s", r.command.Verb, Usage(meant)))
	}
	r.check(r.FindID(r.at, home, noun, id))
	return id
}

func (r *commandReader) readSpeech() {
	text := r.rest()
	r.word()
	r.command.Text, r.next = text, r.end
	for _, span := range Placeholder.FindAllStringIndex(text, -1) {
		if err := FindPlaceholder(text[span[0]:span[1]]); err != nil {
			r.start += span[0]
			r.check(err)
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
	if strings.ContainsAny(r.rest()[:1], "0123456789+-.") {
		r.readWhole("a count", maxCommandCount)
	}
}

// readAmount reads points of health, or a percentage of full health.
func (r *commandReader) readAmount() {
	if !strings.HasSuffix(strings.Fields(r.rest())[0], "%") {
		r.readWhole("an amount", maxAmount)
		return
	}
	word := r.word()
	share, err := yamlfile.ParseShare(word)
	r.check(err)
	if share <= 0 || share > 1 {
		r.check(fmt.Errorf("%.20s is out of range; a percentage must be above 0%% and at most 100%%", word))
	}
	r.command.Share = content.Share(share)
}

func (r *commandReader) readWhole(what string, most int) {
	word := r.word()
	count, err := yamlfile.ParseWhole(word)
	r.check(err)
	if count < 1 || count > float64(most) {
		r.check(fmt.Errorf("%.20s is out of range; %s must be from 1 to %d", word, what, most))
	}
	r.command.Count = int(count)
}

func (r *commandReader) readWho() {
	switch who := strings.ToLower(r.word()); {
	case who == "actor", who == "{actor}":
		r.command.AtActor = r.command.Verb == content.VerbCast
	case strings.ContainsAny(who, `{}"`):
		r.check(fmt.Errorf("%s is neither actor nor a keyword; write %s", yamlfile.Quote(who), Usage(r.command.Verb)))
	case who == content.Nobody && r.command.Verb != content.VerbFollow:
		r.check(fmt.Errorf("only follow takes %q", who))
	default:
		r.command.Who = who
	}
}

// Verbs lists them all, in no order.
func Verbs() iter.Seq[content.Verb] { return maps.Keys(grammar) }
