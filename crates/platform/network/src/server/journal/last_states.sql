-- The last state of a seat that is no more, as JSON, for a player who has yet to get its record.
-- The rowid gives their order.
CREATE TABLE last_states (
    token TEXT PRIMARY KEY,
    state TEXT NOT NULL
) STRICT;
