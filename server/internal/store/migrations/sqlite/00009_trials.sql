-- +goose Up
-- Each player's best run of each trial, as their save has it. pets holds entity ids, with spaces between.
CREATE TABLE trial_bests (
    account INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    trial   TEXT NOT NULL,
    waves   INTEGER NOT NULL,
    millis  INTEGER NOT NULL,
    pets    TEXT NOT NULL,
    PRIMARY KEY (account, trial)
) STRICT;

CREATE INDEX trial_ranks ON trial_bests (trial, waves DESC, millis, account);
CREATE INDEX banned_accounts ON accounts (id) WHERE banned;
