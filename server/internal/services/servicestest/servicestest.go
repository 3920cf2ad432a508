// Package servicestest gives tests the servers of package services. A test that uses it has the build tag cluster.
package servicestest

import (
	"context"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/server/internal/services"
)

// shared is one server for all of a program's tests. It goes when the program ends.
var shared = sync.OnceValues(func() (*services.Postgres, error) { return services.StartPostgres(context.Background()) })

// Database returns the URL of an empty database, on a server that other tests use too.
func Database(t testing.TB) string {
	t.Helper()
	server, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	url, err := server.NewDatabase(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// Postgres starts a server for one test, which may kill it.
func Postgres(t testing.TB) *services.Postgres {
	t.Helper()
	server, err := services.StartPostgres(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	stopAfter(t, server.Server)
	return server
}

// NATS starts a server for one test.
func NATS(t testing.TB) *services.Server {
	t.Helper()
	server, err := services.StartNATS(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	stopAfter(t, server)
	return server
}

func stopAfter(t testing.TB, server *services.Server) {
	t.Cleanup(func() {
		if err := server.Stop(); err != nil {
			t.Error(err)
		}
	})
}
