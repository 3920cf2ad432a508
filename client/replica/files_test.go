package replica_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

func TestADownloadThatGoesWrongSaysHow(t *testing.T) {
	for want, serve := range map[string]http.HandlerFunc{
		"larger than the 64 MiB that this client takes": func(w http.ResponseWriter, _ *http.Request) {
			for chunk := make([]byte, 1<<20); ; {
				if _, err := w.Write(chunk); err != nil {
					return
				}
			}
		},
		"cut off after 3 bytes": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "5")
			_, _ = w.Write([]byte("who"))
		},
		"arrived damaged: its 5 bytes": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("whale")) },
		"404 Not Found":                http.NotFound,
	} {
		server := httptest.NewServer(serve)
		address, err := replica.ParseAddress(server.URL)
		testutil.Must(t, err)
		_, err = address.Fetch(t.Context(), content.HashOf([]byte("whole")))
		testutil.ErrorContains(t, err, want)
		server.Close()
	}
}

func TestADamagedFileIsFetchedAgainPastTheCaches(t *testing.T) {
	cache := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text := "whale"
		if r.Header.Get("Cache-Control") == "no-cache" {
			text = "whole"
		}
		_, _ = w.Write([]byte(text))
	}))
	defer cache.Close()
	address, err := replica.ParseAddress(cache.URL)
	testutil.Must(t, err)
	data, err := address.Fetch(t.Context(), content.HashOf([]byte("whole")))
	testutil.Must(t, err)
	testutil.Equal(t, string(data), "whole")
}
