-- +goose Up
CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    -- The name without case or Unicode normal form.
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    role          TEXT NOT NULL,
    -- Times are Unix seconds.
    created       INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
    hash    BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts (id),
    expires INTEGER NOT NULL
) STRICT;

CREATE INDEX tokens_by_account ON tokens (account, expires);

CREATE TABLE characters (
    account  INTEGER PRIMARY KEY REFERENCES accounts (id),
    revision INTEGER NOT NULL,
    document TEXT NOT NULL
) STRICT;
