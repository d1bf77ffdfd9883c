-- The rows of a player's libraries of studies, each as a JSON string of Base64.
CREATE TABLE studies (
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    owner INTEGER NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT;
