-- +goose Up
ALTER TABLE accounts ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';
-- Unix seconds, or 0 for no mute.
ALTER TABLE accounts ADD COLUMN muted_until INTEGER NOT NULL DEFAULT 0;

CREATE INDEX sanctioned_accounts ON accounts (id) WHERE banned OR muted_until > 0;
