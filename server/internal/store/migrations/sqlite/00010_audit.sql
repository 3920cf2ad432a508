-- +goose Up
-- What admins and builders have done. at is in Unix seconds. The names are as they were then.
-- An account is NULL for the host's shell, for a deed with no target, and once it has been deleted.
CREATE TABLE audit (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    at          INTEGER NOT NULL,
    actor       INTEGER REFERENCES accounts (id) ON DELETE SET NULL,
    actor_name  TEXT NOT NULL,
    action      TEXT NOT NULL,
    target      INTEGER REFERENCES accounts (id) ON DELETE SET NULL,
    target_name TEXT NOT NULL,
    detail      TEXT NOT NULL
) STRICT;

CREATE INDEX audit_by_actor ON audit (actor, id);
CREATE INDEX audit_by_target ON audit (target, id);
CREATE INDEX audit_by_action ON audit (action, id);
