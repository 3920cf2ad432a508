package realm

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// sendLetter answers every refusal as the window expects, which slowly would not.
func (p *Player) sendLetter(m *game.SendLetter) {
	refuse := func(why *notice.Notice) {
		p.Tell(why.Line())
		p.Send(&game.LetterAnswer{Refusal: why.Text()})
	}
	if p.waiting.Load() >= maxWaiting {
		refuse(notice.TooManyWaiting)
		return
	}
	p.later(func() {
		if err := p.realm.refusal(p.realm.letters.Send(p.realm.alive, p.Session, m)); err != nil {
			refuse(notice.Of(err))
		}
	})
}
