-- +goose Up
-- A letter is a row from its sender's commit until its recipient's.
CREATE TABLE letters (
    -- A higher number was sent later.
    number    INTEGER PRIMARY KEY AUTOINCREMENT,
    id        TEXT NOT NULL UNIQUE,
    recipient INTEGER NOT NULL REFERENCES accounts (id),
    document  TEXT NOT NULL
) STRICT;

CREATE INDEX letters_by_recipient ON letters (recipient, number);

-- Every pet, and the one character or letter that holds it.
CREATE TABLE pets (
    id      TEXT PRIMARY KEY,
    account INTEGER REFERENCES characters (account),
    letter  TEXT REFERENCES letters (id) ON DELETE CASCADE,
    CHECK ((account IS NULL) <> (letter IS NULL))
) STRICT;

CREATE INDEX pets_by_account ON pets (account);
CREATE INDEX pets_by_letter ON pets (letter);

-- The epoch of the claim that wrote the revision, by which a retry knows that it has been stored.
ALTER TABLE characters ADD COLUMN written_epoch INTEGER NOT NULL DEFAULT -1;
