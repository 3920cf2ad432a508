-- +goose Up
-- A row for each name of an account that has just been deleted, by which servers take the name out of
-- the characters that they hold. mark is a digest of it, and at is in Unix seconds. Rows last an hour.
CREATE TABLE departures (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    at      INTEGER NOT NULL,
    account INTEGER NOT NULL,
    mark    TEXT NOT NULL,
    -- Set once the name is another account's.
    taken   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Deleting an account looks for what refers to it.
CREATE INDEX friends_by_friend ON friends (friend);
CREATE INDEX parties_by_leader ON parties (leader);
