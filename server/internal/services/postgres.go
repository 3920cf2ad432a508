package services

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Postgres is a PostgreSQL server. Its URL is its superuser's, with a password.
type Postgres struct{ *Server }

// StartPostgres returns once the server answers. ctx limits only the start.
func StartPostgres(ctx context.Context) (*Postgres, error) {
	initdb, err := find("initdb", "postgresql", "/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/opt/homebrew/opt/postgresql*/bin")
	if err != nil {
		return nil, err
	}
	s, err := newServer("postgres", syscall.SIGQUIT)
	if err != nil {
		return nil, err
	}
	p, password := &Postgres{s}, rand.Text()
	if err := p.create(ctx, initdb, password); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	s.command = func(port string) []string {
		return []string{
			filepath.Join(filepath.Dir(initdb), "postgres"), "-D", "data", "-h", "127.0.0.1", "-p", port,
			"-c", "unix_socket_directories=", "-c", "max_connections=700",
			// What a killed server leaves behind is then in its folder.
			"-c", "dynamic_shared_memory_type=mmap",
		}
	}
	s.ready = func(ctx context.Context) error { return p.execute(ctx, `SELECT`) }
	address := url.URL{Scheme: "postgres", User: url.UserPassword("postgres", password), Path: "/postgres", RawQuery: "sslmode=disable"}
	if err := s.start(ctx, address); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Postgres) create(ctx context.Context, initdb, password string) error {
	file := filepath.Join(p.folder, "password")
	if err := errors.Join(os.WriteFile(file, []byte(password), 0o600), p.owner.give(file)); err != nil {
		return err
	}
	output, err := p.prepare(ctx, initdb, "-D", "data", "--username=postgres", "--pwfile=password", "--auth=scram-sha-256",
		"--encoding=UTF8", "--locale=C", "--no-sync").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", initdb, err, output)
	}
	return nil
}

func (p *Postgres) execute(ctx context.Context, statements ...string) error {
	conn, err := pgx.Connect(ctx, p.URL)
	if err != nil {
		return err
	}
	for i := 0; i < len(statements) && err == nil; i++ {
		_, err = conn.Exec(ctx, statements[i])
	}
	return errors.Join(err, conn.Close(ctx))
}

// NewDatabase returns the URL of an empty database, whose owner has no other rights.
func (p *Postgres) NewDatabase(ctx context.Context) (string, error) {
	name, password := "wildbond_"+strings.ToLower(rand.Text()[:10]), rand.Text()
	err := p.execute(ctx, fmt.Sprintf(`CREATE ROLE %s LOGIN PASSWORD '%s'`, name, password), fmt.Sprintf(`CREATE DATABASE %s OWNER %[1]s`, name))
	if err != nil {
		return "", fmt.Errorf("creating a database: %w", err)
	}
	return fmt.Sprintf("postgres://%s:%s@%s/%[1]s?sslmode=disable", name, password, p.Address), nil
}
