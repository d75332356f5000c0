-- What a medicine's name has been misheard as.
CREATE TABLE drug_hearings (
    medicine INTEGER NOT NULL REFERENCES medicines ON DELETE CASCADE,
    heard TEXT NOT NULL,
    PRIMARY KEY (medicine, heard)
) STRICT;
