pantry.out:
  like: [pantry.low]
  tool: update_pantry
  arguments: {action: out}
  slots: &things {item: "item:items[]"}
  subject: "provision:item"
  yields_to: [pantry.out/offer]
pantry.out/offer: {tool: offer_pantry_update, arguments: {action: out}, slots: *things, strength: weak}
pantry.low:
  tool: update_pantry
  arguments: {action: low}
  slots: *things
  subject: "provision:item"
  yields_to: [pantry.low/offer]
pantry.low/offer: {tool: offer_pantry_update, arguments: {action: low}, slots: *things, strength: weak}
list.add/out:
  tool: update_pantry
  arguments: {action: out}
  slots: &listing {item: "item:items[]", list: "shopping_list:list_name"}
list.add/low:
  tool: update_pantry
  arguments: {action: low}
  slots: *listing
pantry.bought:
  like: [pantry.set]
  tool: update_pantry
  arguments: {action: bought}
  slots:
    item: "item:items[]"
    when: "day_of_purchase:bought_on"
    person: "anything:shopper"
    name: "anything:shop"
    amount: "anything:price"
pantry.set:
  tool: update_pantry
  arguments: {action: have}
  slots: *things
pantry.set/hint: {tool: update_pantry, arguments: {action: have}, slots: *things, asks_first: true, strength: weak}
pantry.set/froze: {tool: update_pantry, arguments: {action: froze}, slots: *things}
pantry.used: {tool: update_pantry, arguments: {action: used}, slots: *things}
pantry.discard: {tool: update_pantry, arguments: {action: threw_out}, slots: *things}
pantry.discard/hint:
  tool: update_pantry
  arguments: {action: threw_out}
  slots: *things
  asks_first: true
  strength: weak
pantry.expiry:
  tool: update_pantry
  arguments: {action: expires}
  slots: {item: "item:items[]", when: "use_by:expires | shopping_day:expires", duration: "keeps_for:expires"}
pantry.remove: {tool: update_pantry, arguments: {action: remove}, slots: *things}
pantry.remove/all: {tool: update_pantry, arguments: {action: clear}}
pantry.query: {tool: get_pantry, slots: *things}
pantry.query/amount: {tool: get_pantry, arguments: {about: amount}, slots: *things}
pantry.query/running_out:
  tool: get_pantry
  arguments: {about: running_out}
  slots: &loosely {item: "item:items[]", when: "use_by:period"}
pantry.query/reasoning: {tool: get_pantry, arguments: {about: reasoning}, slots: *loosely, refers: run_out}
pantry.query/expiry:
  tool: get_pantry
  arguments: {about: expiry}
  slots: &in_period {item: "item:items[]", when: "period:period | use_by:period"}
pantry.query/expired: {tool: get_pantry, arguments: {about: expiry, period: today}}
pantry.query/last_bought: {tool: get_pantry, arguments: {about: last_bought}, slots: *in_period}
