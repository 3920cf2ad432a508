// Package conversation takes players through the pages of mobs' dialogues.
package conversation

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is dialogues.
var Feature = feature.New(func(h *feature.Host) *Conversations {
	c := &Conversations{
		world: h.World, commits: h.Commits, conditions: feature.Get[condition.Conditions](h), dialogs: feature.Get[dialog.Dialogs](h),
		quests: feature.Get[quest.Quests](h), scripts: feature.Get[reaction.Reactions](h),
	}
	h.World.Track(&c.talks)
	c.dialogs.Add(dialog.Provider{Services: c.offeredBy, Fill: c.fill, Talked: c.begin})
	world.On(h.World, func(e mob.Replaced) {
		for _, t := range c.talks.All() {
			if t.mob == e.Old {
				t.mob = e.New
			}
		}
	})
	h.Step(feature.Watch, c.step)
	feature.Intent(h, func(player *world.Entity, m *game.Answer) error { return c.answer(player, m.Turn, int(m.Choice)) })
	h.Command("/answer", c.answerByNumber)
	return c
})

// Conversations holds the page that each player has open.
type Conversations struct {
	world      *world.World
	commits    *commit.Commits
	conditions *condition.Conditions
	dialogs    *dialog.Dialogs
	quests     *quest.Quests
	scripts    *reaction.Reactions
	talks      world.Table[talk] // by player
}

type talk struct {
	mob      *world.Entity
	dialogue *content.Dialogue
	page     *content.Page
	// choices are those that are shown, as indexes into the page's. With none, Goodbye is.
	choices []int
	shown   game.Page
	// answered is the tick of the last answer, and unstored is set while the page waits for its commit.
	answered world.Tick
	unstored bool
}

var services = map[content.Service]game.Services{
	content.OpenMerchant: game.ServiceMerchant, content.OpenCrafter: game.ServiceCrafter, content.OpenUpgrader: game.ServiceUpgrader,
	content.OpenTeacher: game.ServiceTeacher, content.OpenQuests: game.ServiceQuests, content.OpenKeeper: game.ServiceKeeper,
}

func (c *Conversations) offeredBy(template *content.Entity) game.Services {
	if c.world.Catalog.Dialogues[template.Dialogue] != nil {
		return game.ServiceTalk
	}
	return 0
}

func (c *Conversations) fill(player, e *world.Entity, d *game.Dialog) {
	if t := c.talks.Get(player); t != nil && t.mob == e {
		d.Page = t.shown
	}
}

func (c *Conversations) begin(player, e *world.Entity) {
	if d := c.world.Catalog.Dialogues[e.Template.Dialogue]; d != nil {
		c.turnTo(player, c.talks.Set(player, &talk{mob: e, dialogue: d}), c.opening(player, d))
	}
}

func (c *Conversations) opening(player *world.Entity, d *content.Dialogue) *content.Page {
	for _, o := range d.Start {
		if c.conditions.Meets(o.Condition, player) {
			return d.Page(o.Page)
		}
	}
	return &d.Pages[0]
}

// offers returns the mob's quests that a choice opens.
func (c *Conversations) offers(player *world.Entity, t *talk, choice *content.Answer) []game.QuestOffer {
	return slices.DeleteFunc(c.quests.Offers(player, t.mob), func(o game.QuestOffer) bool {
		return choice.Open != content.OpenQuests && o.Quest != choice.Quest
	})
}

func (c *Conversations) allows(player *world.Entity, t *talk, choice *content.Answer) bool {
	service := services[choice.Open]
	return c.conditions.Meets(choice.Condition, player) && c.dialogs.Services(t.mob)&service == service &&
		(choice.Quest == "" || len(c.offers(player, t, choice)) > 0)
}

func (c *Conversations) allowed(player *world.Entity, t *talk) (choices []int) {
	for i := range t.page.Choices {
		if c.allows(player, t, &t.page.Choices[i]) {
			choices = append(choices, i)
		}
	}
	return choices
}

