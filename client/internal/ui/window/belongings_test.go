package window

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

var (
	hareCharm = protocol.Stack{Item: "charm", Count: 1, Pet: protocol.Pet{ID: "hare", SpeciesName: "Hare", Level: 4}}
	honeyPots = protocol.Stack{Item: "honey", Count: 3, Value: 2}
	fineHat   = protocol.Stack{Item: "hat", Count: 1, Gear: protocol.Gear{Slot: content.SlotHead, Name: "Fine Hat", Bonus: content.Bonus{Armor: 7}}}
)

func withBag(t *testing.T) *desktest.Bench {
	b := newBench(t, keymap.Bag)
	b.Game.Bag, b.Game.Sheet.Worn = []protocol.Stack{hareCharm, honeyPots, fineHat}, []protocol.Stack{fineHat}
	b.Game.Catalog.Items = map[content.ItemID]*content.Item{"honey": {Name: "Honey", TameRateBonus: 0.15}}
	return b
}

func withPets(t *testing.T) *desktest.Bench {
	b := newBench(t, keymap.Pets)
	b.Game.Roster = protocol.Roster{Active: "b", Pets: []protocol.Pet{
		{ID: "b", Name: "Bolt", Status: protocol.PetActive},
		{ID: "q", Name: "Quill", Status: protocol.PetDead, ReviveIn: 42},
		{ID: "d", Name: "Dodo", Status: protocol.PetDormant},
	}}
	return b
}

func TestAPetItemIsUsedOnlyAsThePromptSawIt(t *testing.T) {
	b := withBag(t)
	b.Click("bag.slot.0")
	b.WantSent()
	b.Click("confirm.yes")
	b.WantSent(&protocol.UseItem{From: hareCharm.Ref(0)})

	b.Click("bag.slot.0")
	b.Game.Bag[0].Pet.ID = "another hare"
	b.Strike("Enter")
	if b.WantSent(); b.UI.Focused() != "" {
		t.Error("the prompt outlived its item")
	}
}

func TestDraggingMovesAndDroppingAsksFirst(t *testing.T) {
	b := withBag(t)
	b.DragTo("bag.slot.1", b.Area("bag.slot.23").Center())
	b.WantSent(&protocol.MoveItem{From: honeyPots.Ref(1), To: 23})

	b.DragTo("bag.slot.1", gmath.Vec{X: 5, Y: 5})
	b.ExpectShown(gmath.Vec{}, "All 3 will be gone")
	b.Strike("Enter")
	b.WantSent()

	b.Click("bag.drop")
	b.Click("bag.slot.0")
	b.ExpectShown(gmath.Vec{}, "goes to your mail")
	b.Click("confirm.yes")
	b.WantSent(&protocol.DropItem{From: hareCharm.Ref(0)})
}

func TestGearIsPutOnAndTakenOff(t *testing.T) {
	b := withBag(t)
	b.Frame(input.Frame{Cursor: b.Area("bag.slot.2").Center(), Right: input.Button{Pressed: true}})
	b.Click("bag.worn.head")
	b.WantSent(&protocol.UseItem{From: fineHat.Ref(2)}, &protocol.UseItem{From: fineHat.WornRef()})
}

func TestTooltipsTellWhatAnItemIs(t *testing.T) {
	b := withBag(t)
	b.ExpectShown(b.Area("bag.slot.0").Center(), "Holds a level 4 Hare")
	b.ExpectShown(b.Area("bag.slot.1").Center(), "+15% to tame", "Worth 2 gold each")
	b.ExpectShown(b.Area("bag.slot.2").Center(), "Fine Hat", "+7 armor")
}

func TestItemsBeyondALoweredLimitStayInReach(t *testing.T) {
	b := withBag(t)
	b.Game.Catalog.Rules.BagSlots = 1
	b.Click("bag.slot.2")
	b.WantSent(&protocol.UseItem{From: fineHat.Ref(2)})
}

func TestMailIsTakenByTheLetterOrAllAtOnce(t *testing.T) {
	b := newBench(t, keymap.Mail)
	b.Game.Mail = []protocol.Letter{{ID: "one", Holds: honeyPots}, {ID: "two", Holds: hareCharm}}
	b.Click("mail.letter.1.take")
	b.Click("mail.takeAll")
	b.WantSent(&protocol.TakeMail{Letter: "two", KeepText: true}, &protocol.TakeMail{KeepText: true})
}

func TestOrdersGoToTheChosenPetOnceItCanTakeThem(t *testing.T) {
	b, quill := withPets(t), []protocol.PetID{"q"}
	b.Click("pets.list.2.row")
	b.Click("pets.summon")
	b.Click("pets.list.1.row")
	b.Click("pets.resurrect")
	b.ExpectShown(gmath.Vec{}, "Resurrect in 0:42", "Dormant", "3 of 12")
	b.WantSent()

	b.Game.Roster.Pets[1].ReviveIn = 0
	b.Click("pets.resurrect")
	b.Click("pets.stance.gentle")
	b.Click("pets.name")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: " II"}}})
	b.Strike("Enter")
	b.WantSent(
		&protocol.PetOrder{Verb: protocol.PetResurrect, Pets: quill},
		&protocol.PetOrder{Verb: protocol.PetSetStance, Pets: quill, Stance: protocol.StanceGentle},
		&protocol.PetOrder{Verb: protocol.PetRename, Pets: quill, Name: "Quill II"})
}

func TestSeveralPetsAreReleasedAfterOneConfirm(t *testing.T) {
	b := withPets(t)
	b.Click("pets.list.0.tick")
	b.Click("pets.list.2.tick")
	b.Click("pets.releaseTicked")
	b.ExpectShown(gmath.Vec{}, "Release 2 pets?")
	b.Strike("Escape")
	b.WantSent()
	b.Click("pets.releaseTicked")
	b.Click("confirm.yes")
	b.WantSent(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{"b", "d"}})
}

func TestSkillsShowTamingAndCastAKnownAbility(t *testing.T) {
	b := newBench(t, keymap.Skills)
	b.Game.You.Class, b.Game.Status = formula.Mage, protocol.Status{TamingLevel: 2, TamingXP: 100}
	b.Game.Catalog.Rules.SkillBonus, b.Game.Catalog.Rules.SkillCap = 0.005, 0.25
	b.Game.Abilities = []replica.Cooldown{{Ability: "bolt"}}
	b.Game.Catalog.Abilities = map[content.AbilityID]*content.Ability{
		"bolt": {ID: "bolt", Class: formula.Mage, Level: 1},
		"nova": {ID: "nova", Class: formula.Mage, Level: 9, Name: "Nova"},
	}
	b.ExpectShown(gmath.Vec{}, "50 / 100 XP", "Adds 1% to", "Nova", "Level 9")
	b.Click("skills.list.bolt")
	b.WantSent(&protocol.Cast{Ability: "bolt"})
}
