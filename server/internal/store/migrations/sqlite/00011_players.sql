-- +goose Up
-- Unix seconds. A ban with 0 is for good, and a log-in with 0 is not known.
ALTER TABLE accounts ADD COLUMN banned_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN last_login INTEGER NOT NULL DEFAULT 0;

CREATE INDEX banned_by_name ON accounts (name_key) WHERE banned;
CREATE INDEX muted_by_name ON accounts (name_key) WHERE muted_until > 0;
CREATE INDEX staff_by_name ON accounts (name_key) WHERE role <> 'player';

-- The names that accounts have had, which nobody else may take. A higher id is a later rename.
CREATE TABLE former_names (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    account  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE
) STRICT;

CREATE INDEX former_names_by_account ON former_names (account);

-- The SHA-256 of the token in each account's link to reset its password.
CREATE TABLE password_resets (
    account INTEGER PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    hash    BLOB NOT NULL UNIQUE,
    expires INTEGER NOT NULL
) STRICT;

-- The admins' forms that have been carried out.
CREATE TABLE spent_forms (
    id TEXT PRIMARY KEY
) STRICT;
