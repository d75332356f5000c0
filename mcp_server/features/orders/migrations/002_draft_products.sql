-- The products chosen for a draft. They become the usual ones only when it is handed off. Empty: any will do.
CREATE TABLE order_products (
    order_id INTEGER NOT NULL REFERENCES orders ON DELETE CASCADE,
    name TEXT NOT NULL,
    product TEXT NOT NULL,
    PRIMARY KEY (order_id, name)
) STRICT;
