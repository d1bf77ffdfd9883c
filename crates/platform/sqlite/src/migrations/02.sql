-- Of a game played in a room, as JSON: the other players, and the place that this one took.
ALTER TABLE games ADD COLUMN company TEXT;
