//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestALetterIsReadAndAnsweredWithWhatItHeld(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	friend := s.companion("Bea", formula.Mage)

	p := desktop.sit(t, "letters", s.url(), smallWindow)
	p.register("Ash")
	for _, line := range []string{"/set gold 500", "/load item hare_charm", "/mail item Ash hare_charm", "/mail send Ash Meet me at the mill."} {
		friend.Send(&protocol.Say{Text: line})
	}
	friend.Send(&game.SendLetter{To: "Ash", Gold: 120, Text: "Here is your share from the Rootdeep. I kept the boots, since they would never have fitted you."})
	p.waitForChat("A letter from Bea has arrived.")
	p.click("menuButtons.mail")
	p.waitForControl("mail.letter.2.take")
	p.shoot("inbox")
	p.click("mail.letter.0.take")
	p.waitForChat("from your mail")
	p.click("mail.letter.1.read")
	p.waitForText("Reply")
	p.shoot("letter")
	p.click("mail.open.take")
	p.waitForChat("You take 120 gold")
	p.click("mail.open.reply")
	p.waitForFocus("mail.write.text")
	p.typeText("Thank you! The hare does not like me, so here it is again, with something for its keep.")
	p.click("mail.write.bag.0")
	p.click("mail.write.add10")
	p.shoot("write")
	p.click("mail.write.send")
	p.waitForText("Your letter to Bea is sent.")

	var seen replica.Snapshot
	if !eventually(func() bool { friend.Latest(&seen); return len(seen.Mail) == 1 }) || seen.Mail[0].Gold != 10 || seen.Mail[0].Holds.Pet.ID == "" {
		t.Errorf("Bea's mail is %+v", seen.Mail)
	}
}
