// Package command is the one table of slash commands, and how a typed line is
// read by it.
//
// The client, the simulation and the server share it. None of it is supported API.
package command

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/words"
)

// Command is something that can be typed in chat.
type Command struct {
	Name, Alias string
	Usage, Help string
	// Role is the least that may use it; empty for anybody.
	Role game.Role
	Runs Place
	// Speech is refused to the muted.
	Speech    bool
	Completes Completion
}

// Place says what carries a command out.
type Place uint8

// The places.
const (
	OnMap    Place = iota // a feature of the simulation
	OnServer              // it never enters a map
	InClient              // it is never sent
)

// Completion says what Tab offers after a command's name.
type Completion uint8

// The completions.
const (
	Nothing     Completion = iota
	PetOrders              // a verb, and then a pet's name or a stance
	Layouts                // a layout's name
	TradeOrders            // a player's name, or a verb and then an item or a pet
	DuelOrders             // a player's name, or a verb
	PartyOrders            // a verb, and then a player's name
	Players                // a player's name
)

// ErrUsage makes a command answer with its usage.
var ErrUsage = errors.New("wrong usage")

// For returns the commands that a role may use.
func For(role game.Role) []Command {
	return slices.DeleteFunc(slices.Clone(table), func(c Command) bool { return !role.Includes(c.Role) })
}

// Synopsis returns a command's name and usage.
func (c Command) Synopsis() string { return strings.TrimSpace(c.Name + " " + c.Usage) }

// Refusal returns what to tell a player whose command has returned err.
func (c Command) Refusal(err error) *notice.Notice {
	if errors.Is(err, ErrUsage) {
		return notice.Usage(c.Synopsis())
	}
	return notice.Of(err)
}

// Parse returns the command that a line asks for and the rest of the line, or a
// refusal. A line with no slash is speech.
func Parse(line string, role game.Role) (c Command, args string, err error) {
	line = strings.TrimSpace(line)
	if err := CheckLine(line); err != nil {
		return Command{}, "", err
	}
	if !strings.HasPrefix(line, "/") {
		line = "/say " + line
	}
	typed, args := words.Cut(line)
	name := strings.ToLower(typed)
	switch i := slices.IndexFunc(table, func(c Command) bool { return name == c.Name || name == c.Alias }); {
	case i < 0:
		return Command{}, "", unknown(typed, role)
	case role.Includes(table[i].Role):
		return table[i], args, nil
	case table[i].Role == game.RoleAdmin:
		return Command{}, "", notice.AdminsOnly(table[i].Name)
	default:
		return Command{}, "", notice.BuildersOnly(table[i].Name)
	}
}

// CheckLine refuses a player's text that chat could not show.
func CheckLine(text string) error {
	switch {
	case utf8.RuneCountInString(text) > game.MaxChat:
		return notice.LineTooLong(game.MaxChat)
	case !Printable(text):
		return notice.LineUnprintable
	}
	return nil
}

func unknown(typed string, role game.Role) error {
	var first, last []string
	for _, c := range For(role) {
		if slices.Contains(later, c.Name) {
			last = append(last, c.Name)
		} else {
			first = append(first, c.Name)
		}
	}
	if near, ok := suggest.Typed(typed, slices.Concat(first, last)); ok {
		return notice.UnknownCommandNear(typed, near)
	}
	return notice.UnknownCommand(typed)
}

// Printable reports whether text is free of the characters that could forge or reorder other lines.
func Printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}

// CheckMute refuses a player whose mute has some time left.
func CheckMute(left time.Duration) error {
	const twoDays = 48 * time.Hour
	switch {
	case left <= 0:
		return nil
	case left <= twoDays:
		return notice.MutedFor(int((left + time.Minute - 1) / time.Minute))
	default:
		return notice.Muted
	}
}
