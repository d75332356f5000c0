expected:
  kind: objects
  tools: [expect_arrangement, change_arrangement, get_front_desk, get_digest]
  about: The deliveries and bookings, each with id, kind, business, day and time. Never a code.
rules:
  kind: object
  tools: [set_house_rules, get_front_desk]
  about: With directions, price_cap, currency, diets, move_from and move_until.
waiting:
  kind: objects
  tools: [get_digest]
  about: What callers have asked that a person must decide.
handled:
  kind: objects
  tools: [get_digest]
  about: What the front desk has dealt with.
