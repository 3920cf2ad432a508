-- +goose Up
-- Only the holder of a character's newest claim may write it.
ALTER TABLE characters ADD COLUMN owner TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0;
