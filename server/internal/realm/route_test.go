package realm

import (
	"maps"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheServerHasEveryCommandThatTheTableGivesIt(t *testing.T) {
	var listed []string
	for _, c := range command.For(protocol.RoleAdmin) {
		if c.Runs == command.OnServer {
			listed = append(listed, c.Name)
		}
	}
	slices.Sort(listed)
	testutil.Equal(t, slices.Sorted(maps.Keys(new(Realm).serverCommands())), listed)
}
