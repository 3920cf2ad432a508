-- +goose Up
-- What serve --domain keeps, private keys included. It is no part of the world, so no backup or restore touches it.
CREATE TABLE certificates (
    name   TEXT COLLATE "C" PRIMARY KEY,
    record TEXT NOT NULL
);
