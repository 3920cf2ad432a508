package admin_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestPetHistoryIsPagedAndFilteredAndReturnsAPetOnce(t *testing.T) {
	s := start(t)
	b, moss := s.admin("Ada"), s.addAccount("Moss", protocol.RolePlayer)
	name, err := json.Marshal(markup)
	testutil.Must(t, err)
	save := store.Save{Account: moss.ID, Revision: 1, Document: []byte("{}")}
	for i := range 30 {
		id := game.PetID(fmt.Sprint("pet", i))
		pet := fmt.Appendf(nil, `{"id":%q,"name":%s,"species":"ember_fox","level":4,"hp":9}`, id, name)
		save.History = append(save.History,
			game.PetNote{At: time.Now(), Event: game.EventTamed, Pet: id, Document: pet},
			game.PetNote{At: time.Now(), Event: game.EventReleased, Pet: id, Gone: true, Document: pet})
	}
	testutil.Must(t, s.store.CreateCharacter(t.Context(), save))
	rows := func(p *page) int { return len(p.all("#_history tbody tr")) }

	first := b.get("player?name=Moss").follow("#_pet_history").want(http.StatusOK, markup, "Level 4 Ember Fox")
	address := fmt.Sprint("history?id=", moss.ID)
	testutil.Equal(t, [3]int{rows(first), rows(first.follow("#_next")), rows(b.get(address + "&event=released"))}, [3]int{50, 10, 30})
	b.get(address+"&event=eaten").want(http.StatusBadRequest, `no event "eaten"`)
	b.get("history?id=99").want(http.StatusNotFound)

	path := first.follow("a.pet").want(http.StatusOK, "pet29", "Moss")
	path.submit("form.restore").want(http.StatusOK, "has been sent back to Moss", "restored")
	path.submit("form.restore").want(http.StatusUnprocessableEntity, "exists already")
	testutil.Empty(t, b.get("history?pet=pet29").all("form.restore"))
	b.post("restore-pet", "id", fmt.Sprint(moss.ID), "pet", "pet3", "line", "1").want(http.StatusUnprocessableEntity, "Look at its history again")
	testutil.Equal(t, len(b.get("audit?about=Moss").want(http.StatusOK, "restore pet", "pet29").all("#_deeds tbody tr")), 1)
}
