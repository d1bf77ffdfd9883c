-- 0x47524F4D is "GROM".
PRAGMA application_id = 0x47524F4D;

-- `header` is JSON: the members with their tokens, and how the game stands.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    header TEXT NOT NULL,
    -- In seconds since 1970 UTC.
    written INTEGER NOT NULL
) STRICT;

-- `record` is JSON, as in a record file, with an empty journal.
CREATE TABLE boards (
    code TEXT NOT NULL,
    board INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, board)
) STRICT;

CREATE TABLE steps (
    code TEXT NOT NULL,
    board INTEGER NOT NULL,
    step INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (code, board, step)
) STRICT, WITHOUT ROWID;
