package admin_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheAuditLogIsPagedAndFiltered(t *testing.T) {
	s := start(t)
	b, moss := s.admin("Ada"), s.addAccount("Moss", protocol.RoleBuilder).Person()
	testutil.Must(t, s.store.AddDeed(t.Context(), store.Deed{At: time.Now(), Actor: audit.Shell, Action: audit.Ban, Target: moss, Detail: markup}))
	for i := range 60 {
		testutil.Must(t, s.store.AddDeed(t.Context(), store.Deed{At: time.Now(), Actor: moss, Action: audit.Command, Detail: fmt.Sprintf("/load goat %d.", i)}))
	}
	rows := func(p *page) int { return len(p.all("#_deeds tbody tr")) }

	first := b.get("audit?by=moss").want(http.StatusOK, "goat 59.", "goat 10.")
	second := first.follow("#_next").want(http.StatusOK, "goat 9.", "goat 0.", "First Page")
	testutil.Equal(t, [2]int{rows(first), rows(second)}, [2]int{50, 10})
	testutil.Equal(t, rows(b.get("audit?about=Moss").want(http.StatusOK, markup, "(shell)")), 1)
	testutil.Equal(t, rows(b.get("audit?action=ban").want(http.StatusOK, markup)), 1)
	b.get("audit?by=nobody").want(http.StatusNotFound, `no account named "nobody"`)
	b.get("audit?from=x").want(http.StatusBadRequest)
}
