package load

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

// publicVerbs holds, for each verb that only the actor hears, its like for everybody near.
var publicVerbs = map[content.Verb]content.Verb{content.VerbTell: content.VerbSay, content.VerbShow: content.VerbEcho}

func (l *loading) checkReaction(def *definition, key string, r *content.Reaction) {
	if !def.sound(key + ".event") {
		return
	}
	if err := l.findMatch(def.at(key+".match"), r); err != nil {
		l.Errorf(def.at(key+".match"), "%s.match: %v", key, err)
	}
	for i := range r.Commands.Commands {
		c := &r.Commands.Commands[i]
		if public := publicVerbs[c.Verb]; public != "" && !r.Event.HasActor() {
			l.Errorf(l.commandAt[c], "%s is for the actor alone, and the event %s has none; use %s", c.Verb, r.Event, public)
		}
		if needsPlayer(c.Verb) && !r.Event.HasActor() {
			l.Errorf(l.commandAt[c], "%s is for a player, and the event %s has no actor", c.Verb, r.Event)
		}
		if c.AtActor && !r.Event.HasActor() {
			l.Warnf(l.commandAt[c], "the event %s has no actor to cast at; name a keyword, or leave WHO out", r.Event)
		}
	}
	for field, event := range map[string]content.Event{".below": content.OnHealth, ".everySeconds": content.OnPeriodic} {
		if r.Event != event && def.binding.Written(key+field) {
			l.Warnf(def.at(key+field), "%s%s does nothing unless the event is %s, and this one is %s", key, field, event, r.Event)
		}
	}
}

// findMatch explains why a reaction's Match could never be met, or returns nil.
func (l *loading) findMatch(at position, r *content.Reaction) error {
	switch {
	case r.Match == "", r.Event == content.OnSay:
		return nil
	case r.Event == content.OnReceive:
		return l.findID(at, itemsFolder, "item", r.Match)
	case r.Event == content.OnEnter, r.Event == content.OnNewRoom:
		return l.findPlace(at, place{Room: content.RoomID(r.Match)})
	}
	return fmt.Errorf("the event %s has nothing to match; only say, receive, enter and newRoom have", r.Event)
}

func scriptsOf(e *content.Entity) []content.Script {
	scripts := []content.Script{e.CombatScript, e.Upgrader.OnSuccess, e.Upgrader.OnFailure}
	for _, r := range e.Reactions {
		scripts = append(scripts, r.Commands)
	}
	return scripts
}

// commandsOf lists the commands of all a mob's scripts.
func commandsOf(e *content.Entity) []*content.Command {
	var all []*content.Command
	for _, script := range scriptsOf(e) {
		for i := range script.Commands {
			all = append(all, &script.Commands[i])
		}
	}
	return all
}

func casts(e *content.Entity) bool {
	return slices.ContainsFunc(commandsOf(e), func(c *content.Command) bool { return c.Verb == content.VerbCast })
}

func (l *loading) checkCommands(def *definition, e *content.Entity) {
	for _, script := range scriptsOf(e) {
		l.checkScript(&script, script.Deals())
	}
	for i := range e.CombatScript.Commands {
		if c := &e.CombatScript.Commands[i]; c.Verb.Deals() {
			l.Errorf(l.commandAt[c], "%s cannot be in a combatScript, which repeats; put it in a reaction", c.Verb)
		}
	}
	for _, c := range commandsOf(e) {
		at := l.commandAt[c]
		if item := l.typedItem(c.Item); c.Verb == content.VerbEquip && item != nil && !isGear(item) && item.Type != content.ItemPet {
			l.Errorf(at, "equip: %q is neither a weapon nor armor; its type is %s", item.ID, item.Type)
		}
		if c.Verb == content.VerbCast && !e.UseAbilities && def.sound("useAbilities") {
			l.Warnf(at, "cast does nothing while useAbilities is off; add useAbilities: true")
		}
		if ability := l.catalog.Abilities[c.Ability]; ability != nil && defOf(l, abilitiesFolder, c.Ability).sound("effects") {
			l.checkCast(at, c, ability)
		}
	}
}

// checkCast warns of a cast that cannot do what it says.
func (l *loading) checkCast(at position, c *content.Command, ability *content.Ability) {
	switch {
	case !slices.ContainsFunc(ability.Effects, func(e content.Effect) bool { return e.Type != content.EffectTaunt }):
		l.Warnf(at, "%s only taunts, which does nothing to a player", c.Ability)
	case (c.AtActor || c.Who != "") && !ability.NeedsTarget() && !ability.TakesFriend() && !ability.Warns():
		l.Warnf(at, "%s is aimed at nobody, so WHO does nothing; write cast %[1]s", c.Ability)
	}
}

// checkMention checks text in a condition that can only be an id. Empty text
// stands for none, except as a class or an argument.
func (l *loading) checkMention(m mention) {
	var err error
	switch m.name {
	case "class":
		err = findClass(m.text)
	case "standing":
		err = l.findID(m.at, factionsFolder, "faction", m.text)
		l.checkMinorFaction(m.at, m.name, content.FactionID(m.text))
	case "coreFaction":
		err = l.findID(m.at, factionsFolder, "faction", m.text)
		l.checkCoreFaction(m.at, m.name, content.FactionID(m.text))
	case "mob":
		err = l.findID(m.at, entitiesFolder, "mob", m.text)
	case "itemCount", "hasItem":
		err = l.findID(m.at, itemsFolder, "item", m.text)
	case "questActive", "questDone":
		err = l.findID(m.at, questsFolder, "quest", m.text)
	case "hasPet", "activePet":
		if l.catalog.EarlierForm(content.EntityID(m.text)) == nil {
			err = l.findPetKind(m.at, m.text)
		}
	case "eventActive":
		err = l.findID(m.at, eventsFolder, "event", m.text)
	case "weekday":
		err = findWeekday(m.text)
	case "hasMark":
		err = source.CheckID(m.text)
	}
	if none := m.text == "" && slices.Contains([]string{"coreFaction", "mob", "activePet"}, m.name); err != nil && !none {
		l.Errorf(m.at, "%s: %v", m.name, err)
	}
}

func findClass(text string) error {
	class, err := yamlfile.ParseChoice(text, classes())
	if err == nil && class != formula.Class(text) {
		return fmt.Errorf("unknown class %s; did you mean %q?", yamlfile.Quote(text), class)
	}
	return err
}

// findPetKind explains why id is neither a species nor a tameable mob, or returns nil.
func (l *loading) findPetKind(at position, id string) error {
	kinds := l.enabled(speciesFolder)
	for _, mob := range l.enabled(entitiesFolder) {
		if e := l.catalog.Entities[content.EntityID(mob)]; !defOf(l, entitiesFolder, mob).sound("tameable", "bond.chance") || e.Tameable || e.Bonds() {
			kinds = append(kinds, mob)
		}
	}
	if slices.Contains(kinds, id) {
		return cmp.Or(l.refuseReplaced(at, speciesFolder, "species", id), l.refuseReplaced(at, entitiesFolder, "mob", id))
	}
	return fmt.Errorf("%s is neither a species nor a tameable mob%s", yamlfile.Quote(id), yamlfile.Hint(id, kinds))
}
