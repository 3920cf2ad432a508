package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/formula"
)

type statsCommand struct {
	Level int    `required:"" placeholder:"N" help:"From 1 to 20."`
	Class string `default:"none" help:"none, warrior, assassin, mage or cleric."`
	Elite bool   `help:"For an elite mob."`
	JSON  bool   `name:"json" help:"Print one JSON object."`
}

func (c *statsCommand) Run() error {
	if c.Level < 1 || c.Level > formula.MaxLevel {
		return fmt.Errorf("--level must be from 1 to %d, not %d", formula.MaxLevel, c.Level)
	}
	class, classes := formula.Class(strings.ToLower(c.Class)), append(formula.PlayerClasses(), formula.Classless)
	if !slices.Contains(classes, class) {
		return fmt.Errorf("--class must be one of %v, not %q", classes, c.Class)
	}
	s := formula.MobStats(c.Level, class, c.Elite)
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(struct {
			Level int           `json:"level"`
			Class formula.Class `json:"class"`
			Elite bool          `json:"elite"`
			formula.Stats
		}{c.Level, class, c.Elite, s})
	}
	_, err := fmt.Printf(`level        %d
class        %s
elite        %t
health       %d
mana         %d
attackPower  %d
spellPower   %d
crit         %d
dodge        %d
armor        %d
resilience   %d
experience   %d
`, c.Level, class, c.Elite, s.Health, s.Mana, s.AttackPower, s.SpellPower, s.Crit, s.Dodge, s.Armor, s.Resilience, s.Experience)
	return err
}
