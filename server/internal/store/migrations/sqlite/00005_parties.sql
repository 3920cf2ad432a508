-- +goose Up
CREATE TABLE parties (
    -- Never reused: a dungeon's instance is known by it.
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Rises with each change, which is written only over the revision that it was made from.
    revision INTEGER NOT NULL,
    leader   INTEGER NOT NULL REFERENCES accounts (id)
) STRICT;

CREATE TABLE party_members (
    account INTEGER PRIMARY KEY REFERENCES accounts (id),
    party   INTEGER NOT NULL REFERENCES parties (id),
    -- The order of joining, from 0.
    seat    INTEGER NOT NULL,
    UNIQUE (party, seat)
) STRICT;

-- A friendship is two rows, one from each side.
CREATE TABLE friends (
    account INTEGER NOT NULL REFERENCES accounts (id),
    friend  INTEGER NOT NULL REFERENCES accounts (id),
    PRIMARY KEY (account, friend),
    CHECK (account <> friend)
) STRICT;