// edited reports whether a reload has changed what a talk's mob has to say.
func (c *Conversations) edited(t *talk) bool {
	now := c.world.Catalog.Dialogues[t.mob.Template.Dialogue]
	if now == t.dialogue {
		return false
	}
	// A dialogue holds only text and finite numbers, which always encode.
	was, _ := json.Marshal(t.dialogue)
	is, _ := json.Marshal(now)
	return !bytes.Equal(was, is)
}

// step ends the talks that cannot go on, and keeps the others' choices true.
func (c *Conversations) step() {
	for player, t := range c.talks.All() {
		switch {
		case c.dialogs.Partner(player) != t.mob:
			c.talks.Delete(player)
		case c.edited(t):
			c.world.Tell(player, notice.DialogueEdited(t.mob.Name))
			c.end(player)
		default:
			t.dialogue = c.world.Catalog.Dialogues[t.dialogue.ID]
			if c.world.Due(player, motion.TicksPerSecond/2) && !slices.Equal(t.choices, c.allowed(player, t)) {
				c.show(player, t, t.page)
				c.listChoices(player, t)
			}
		}
	}
}

func (c *Conversations) end(player *world.Entity) {
	c.talks.Delete(player)
	c.dialogs.Close(player)
}

// answerByNumber has no turn to go by, so it refuses while the player cannot yet have read the page.
func (c *Conversations) answerByNumber(player *world.Entity, args string) error {
	number, err := strconv.Atoi(args)
	switch t := c.talks.Get(player); {
	case err != nil:
		return command.ErrUsage
	case t == nil:
		return notice.NotConversing
	case t.unstored || t.answered == c.world.Tick:
		return notice.StaleAnswer
	default:
		return c.answer(player, t.shown.Turn, number)
	}
}

func (c *Conversations) answer(player *world.Entity, turn game.TurnID, number int) error {
	t := c.talks.Get(player)
	switch {
	case t == nil || c.dialogs.Partner(player) != t.mob:
		return notice.NotConversing
	case turn != t.shown.Turn || c.edited(t):
		return notice.StaleAnswer
	case number < 1 || number > len(t.shown.Choices):
		return notice.NoSuchAnswer(len(t.shown.Choices))
	case len(t.choices) == 0:
		c.end(player)
		return nil
	}
	choice := &t.page.Choices[t.choices[number-1]]
	if err := c.dialogs.Check(player, t.mob, 0); err != nil {
		return err
	}
	if !c.allows(player, t, choice) {
		return notice.ChoiceGone
	}
	if err := c.scripts.Run(player, reaction.Source{File: t.dialogue.File, Name: t.mob.Name, Mob: t.mob}, &choice.Commands); err != nil {
		return err
	}
	if t.answered = c.world.Tick; c.commits.Outbox(player).Waiting() {
		t.unstored = true
		c.commits.Together(player).Then(func() { t.unstored = false })
	}
	c.follow(player, t, choice)
	return nil
}

// follow goes where a choice leads. Behind a service that it opens waits its next page, or else the first.
func (c *Conversations) follow(player *world.Entity, t *talk, choice *content.Answer) {
	opens := services[choice.Open]
	if choice.Quest != "" {
		opens = game.ServiceQuests
	}
	if choice.Next == "" && opens == 0 {
		c.end(player)
		return
	}
	c.dialogs.Open(player, t.mob, opens)
	t.shown.Answers++
	t.shown.Quest = choice.Quest
	switch {
	case opens == game.ServiceQuests:
		for _, offer := range c.offers(player, t, choice) {
			c.echo(player, c.quests.Describe(offer).Line())
		}
	case opens == game.ServiceKeeper:
		c.echo(player, notice.StableOpened(t.mob.Name).Line())
	case opens != 0:
		c.echo(player, notice.ServiceOpened(t.mob.Name, listings[opens]).Line())
	}
	if choice.Next != "" {
		c.turnTo(player, t, t.dialogue.Page(choice.Next))
	} else {
		c.show(player, t, c.opening(player, t.dialogue))
		c.listChoices(player, t)
	}
}

// listings holds the command that lists each service.
var listings = map[game.Services]string{
	game.ServiceMerchant: "/buy", game.ServiceCrafter: "/craft", game.ServiceUpgrader: "/upgrade", game.ServiceTeacher: "/learn",
}
