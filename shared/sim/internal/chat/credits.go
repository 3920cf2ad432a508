package chat

import (
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxCreditLines is the most of one pack's lines that chat shows. The window has all.
const maxCreditLines = 20

func (c *Chat) credits(player *world.Entity, _ string) error {
	credits := c.world.Catalog.Credits
	if len(credits) == 0 {
		c.world.Tell(player, notice.NoCredits)
	}
	for _, credit := range credits {
		if credit.Licence == "" {
			c.world.Tell(player, notice.Credit(credit.Title()))
		} else {
			c.world.Tell(player, notice.LicensedCredit(credit.Title(), credit.Licence))
		}
		for _, line := range credit.Lines[:min(len(credit.Lines), maxCreditLines)] {
			c.world.Tell(player, notice.CreditLine(line))
		}
		if more := len(credit.Lines) - maxCreditLines; more > 0 {
			c.world.Tell(player, notice.MoreCredits(more))
		}
	}
	return nil
}
