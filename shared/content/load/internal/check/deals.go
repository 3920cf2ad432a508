package check

import (
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/script"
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
func (ch *checker) checkPlayerScript(s *content.Script, owner string) {
	for i := range s.Commands {
		c := &s.Commands[i]
		if like, needsMob := mobVerbs[c.Verb]; like != "" {
			ch.Errorf(ch.CommandAt[c], "%s needs a mob, and %s has none; use %s", c.Verb, owner, script.Usage(like))
		} else if needsMob {
			ch.Errorf(ch.CommandAt[c], "%s needs a mob, and %s has none", c.Verb, owner)
		}
	}
	if !slices.ContainsFunc(s.Commands, func(c content.Command) bool { return c.Verb == content.VerbGive }) {
		ch.checkScript(s, true)
	}
}

// checkScript checks what holds of any script. deals is set if its rewards,
// takings and marks are settled together when it starts.
func (ch *checker) checkScript(s *content.Script, deals bool) {
	pays := slices.ContainsFunc(s.Commands, func(c content.Command) bool { return c.Verb == content.VerbCharge || c.Verb == content.VerbTake })
	waited := false
	var quests []content.QuestID
	for i := range s.Commands {
		c := &s.Commands[i]
		at := ch.CommandAt[c]
		ch.refusePetItem(at, string(c.Verb), c.Item)
		switch c.Verb {
		case content.VerbWait:
			waited = true
		case content.VerbGive:
			if deals {
				ch.Errorf(at, "give is not saved together with the rest of a deal; use %s", script.Usage(content.VerbRewardItem))
			}
		case content.VerbTake:
			if deals && c.Who != "" {
				ch.Errorf(at, "in a deal, take is only from the actor; leave WHO out")
			}
		case content.VerbRewardItem:
			ch.checkFitsBag(at, c)
		case content.VerbRewardPet:
			if err := ch.findPetKind(at, string(c.Species)+string(c.Mob)); err != nil {
				ch.Errorf(at, "%s: %v", c.Verb, err)
			}
		case content.VerbStartQuest:
			if slices.Contains(quests, c.Quest) {
				ch.Errorf(at, "these commands start the quest %q twice; keep one", c.Quest)
			}
			quests = append(quests, c.Quest)
		case content.VerbTeleport:
			ch.checkArrival(at, c.Room)
		}
		if deals && pays && waited && (c.Verb == content.VerbTeleport || c.Verb == content.VerbHeal) {
			ch.Warnf(at, "a player pays before the wait, and one who leaves during it gets no %s; move this above the wait", c.Verb)
		}
	}
}

// checkFitsBag refuses a reward that could never be taken out of the mail.
func (ch *checker) checkFitsBag(at yamlfile.Position, c *content.Command) {
	item, player := ch.typedItem(c.Item), ch.Catalog.World.Player
	if item == nil || !ch.Defs[defs.Root][defs.WorldID].Sound("player.bagSlots", "player.stackSize") {
		return
	}
	most := player.BagSlots
	if item.Stacks() {
		most *= player.StackSize
	}
	if c.Count > most && most > 0 {
		ch.Errorf(at, "%s: an empty bag holds only %d of %q", c.Verb, most, c.Item)
	}
}

func (ch *checker) checkArrival(at yamlfile.Position, id content.RoomID) {
	switch room, m := ch.Catalog.Room(id); {
	case room == nil:
	case m.PortalAt(terrain.PointAt(room.Area.Center())) != nil:
		ch.Errorf(at, "teleport: the centre of the room %q is in a portal, so a traveller would be sent straight on", id)
	case !ch.canStandIn(placedRoom{Room: room, m: m}):
		ch.Errorf(at, "teleport: the room %q has nowhere to stand", id)
	}
}
