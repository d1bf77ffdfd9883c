-- 0x47524944 is "GRID".
PRAGMA application_id = 0x47524944;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The record. `setup` and `deal` are JSON; `seed` holds the bits of an unsigned number.
    game TEXT NOT NULL,
    rules INTEGER NOT NULL,
    setup TEXT NOT NULL,
    seed INTEGER NOT NULL,
    deal TEXT NOT NULL,
    seen_before INTEGER NOT NULL,
    started INTEGER NOT NULL,
    player TEXT NOT NULL DEFAULT '',
    time_ms INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,
    -- It came from a file already finished, so it may be someone else's.
    imported INTEGER NOT NULL,
    -- How many rows of `journal` are this game's.
    entries INTEGER NOT NULL DEFAULT 0,
    -- What the record replays to, kept for lists. Score tables check it again.
    moves INTEGER NOT NULL DEFAULT 0,
    tiebreak INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    ranks INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0,
    -- Counts up with each save, so the history keeps its order when the system clock jumps.
    touched INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX games_by_recency ON games (touched);
CREATE INDEX games_by_game ON games (game, touched);
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX games_by_merit ON games (game, setup, assisted, score DESC, tiebreak) WHERE ranks;

CREATE TABLE journal (
    game_id INTEGER NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- The shapes that the player has kept. `exercise` and `shape` are JSON, as in a record's set-up.
CREATE TABLE cards (
    id INTEGER PRIMARY KEY,
    deck TEXT NOT NULL,
    name TEXT NOT NULL,
    exercise TEXT NOT NULL,
    shape TEXT NOT NULL,
    UNIQUE (exercise, shape)
) STRICT;

-- What each finished round of Memory Go replays to, as JSON. A missing row is made again.
CREATE TABLE round_reports (
    game_id INTEGER PRIMARY KEY REFERENCES games (id),
    report TEXT NOT NULL
) STRICT;
