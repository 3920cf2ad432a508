-- +goose Up
-- What has happened to pets. Of one pet's rows, a higher id is later. at is in Unix seconds.
CREATE TABLE pet_history (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    at       INTEGER NOT NULL,
    account  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    event    TEXT NOT NULL,
    pet      TEXT NOT NULL,
    -- Whether the pet left the account.
    gone     INTEGER NOT NULL,
    -- The other side of a trade or a letter.
    other    INTEGER REFERENCES accounts (id) ON DELETE SET NULL,
    -- The whole pet as it then was.
    document TEXT NOT NULL
) STRICT;

CREATE INDEX pet_history_by_account ON pet_history (account, id);
CREATE INDEX pet_history_by_pet ON pet_history (pet, id);
CREATE INDEX pet_history_by_other ON pet_history (other) WHERE other IS NOT NULL;
CREATE INDEX pet_history_by_age ON pet_history (at);
