-- A draft holds only what people changed: the rest is worked out afresh from the list, the pantry and the meal plan.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    touched_at REAL NOT NULL,
    handed_off_at REAL,
    shop TEXT NOT NULL DEFAULT '',
    message_id TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX orders_by_hand_off ON orders (handed_off_at);

CREATE TABLE order_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    order_id INTEGER NOT NULL REFERENCES orders ON DELETE CASCADE,
    name TEXT NOT NULL,
    change TEXT NOT NULL,
    UNIQUE (order_id, name)
) STRICT;

-- What was handed off, exactly as it was approved.
CREATE TABLE order_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    order_id INTEGER NOT NULL REFERENCES orders,
    name TEXT NOT NULL,
    line TEXT NOT NULL,
    arrived INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX order_lines_by_order ON order_lines (order_id);

-- Things of which any product will do.
CREATE TABLE order_any_product (key TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

-- The last no to an order, which holds back the offer of another.
CREATE TABLE order_declined (id INTEGER PRIMARY KEY CHECK (id = 1), at REAL NOT NULL) STRICT;
