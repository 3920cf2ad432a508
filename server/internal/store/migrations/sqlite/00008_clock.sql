-- +goose Up
-- At most one row: at set_at, in Unix milliseconds, the game's clock showed so many of its own since midnight.
CREATE TABLE clock (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    set_at   INTEGER NOT NULL,
    shows    INTEGER NOT NULL
) STRICT;
