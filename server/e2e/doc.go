// Package e2e tests a real server with real clients, over sockets and SQLite, or with
// the build tag cluster, three nodes on PostgreSQL and NATS. It has nothing but tests.
package e2e
