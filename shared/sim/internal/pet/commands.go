package pet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Verb carries out what follows a word after /pet.
type Verb func(player *world.Entity, args string) error

// AddVerb has run answer /pet with a word, which is in lower case.
func (m *Manager) AddVerb(word string, run Verb) { m.verbs[word] = run }

// OnPet returns a Verb that takes the name of a pet in the roster.
func (m *Manager) OnPet(order func(*world.Entity, *world.Pet) error) Verb {
	return func(player *world.Entity, typed string) error {
		pet, err := m.Typed(player, typed)
		if err != nil {
			return err
		}
		return order(player, pet)
	}
}

func (m *Manager) ownVerbs() map[string]Verb {
	list := func(player *world.Entity, _ string) error { m.listPets(player); return nil }
	return map[string]Verb{
		"": list, "list": list, "spawn": m.OnPet(m.Summon), "summon": m.OnPet(m.Summon),
		"dismiss":   func(player *world.Entity, _ string) error { return m.Dismiss(player) },
		"resurrect": m.OnPet(m.Resurrect),
		"rename":    func(player *world.Entity, args string) error { return m.renamePet(player, words.Split(args)) },
		"stance": func(player *world.Entity, args string) error {
			return m.SetStance(player, nil, game.Stance(strings.ToLower(args)))
		},
	}
}

func (m *Manager) command(player *world.Entity, args string) error {
	word, rest := words.Cut(args)
	if run := m.verbs[strings.ToLower(word)]; run != nil {
		return run(player, rest)
	}
	return command.ErrUsage
}

func (m *Manager) listPets(player *world.Entity) {
	pets := m.Of(player).Pets
	belongings := m.items.Of(player)
	switch {
	case slices.ContainsFunc(belongings.Bag, func(stack item.Stack) bool { return stack.Pet != nil }):
		m.world.Tell(player, notice.PetInBag)
	case slices.ContainsFunc(belongings.Mail, func(letter item.Letter) bool { return letter.Holds.Pet != nil }):
		m.world.Tell(player, notice.PetInMail)
	case len(pets) == 0:
		m.world.Tell(player, notice.NoPets)
	}
	for _, pet := range pets {
		if info := m.Describe(player, pet); info.ReviveIn > 0 {
			m.world.Tell(player, notice.FallenPetRow(info.Name, int(info.Level), info.SpeciesName, int(info.ReviveIn)))
		} else {
			m.world.Tell(player, notice.PetRow(info.Name, int(info.Level), info.SpeciesName, string(info.Status)))
		}
		// Scripts read the row, so the nature has a line of its own.
		if marks := m.world.Marks(pet.Nature); marks != nil {
			m.world.Tell(player, notice.NatureRow(marks))
		}
	}
}

// Typed returns the pet that a command names. It takes a name with or without quotes, and one that has quotes of its own.
func (m *Manager) Typed(player *world.Entity, typed string) (*world.Pet, error) {
	if typed == "" {
		return nil, command.ErrUsage
	}
	if pet, err := m.Named(player, typed); err == nil {
		return pet, nil
	}
	return m.Named(player, words.Join(typed))
}

// TypedAnywhere is Typed for a pet that may be in the stable.
func (m *Manager) TypedAnywhere(player *world.Entity, typed string) (*world.Pet, error) {
	kept := m.kept(player)
	if pet := cmp.Or(named(kept, typed), named(kept, words.Join(typed))); pet != nil {
		return pet, nil
	}
	return m.Typed(player, typed)
}

// renamePet takes the longest run of first words that is a pet's name as the
// old name, so that a name with spaces works without quotes too.
func (m *Manager) renamePet(player *world.Entity, typed []string) error {
	refusal := command.ErrUsage
	for n := len(typed) - 1; n > 0; n-- {
		pet, err := m.Named(player, strings.Join(typed[:n], " "))
		if err == nil {
			return m.Rename(player, pet, strings.Join(typed[n:], " "))
		}
		refusal = err
	}
	return refusal
}

// readRelease does not count the end of a pet's name as a "confirm".
func (m *Manager) readRelease(player *world.Entity, typed string) (pet *world.Pet, confirmed bool, err error) {
	last := strings.LastIndex(typed, " ")
	confirmed = named(m.kept(player), typed) == nil && last > 0 && strings.EqualFold(typed[last+1:], "confirm")
	if confirmed {
		typed = typed[:last]
	}
	pet, err = m.TypedAnywhere(player, typed)
	return pet, confirmed, err
}

// OnRelease returns a Verb that takes the name of a pet in the roster or the stable. Without "confirm" it only asks.
func (m *Manager) OnRelease(release func(*world.Entity, *world.Pet) error) Verb {
	return func(player *world.Entity, typed string) error {
		pet, confirmed, err := m.readRelease(player, typed)
		if err != nil {
			return err
		}
		if confirmed {
			return release(player, pet)
		}
		m.world.Tell(player, m.askToRelease(player, pet))
		return nil
	}
}

// askToRelease tries each line out, because names can have quotes of their own.
func (m *Manager) askToRelease(player *world.Entity, pet *world.Pet) *notice.Notice {
	for _, name := range [...]string{`"` + pet.Name + `"`, pet.Name, "'" + pet.Name + "'"} {
		if meant, confirmed, _ := m.readRelease(player, name+" confirm"); confirmed && meant == pet {
			return notice.ConfirmRelease(pet.Name, name)
		}
	}
	return notice.ReleaseInWindow(pet.Name)
}
