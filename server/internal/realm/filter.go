package realm

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

func (r *Realm) mask(text string) string { return r.words.List().Mask(text) }

func (r *Realm) forbidsName(name string) bool { return r.words.List().Forbids(name) }

// filtered returns a message with the listed words masked, if it is speech in the player's own words.
func (p *Player) filtered(m protocol.Message) protocol.Message {
	say, typed := m.(*protocol.Say)
	if !typed || p.realm.words.List().Len() == 0 {
		return m
	}
	c, spoken, err := command.Parse(say.Text, p.Account.Role)
	if err != nil || !c.Speech || c.Name == "/emote" {
		return m
	} else if c.Name == "/w" {
		_, spoken = words.Cut(spoken)
	}
	masked := *say
	masked.Text = strings.TrimSuffix(strings.TrimSpace(say.Text), spoken) + p.realm.mask(spoken)
	return &masked
}
