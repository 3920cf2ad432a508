-- +goose Up
-- Players' complaints. Times are in Unix seconds, and closed is 0 while a report is open.
-- No name is kept, so deleting an account takes its reports and its lines with it.
CREATE TABLE reports (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    at       INTEGER NOT NULL,
    reporter INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    reported INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    reason   TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    closed   INTEGER NOT NULL DEFAULT 0,
    closer   INTEGER REFERENCES accounts (id) ON DELETE SET NULL,
    note     TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX open_reports ON reports (id) WHERE closed = 0;
CREATE INDEX reports_by_reporter ON reports (reporter, at);
CREATE INDEX reports_by_reported ON reports (reported, id);
CREATE INDEX reports_by_closer ON reports (closer);

-- The chat that a reporter had seen. addressee is set for their own whispers.
CREATE TABLE report_lines (
    report    INTEGER NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
    place     INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    channel   TEXT NOT NULL,
    speaker   INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    addressee INTEGER REFERENCES accounts (id) ON DELETE CASCADE,
    words     TEXT NOT NULL,
    PRIMARY KEY (report, place)
) STRICT;

CREATE INDEX report_lines_by_speaker ON report_lines (speaker);
CREATE INDEX report_lines_by_addressee ON report_lines (addressee) WHERE addressee IS NOT NULL;

-- The word filter's list, one entry to a line. It has no row until a list is saved.
CREATE TABLE word_filter (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL,
    words    TEXT NOT NULL
) STRICT;
