package load

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// mobVerbs holds the verbs that need a mob, each with its like that needs none, if it has one.
var mobVerbs = map[content.Verb]content.Verb{
	content.VerbSay: content.VerbEcho, content.VerbYell: content.VerbEcho, content.VerbEmote: content.VerbEcho, content.VerbTell: content.VerbShow,
	content.VerbGive: content.VerbRewardItem, content.VerbLoadItem: content.VerbRewardItem, content.VerbDrop: content.VerbRewardItem,
	content.VerbKill: "", content.VerbCast: "", content.VerbFlee: "", content.VerbGoto: content.VerbTeleport, content.VerbFollow: "",
	content.VerbGet: "", content.VerbEquip: "", content.VerbDespawn: "",
}

func needsPlayer(v content.Verb) bool {
	return v.Deals() || v == content.VerbTeleport || v == content.VerbHurt
}

// checkPlayerScript checks commands that run for a player with no mob. owner
// says whose they are, as in "an item".
func (l *loading) checkPlayerScript(script *content.Script, owner string) {
	for i := range script.Commands {
		c := &script.Commands[i]
		if like, needsMob := mobVerbs[c.Verb]; like != "" {
			l.Errorf(l.commandAt[c], "%s needs a mob, and %s has none; use %s", c.Verb, owner, usage(like))
		} else if needsMob {
			l.Errorf(l.commandAt[c], "%s needs a mob, and %s has none", c.Verb, owner)
		}
	}
	if !slices.ContainsFunc(script.Commands, func(c content.Command) bool { return c.Verb == content.VerbGive }) {
		l.checkScript(script, true)
	}
}

// checkScript checks what holds of any script. deals is set if its rewards,
// takings and marks are settled together when it starts.
func (l *loading) checkScript(script *content.Script, deals bool) {
	pays := slices.ContainsFunc(script.Commands, func(c content.Command) bool { return c.Verb == content.VerbCharge || c.Verb == content.VerbTake })
	waited := false
	var quests []content.QuestID
	for i := range script.Commands {
		c := &script.Commands[i]
		at := l.commandAt[c]
		l.refusePetItem(at, string(c.Verb), c.Item)
		switch c.Verb {
		case content.VerbWait:
			waited = true
		case content.VerbGive:
			if deals {
				l.Errorf(at, "give is not saved together with the rest of a deal; use %s", usage(content.VerbRewardItem))
			}
		case content.VerbTake:
			if deals && c.Who != "" {
				l.Errorf(at, "in a deal, take is only from the actor; leave WHO out")
			}
		case content.VerbRewardItem:
			l.checkFitsBag(at, c)
		case content.VerbRewardPet:
			if err := l.findPetKind(at, string(c.Species)+string(c.Mob)); err != nil {
				l.Errorf(at, "%s: %v", c.Verb, err)
			}
		case content.VerbStartQuest:
			if slices.Contains(quests, c.Quest) {
				l.Errorf(at, "these commands start the quest %q twice; keep one", c.Quest)
			}
			quests = append(quests, c.Quest)
		case content.VerbTeleport:
			l.checkArrival(at, c.Room)
		}
		if deals && pays && waited && (c.Verb == content.VerbTeleport || c.Verb == content.VerbHeal) {
			l.Warnf(at, "a player pays before the wait, and one who leaves during it gets no %s; move this above the wait", c.Verb)
		}
	}
}

// checkFitsBag refuses a reward that could never be taken out of the mail.
func (l *loading) checkFitsBag(at position, c *content.Command) {
	item, player := l.typedItem(c.Item), l.catalog.World.Player
	if item == nil || !l.defs[rootFolder][worldID].sound("player.bagSlots", "player.stackSize") {
		return
	}
	most := player.BagSlots
	if item.Stacks() {
		most *= player.StackSize
	}
	if c.Count > most && most > 0 {
		l.Errorf(at, "%s: an empty bag holds only %d of %q", c.Verb, most, c.Item)
	}
}

func (l *loading) checkArrival(at position, id content.RoomID) {
	switch room, m := l.catalog.Room(id); {
	case room == nil:
	case m.PortalAt(terrain.PointAt(room.Area.Center())) != nil:
		l.Errorf(at, "teleport: the centre of the room %q is in a portal, so a traveller would be sent straight on", id)
	case !l.canStandIn(placedRoom{Room: room, m: m}):
		l.Errorf(at, "teleport: the room %q has nowhere to stand", id)
	}
}
