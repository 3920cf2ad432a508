// Package e2e tests a real server with real clients, over sockets and SQLite.
// It has nothing but tests.
package e2e
