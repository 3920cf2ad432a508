package bot_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/bot"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// lines passes on each write.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestABotPrintsEachNewPlaceInTheQueue(t *testing.T) {
	answers := make(chan protocol.Message, 8)
	defer close(answers)
	door := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := ws.Accept(w, r, nil); err == nil {
			defer conn.Abort()
			for m := range answers {
				_ = conn.Write(t.Context(), protocol.Encode(m)) // the bot reports a loss
			}
		}
	}))
	t.Cleanup(door.Close)
	address, err := replica.ParseAddress(door.URL)
	testutil.Must(t, err)

	printed := make(lines, 8)
	go func() {
		defer close(printed)
		err = bot.Run(t.Context(), bot.Account{Server: address, Name: "Ash", Password: "pw"}, strings.NewReader(""), printed)
	}()
	answers <- &protocol.Greeting{Version: protocol.Version}
	answers <- &protocol.Queued{Place: 12, Seconds: 3}
	testutil.Equal(t, <-printed, `{"type":"queued","place":12,"seconds":3}`+"\n")
	answers <- &protocol.Queued{Place: 12, Seconds: 4}
	answers <- &protocol.Queued{Place: 2, Seconds: 1}
	testutil.Equal(t, <-printed, `{"type":"queued","place":2,"seconds":1}`+"\n")
	answers <- &protocol.Refused{Cause: protocol.CauseWrongPassword, Text: "Wrong password for Ash."}
	testutil.Empty(t, <-printed)
	testutil.ErrorContains(t, err, "Wrong password")
}
