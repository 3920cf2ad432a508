package zone

import (
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// followUp does the server's part of a builder's or an admin's command that the map has carried out.
func (z *Zone) followUp(p *resident, command protocol.Message) {
	deed, line := store.Deed{Actor: p.Account.Person(), Action: audit.Command}, ""
	switch m := command.(type) {
	case *protocol.Say:
		line = strings.TrimSpace(m.Text)
	case *game.LoadMob:
		line = "/load mob " + string(m.Mob)
	case *game.GoBeside:
		line, deed.Target = "/goto", store.Person{ID: store.AccountID(m.Account), Name: m.Name}
		// It is refused for a run, or an instance that has emptied since, and the admin is then placed as anybody is.
		_ = z.config.Directory.Reserve(p.Session, ID{m.Map, m.Instance})
	}
	deed.Detail = fmt.Sprintf("%s (on %s)", line, z.Map)
	z.config.Audit(deed)
}
