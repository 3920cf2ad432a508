package realm

import (
	"maps"
	"slices"
	"testing"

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
	if handled := slices.Sorted(maps.Keys(new(Realm).serverCommands())); !slices.Equal(handled, listed) {
		t.Errorf("the server handles %v, and the table lists %v", handled, listed)
	}
}
