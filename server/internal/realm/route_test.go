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
	whole := new(Realm).serverCommands()
	maps.DeleteFunc(whole, func(_ string, c serverCommand) bool { return c.only != nil })
	testutil.Equal(t, slices.Sorted(maps.Keys(whole)), listed)
}
