package admin_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAnAdminDownloadsAPlayersDataAndDeletesThem(t *testing.T) {
	s := start(t)
	b := s.admin("Ada")
	s.addAccount("Quillon", protocol.RolePlayer)
	page := b.get("player?name=Quillon").want(http.StatusOK)

	file := page.submit("#_data").want(http.StatusOK, `"name": "Quillon"`)
	testutil.Equal(t, file.headers.Get("Content-Disposition"), "attachment; filename=wildbond-Quillon.json")
	page.submit("#_delete", "confirm", "Quill").want(http.StatusUnprocessableEntity, "Nothing was deleted")
	page.submit("#_delete", "confirm", "quillon").want(http.StatusOK, "Deleted the account of Quillon")
	page.submit("#_delete", "confirm", "quillon").want(http.StatusNotFound, "may have been deleted")
	testutil.Equal(t, strings.Contains(b.get("audit").want(http.StatusOK, "account 2").source, "Quillon"), false)
	b.get("player?name=Ada").submit("#_delete", "confirm", "Ada").want(http.StatusUnprocessableEntity, "last admin")
}
