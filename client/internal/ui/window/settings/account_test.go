package settings

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func (c *console) DownloadData(password string) <-chan Outcome {
	c.requests = append(c.requests, "download "+password)
	return c.outcome
}

func (c *console) DeleteAccount(password string) <-chan Outcome {
	c.requests = append(c.requests, "delete "+password)
	return c.outcome
}

func TestDeletingTakesTheNameThePasswordAndAClick(t *testing.T) {
	c := newConsole(t, "account")
	c.Click("account.download")
	c.enter("thyme", "Enter")
	c.outcome <- Outcome{Text: "Saved."}
	c.Click("tab.account")

	c.Click("account.leave")
	c.enter("As", "Tab")
	c.enter("sage", "Enter")
	c.Click("account.delete")
	c.enter("H", "Enter")
	testutil.Equal(t, c.requests, []string{"download thyme"})
	c.Click("account.delete")
	testutil.Equal(t, c.requests, []string{"download thyme", "delete sage"})
}
