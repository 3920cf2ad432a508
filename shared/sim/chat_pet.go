package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

const petUsage = "list | spawn NAME | dismiss | resurrect NAME | rename OLD NEW | release NAME | stance assist|defend|passive|gentle"

func (s *Sim) petCommand(p *player, args string) error {
	switch verb, rest := words.Cut(args); strings.ToLower(verb) {
	case "", "list":
		s.listPets(p)
		return nil
	case "dismiss":
		return s.pets.Dismiss(p.Entity)
	case "spawn", "summon":
		return s.withPet(p, rest, s.pets.Summon)
	case "resurrect":
		return s.withPet(p, rest, s.pets.Resurrect)
	case "rename":
		return s.renamePet(p, words.Split(rest))
	case "release":
		return s.releasePet(p, rest)
	case "stance":
		return s.pets.SetStance(p.Entity, nil, protocol.Stance(strings.ToLower(rest)))
	default:
		return errUsage
	}
}

func (s *Sim) listPets(p *player) {
	pets := s.pets.Of(p.Entity).Pets
	belongings := s.items.Of(p.Entity)
	switch {
	case slices.ContainsFunc(belongings.Bag, func(stack item.Stack) bool { return stack.Pet != nil }):
		s.inform(p, "A pet waits in your bag: use its item to add it to your roster.")
	case slices.ContainsFunc(belongings.Mail, func(letter item.Letter) bool { return letter.Holds.Pet != nil }):
		s.inform(p, "A pet waits in your mail: take its item, then use it.")
	case len(pets) == 0:
		s.inform(p, "You have no pets yet. Wound an animal, then tame it.")
	}
	for _, pet := range pets {
		info := s.pets.Describe(p.Entity, pet)
		status := string(info.Status)
		if info.ReviveIn > 0 {
			status += fmt.Sprintf(" (can be resurrected in %d s)", info.ReviveIn)
		}
		s.inform(p, "%s: level %d %s, %s", info.Name, info.Level, info.SpeciesName, status)
	}
}

// petByName takes a name with or without quotes, and one that has quotes of its own.
func (s *Sim) petByName(p *player, typed string) (*world.Pet, error) {
	if typed == "" {
		return nil, errUsage
	}
	if pet, err := s.pets.Named(p.Entity, typed); err == nil {
		return pet, nil
	}
	return s.pets.Named(p.Entity, words.Join(typed))
}

func (s *Sim) withPet(p *player, typed string, order func(*world.Entity, *world.Pet) error) error {
	pet, err := s.petByName(p, typed)
	if err != nil {
		return err
	}
	return order(p.Entity, pet)
}

// renamePet takes the longest run of first words that is a pet's name as the
// old name, so that a name with spaces works without quotes too.
func (s *Sim) renamePet(p *player, typed []string) error {
	var refusal error = errUsage
	for n := len(typed) - 1; n > 0; n-- {
		pet, err := s.pets.Named(p.Entity, strings.Join(typed[:n], " "))
		if err == nil {
			return s.rename(p, pet, strings.Join(typed[n:], " "))
		}
		refusal = err
	}
	return refusal
}

func (s *Sim) rename(p *player, pet *world.Pet, name string) error {
	if err := s.checkVoice(p); err != nil {
		return err
	}
	return s.pets.Rename(p.Entity, pet, name)
}

// readRelease does not count the end of a pet's name as a "confirm".
func (s *Sim) readRelease(p *player, typed string) (pet *world.Pet, confirmed bool, err error) {
	last := strings.LastIndex(typed, " ")
	_, unnamed := s.pets.Named(p.Entity, typed)
	if confirmed = unnamed != nil && last > 0 && strings.EqualFold(typed[last+1:], "confirm"); confirmed {
		typed = typed[:last]
	}
	pet, err = s.petByName(p, typed)
	return pet, confirmed, err
}

func (s *Sim) releasePet(p *player, typed string) error {
	pet, confirmed, err := s.readRelease(p, typed)
	switch {
	case err != nil:
		return err
	case confirmed:
		s.pets.Release(p.Entity, pet)
	default:
		s.inform(p, "Release %s for good? To do so, %s", pet.Name, s.howToRelease(p, pet))
	}
	return nil
}

// howToRelease tries each line out, because names can have quotes of their own.
func (s *Sim) howToRelease(p *player, pet *world.Pet) string {
	for _, name := range [...]string{`"` + pet.Name + `"`, pet.Name, "'" + pet.Name + "'"} {
		if meant, confirmed, _ := s.readRelease(p, name+" confirm"); confirmed && meant == pet {
			return "type: /pet release " + name + " confirm"
		}
	}
	return "use the pets window."
}
