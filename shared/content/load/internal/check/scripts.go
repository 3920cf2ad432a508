package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

// publicVerbs holds, for each verb that only the actor hears, its like for everybody near.
var publicVerbs = map[content.Verb]content.Verb{content.VerbTell: content.VerbSay, content.VerbShow: content.VerbEcho}

func (ch *checker) checkReaction(def *defs.Definition, key string, r *content.Reaction) {
	if !def.Sound(key + ".event") {
		return
	}
	if err := ch.findMatch(def.At(key+".match"), r); err != nil {
		ch.Errorf(def.At(key+".match"), "%s.match: %v", key, err)
	}
	for i := range r.Commands.Commands {
		c := &r.Commands.Commands[i]
		if public := publicVerbs[c.Verb]; public != "" && !r.Event.HasActor() {
			ch.Errorf(ch.CommandAt[c], "%s is for the actor alone, and the event %s has none; use %s", c.Verb, r.Event, public)
		}
		if needsPlayer(c.Verb) && !r.Event.HasActor() {
			ch.Errorf(ch.CommandAt[c], "%s is for a player, and the event %s has no actor", c.Verb, r.Event)
		}
		if c.AtActor && !r.Event.HasActor() {
			ch.Warnf(ch.CommandAt[c], "the event %s has no actor to cast at; name a keyword, or leave WHO out", r.Event)
		}
	}
	for field, event := range map[string]content.Event{".below": content.OnHealth, ".everySeconds": content.OnPeriodic} {
		if r.Event != event && def.Binding.Written(key+field) {
			ch.Warnf(def.At(key+field), "%s%s does nothing unless the event is %s, and this one is %s", key, field, event, r.Event)
		}
	}
}

// findMatch explains why a reaction's Match could never be met, or returns nil.
func (ch *checker) findMatch(at yamlfile.Position, r *content.Reaction) error {
	switch {
	case r.Match == "", r.Event == content.OnSay:
		return nil
	case r.Event == content.OnReceive:
		return ch.FindID(at, defs.Items, "item", r.Match)
	case r.Event == content.OnEnter, r.Event == content.OnNewRoom:
		return ch.FindPlace(at, defs.Place{Room: content.RoomID(r.Match)})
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

func (ch *checker) checkCommands(def *defs.Definition, e *content.Entity) {
	for _, script := range scriptsOf(e) {
		ch.checkScript(&script, script.Deals())
	}
	for i := range e.CombatScript.Commands {
		if c := &e.CombatScript.Commands[i]; c.Verb.Deals() {
			ch.Errorf(ch.CommandAt[c], "%s cannot be in a combatScript, which repeats; put it in a reaction", c.Verb)
		}
	}
	for _, c := range commandsOf(e) {
		at := ch.CommandAt[c]
		if item := ch.typedItem(c.Item); c.Verb == content.VerbEquip && item != nil && !isGear(item) && item.Type != content.ItemPet {
			ch.Errorf(at, "equip: %q is neither a weapon nor armor; its type is %s", item.ID, item.Type)
		}
		if c.Verb == content.VerbCast && !e.UseAbilities && def.Sound("useAbilities") {
			ch.Warnf(at, "cast does nothing while useAbilities is off; add useAbilities: true")
		}
		if ability := ch.Catalog.Abilities[c.Ability]; ability != nil && defs.Of(ch.Set, defs.Abilities, c.Ability).Sound("effects") {
			ch.checkCast(at, c, ability)
		}
	}
}

// checkCast warns of a cast that cannot do what it says.
func (ch *checker) checkCast(at yamlfile.Position, c *content.Command, ability *content.Ability) {
	switch {
	case !slices.ContainsFunc(ability.Effects, func(e content.Effect) bool { return e.Type != content.EffectTaunt }):
		ch.Warnf(at, "%s only taunts, which does nothing to a player", c.Ability)
	case (c.AtActor || c.Who != "") && !ability.NeedsTarget() && !ability.TakesFriend() && !ability.Warns():
		ch.Warnf(at, "%s is aimed at nobody, so WHO does nothing; write cast %[1]s", c.Ability)
	}
}

// checkMention checks text in a condition that can only be an id. Empty text
// stands for none, except as a class or an argument.
func (ch *checker) checkMention(m defs.Mention) {
	var err error
	switch m.Name {
	case "class":
		err = findClass(m.Text)
	case "standing":
		err = ch.FindID(m.At, defs.Factions, "faction", m.Text)
		ch.checkMinorFaction(m.At, m.Name, content.FactionID(m.Text))
	case "coreFaction":
		err = ch.FindID(m.At, defs.Factions, "faction", m.Text)
		ch.checkCoreFaction(m.At, m.Name, content.FactionID(m.Text))
	case "mob":
		err = ch.FindID(m.At, defs.Entities, "mob", m.Text)
	case "itemCount", "hasItem":
		err = ch.FindID(m.At, defs.Items, "item", m.Text)
	case "questActive", "questDone":
		err = ch.FindID(m.At, defs.Quests, "quest", m.Text)
	case "hasPet", "activePet":
		if ch.Catalog.EarlierForm(content.EntityID(m.Text)) == nil {
			err = ch.findPetKind(m.At, m.Text)
		}
	case "eventActive":
		err = ch.FindID(m.At, defs.Events, "event", m.Text)
	case "weekday":
		err = findWeekday(m.Text)
	case "hasMark":
		err = source.CheckID(m.Text)
	}
	if none := m.Text == "" && slices.Contains([]string{"coreFaction", "mob", "activePet"}, m.Name); err != nil && !none {
		ch.Errorf(m.At, "%s: %v", m.Name, err)
	}
}

func findClass(text string) error {
	class, err := yamlfile.ParseChoice(text, defs.Classes())
	if err == nil && class != formula.Class(text) {
		return fmt.Errorf("unknown class %s; did you mean %q?", yamlfile.Quote(text), class)
	}
	return err
}

// findPetKind explains why id is neither a species nor a tameable mob, or returns nil.
func (ch *checker) findPetKind(at yamlfile.Position, id string) error {
	kinds := ch.Enabled(defs.Species)
	for _, mob := range ch.Enabled(defs.Entities) {
		if e := ch.Catalog.Entities[content.EntityID(mob)]; !defs.Of(ch.Set, defs.Entities, mob).Sound("tameable", "bond.chance") || e.Tameable || e.Bonds() {
			kinds = append(kinds, mob)
		}
	}
	if slices.Contains(kinds, id) {
		return cmp.Or(ch.RefuseReplaced(at, defs.Species, "species", id), ch.RefuseReplaced(at, defs.Entities, "mob", id))
	}
	return fmt.Errorf("%s is neither a species nor a tameable mob%s", yamlfile.Quote(id), yamlfile.Hint(id, kinds))
}

func findWeekday(text string) error {
	day, err := yamlfile.ParseChoice(text, defs.Weekdays)
	if err == nil && day != text {
		return errors.New("write the day in lower case, as " + yamlfile.Quote(day))
	}
	return err
}
