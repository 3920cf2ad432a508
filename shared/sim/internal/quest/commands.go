package quest

import (
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

func (q *Quests) enquire(player *world.Entity, args string) error {
	e, err := q.selection.Find(player, args)
	if err == nil && args == "" && !q.dialogs.Talkative(e) {
		e, err = q.dialogs.Nearest(player, game.ServiceQuests)
		if talker, none := q.dialogs.Nearest(player, game.ServiceTalk); err != nil && none == nil {
			e, err = talker, nil
		}
	}
	if err == nil {
		err = q.dialogs.Check(player, e, 0)
	}
	if err != nil {
		return err
	}
	converses, shows := e.Template.Dialogue != "", q.dialogs.Services(e)&game.ServiceQuests
	if converses {
		shows = 0
	}
	if err := q.dialogs.Talk(player, e, shows); err != nil {
		return err
	}
	if e.Template.Greeting != "" && !converses {
		q.world.Tell(player, notice.MobSays(e.Name, notice.Prose(e.Template.Greeting)))
	}
	offers := q.Offers(player, e)
	if len(offers) == 0 && q.dialogs.Services(e)&game.ServiceTalk == 0 {
		q.world.Tell(player, notice.NoQuestFor(e.Name))
	}
	for _, offer := range offers {
		q.world.Tell(player, q.Describe(offer))
	}
	return nil
}

// Describe words an offer, with the command that takes it up.
func (q *Quests) Describe(offer game.QuestOffer) *notice.Notice {
	switch def := q.world.Catalog.Quests[offer.Quest]; offer.State {
	case game.QuestAvailable:
		return notice.QuestOffered(def.Name, notice.Prose(def.Description), string(def.ID))
	case game.QuestReady:
		return notice.QuestReady(def.Name, string(def.ID))
	default:
		return notice.QuestUnderWay(def.Name)
	}
}

func (q *Quests) command(player *world.Entity, args string) error {
	verb, name := words.Cut(args)
	log := q.Log(player)
	var mine []content.QuestID
	for _, progress := range log.Active {
		mine = append(mine, progress.Quest)
	}
	switch strings.ToLower(verb) {
	case "", "list":
		q.listQuests(player, log)
		return nil
	case "abandon":
		if name == "" {
			return command.ErrUsage
		}
		return q.Abandon(player, q.questByName(name, mine))
	case "accept":
		return q.orderByName(player, name, game.QuestAvailable, q.Accept)
	case "complete":
		return q.orderByName(player, name, game.QuestReady, q.HandIn)
	default:
		return command.ErrUsage
	}
}

// questByName returns the quest with a typed id or name, or else the text as an id.
func (q *Quests) questByName(typed string, among []content.QuestID) content.QuestID {
	for _, id := range among {
		if words.Names(words.Join(typed), string(id), q.world.Catalog.Quests[id].Name) {
			return id
		}
	}
	return content.QuestID(typed)
}

// orderByName gives an order about a named quest, or with no name about the
// first one that is in the wanted state.
func (q *Quests) orderByName(player *world.Entity, name string, wanted game.QuestState, order func(player, mob *world.Entity, id content.QuestID) error) error {
	e, err := q.dialogs.Nearest(player, game.ServiceQuests)
	if err != nil {
		return err
	}
	var offered []content.QuestID
	for _, offer := range q.Offers(player, e) {
		offered = append(offered, offer.Quest)
		if name == "" && offer.State == wanted {
			return order(player, e, offer.Quest)
		}
	}
	switch {
	case name != "":
		// One that is not on offer is looked for too, so that the refusal can say why.
		return order(player, e, q.questByName(name, append(offered, slices.Sorted(maps.Keys(q.world.Catalog.Quests))...)))
	case wanted == game.QuestReady:
		return notice.NoFinishedQuest(e.Name)
	default:
		return notice.NoQuestOnOffer(e.Name)
	}
}

func (q *Quests) listQuests(player *world.Entity, log game.Quests) {
	if len(log.Active) == 0 {
		q.world.Tell(player, notice.NoQuests)
	}
	for _, progress := range log.Active {
		def := q.world.Catalog.Quests[progress.Quest]
		var parts []*notice.Notice
		for i, o := range def.Objectives {
			parts = append(parts, notice.Objective(notice.Prose(o.Text), int(progress.Counts[i]), o.Count))
		}
		q.world.Tell(player, notice.QuestRow(def.Name, notice.Joined(parts)))
		if progress.Lost != "" {
			q.world.Tell(player, notice.AskForAnother(q.world.Catalog.Entities[def.Giver].Name, q.items.Name(progress.Lost)))
		}
	}
}
