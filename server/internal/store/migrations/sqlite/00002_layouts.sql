-- +goose Up
CREATE TABLE layouts (
    -- A save replaces the row, so a higher id is a later save.
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    account  INTEGER NOT NULL REFERENCES accounts (id),
    name     TEXT NOT NULL,
    -- The name without case.
    name_key TEXT NOT NULL,
    document TEXT NOT NULL,
    UNIQUE (account, name_key)
) STRICT;
