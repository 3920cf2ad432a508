-- +goose Up
-- One row. Its revision is 0 while there is no edition.
CREATE TABLE edition (
    only_row BOOLEAN PRIMARY KEY DEFAULT TRUE CHECK (only_row),
    revision BIGINT NOT NULL DEFAULT 0,
    author   TEXT NOT NULL DEFAULT ''
);

INSERT INTO edition DEFAULT VALUES;

-- The host's content and the builder's draft, named as in a data folder. A file's
-- parts count from 0, and each has the SHA-256 of the whole.
CREATE TABLE edition_files (
    name BYTEA NOT NULL,
    part BIGINT NOT NULL,
    last BOOLEAN NOT NULL,
    sum  BYTEA NOT NULL CHECK (length(sum) = 32),
    data BYTEA NOT NULL,
    PRIMARY KEY (name, part)
);

-- Each builder's last post and where it led, and which request is carrying out their next.
CREATE TABLE builder_posts (
    builder    TEXT COLLATE "C" PRIMARY KEY,
    post       TEXT NOT NULL DEFAULT '',
    next       BYTEA NOT NULL DEFAULT '',
    holder     TEXT NOT NULL,
    held_until TIMESTAMPTZ NOT NULL
);
