package content

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// KeyNames holds what to call the key of each action, such as "T" for "combat.tame".
type KeyNames map[string]string

// DefaultKeys returns every action that content can name, with a new player's key. The fitting
// deed is named for the mouse, as that is how a player with a keyboard does it.
func DefaultKeys() KeyNames {
	return KeyNames{
		"move.north": "W", "move.south": "S", "move.west": "A", "move.east": "D", "move.fly": "F", "move.up": "Space", "move.down": "C",
		"combat.target_next": "Tab", "combat.stop": "Esc", "combat.tame": "T", "combat.pet_dismiss": "Alt+P", "world.interact": "E",
		"combat.pet_ability": "U", "combat.pet_attack": "Alt+A", "combat.pet_come": "Alt+C", "move.ride": "I", "world.act": "right-click", "window.focus": "F6",
		"window.pets": "P", "window.bag": "B", "window.mail": "M", "window.quests": "J", "window.skills": "K",
		"window.social": "G", "window.map": "N", "window.help": "H", "window.layout": "L", "window.settings": "O", "window.menu": "Esc", "chat.open": "Enter",
		"ability.1": "1", "ability.2": "2", "ability.3": "3", "ability.4": "4", "ability.5": "5", "ability.6": "6", "ability.7": "7", "ability.8": "8",
		"ability.9": "9", "ability.10": "0",
		"ability.11": "Q", "ability.12": "R", "ability.13": "Z", "ability.14": "X", "ability.15": "V", "ability.16": "Y",
	}
}

var keyPlaceholder = regexp.MustCompile(`\{key:[^{}]*\}`)

// standIns are for the actions that released clients have no key for. Those would show
// the placeholder as written, so it travels as the command or the click that does the same.
var standIns = KeyNames{
	"combat.pet_ability": "[/pet ability]", "combat.pet_attack": "[/pet attack]", "combat.pet_come": "[/pet come]", "move.ride": "[/pet ride]",
	"world.act": "[right-click]", "window.focus": "[F6]",
}

// WithStandIns returns an author's text as it is sent for a client to Fill.
func WithStandIns(text string) string { return standIns.fillPlaceholders(text) }

// Plain returns an author's text for a reader that fills in nothing, with these keys where every client has them.
func (k KeyNames) Plain(text string) string { return k.fillPlaceholders(WithStandIns(text)) }

// Fill replaces each {key:ACTION} in an author's text, and each stand-in for one. An unknown action is left as written.
func (k KeyNames) Fill(text string) string {
	if strings.Contains(text, "[") {
		for action, standIn := range standIns {
			if name, known := k[action]; known {
				text = strings.ReplaceAll(text, standIn, name)
			}
		}
	}
	return k.fillPlaceholders(text)
}

func (k KeyNames) fillPlaceholders(text string) string {
	return keyPlaceholder.ReplaceAllStringFunc(text, func(placeholder string) string {
		if name, known := k[placeholder[len("{key:"):len(placeholder)-1]]; known {
			return name
		}
		return placeholder
	})
}

// WithKeys returns a copy of the catalog whose texts name these keys.
func (p *Public) WithKeys(keys KeyNames) *Public {
	return p.withTexts(func(id string, text *string) {
		if written, ok := p.KeyedTexts[id]; ok {
			*text = keys.Fill(written)
		}
	})
}

// withDefaultKeys returns a copy of the catalog whose texts name the default
// keys, for clients that know nothing of KeyedTexts.
func (p *Public) withDefaultKeys() *Public {
	keys, keyed := DefaultKeys(), map[string]string{}
	filled := p.withTexts(func(id string, text *string) {
		if plain := keys.Plain(*text); plain != *text {
			keyed[id], *text = WithStandIns(*text), plain
		}
	})
	filled.KeyedTexts = keyed
	return filled
}

// withTexts returns a copy of the catalog in which edit has seen each text that may name a key.
func (p *Public) withTexts(edit func(id string, text *string)) *Public {
	c := *p
	c.Items, c.Abilities, c.Quests = cloneValues(p.Items), cloneValues(p.Abilities), cloneValues(p.Quests)
	c.Entities, c.Guide = maps.Clone(p.Entities), slices.Clone(p.Guide)
	for id, item := range c.Items {
		edit(fmt.Sprintf("items/%s/description", id), &item.Description)
	}
	for id, ability := range c.Abilities {
		edit(fmt.Sprintf("abilities/%s/description", id), &ability.Description)
	}
	for id, quest := range c.Quests {
		edit(fmt.Sprintf("quests/%s/description", id), &quest.Description)
		edit(fmt.Sprintf("quests/%s/thanks", id), &quest.Thanks)
		quest.Objectives = slices.Clone(quest.Objectives)
		for i := range quest.Objectives {
			edit(fmt.Sprintf("quests/%s/objectives/%d", id, i), &quest.Objectives[i].Text)
		}
	}
	for id, entity := range c.Entities {
		edit(fmt.Sprintf("entities/%s/roomDescription", id), &entity.RoomDescription)
		edit(fmt.Sprintf("entities/%s/lookDescription", id), &entity.LookDescription)
		c.Entities[id] = entity
	}
	for i := range c.Guide {
		edit(fmt.Sprintf("guide/%s/note", c.Guide[i].Mob), &c.Guide[i].Note)
	}
	c.Forms = maps.Clone(p.Forms)
	for id, form := range c.Forms {
		edit(fmt.Sprintf("forms/%s/note", id), &form.Note)
		c.Forms[id] = form
	}
	return &c
}

func cloneValues[K comparable, V any](all map[K]*V) map[K]*V {
	clones := maps.Clone(all)
	for id, value := range all {
		clones[id] = new(*value)
	}
	return clones
}

// withDefaultKeys returns a copy of the map whose rooms' descriptions name the default keys.
func (m *Map) withDefaultKeys() *Map {
	c, keys := *m, DefaultKeys()
	c.Rooms = slices.Clone(m.Rooms)
	for i := range c.Rooms {
		if text := c.Rooms[i].Description; text != "" {
			c.Rooms[i].Description = keys.Fill(text)
		}
	}
	return &c
}
