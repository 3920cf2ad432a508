-- +goose Up
CREATE TABLE trial_bests (
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    trial   TEXT COLLATE "C" NOT NULL,
    waves   BIGINT NOT NULL,
    millis  BIGINT NOT NULL,
    pets    TEXT NOT NULL,
    PRIMARY KEY (account, trial)
);

CREATE INDEX trial_ranks ON trial_bests (trial, waves DESC, millis, account);
CREATE INDEX banned_accounts ON accounts (id) WHERE banned;
