-- "When I say X, do Y". `wording` is X without its case and punctuation.
CREATE TABLE taught_phrases (
    wording TEXT PRIMARY KEY,
    said TEXT NOT NULL,
    meant TEXT NOT NULL
) STRICT;
