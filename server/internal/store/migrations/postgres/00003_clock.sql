-- +goose Up
CREATE TABLE clock (
    only_row BIGINT PRIMARY KEY CHECK (only_row = 1),
    set_at   BIGINT NOT NULL,
    shows    BIGINT NOT NULL
);
