rules:
  delivery: "(delivery|parcel|package|courier|driver|rider)"
  booking: "(booking|reservation|table)"
  # One that the desk knows, so that "the order" and the calendar's own reservations stay with their features.
  known: "[<the>] ({expected_business:business} [<delivery>|<booking>|order]|(<delivery>|<booking>|order) (from|at|with) {expected_business:business})"
  a_delivery: "(<known>|[<the>] [{name:business}] <delivery>|[<the>] <delivery> from {name:business})"
  on_its_way: "(is|are|'s) [now] (on (its|it is|the|their|his|her) way|out for delivery|en route|nearly here|almost here|<minutes> away|(outside|at the door))"
  minutes: "(a few|a couple of|two|five|ten|fifteen|twenty|2|5|10|15|20) (minutes|stops)"
  code: "[one time] (code|otp|pin)"
  with_code: "[and|with] [the|its] [delivery] <code> [is] {one_time_code:code}"
  number: "[phone|telephone|mobile|contact] number"
  couriers: "[<the>|any] [delivery] (courier[s]|driver[s]|rider[s]|deliveries|delivery (people|person|guy[s]))"
  directions: "[<the>] ((courier[s]|delivery|driver[s]|rider[s]|door) ['s] (directions|instructions)|(directions|instructions) (for|to) <couriers>)"
  swaps: "[any|a|the|all] [grocery|delivery] (substitution[s]|substitute[s]|replacement[s]|swap[s])"
  cap: "[<the>|a] ((substitution[s]|substitute|replacement|swap) [price] (cap|limit)|price (cap|limit) [(for|on) <swaps>]|(cap|limit) (for|on) <swaps>)"
  bookings: "[<the>|a|any] (booking[s]|reservation[s])"
  may_move: "((may|can) [only] (move|shift|change|be (moved|shifted|changed|rescheduled))|(is|are) allowed to move)"
  any_time: "[[to] (any time|anytime|anywhere)]"
  rule: "[[add|make|set] [a] [new] house rule [that|is]]"
  desk: "[<the>] front desk"

intents:
  - intent: desk.expect
    tool: change_arrangement
    sentences:
      - "(<we> (am|are) (expecting|waiting (for|on)|getting)|[<we>] expect|expecting|<we> (have [got]|got|will have)|there (is|will be)|register|add|(note|remember) [that] [<we> have]) {arrangement}"
      - "<we> [have] [just] (booked|reserved|made|ordered|placed) {arrangement}"
      - "{arrangement_news}"
    examples:
      - I'm expecting a delivery from Green Basket today, their number is (202) 555-0143
      - we're expecting a parcel from Swift Post tomorrow
      - expect a Green Basket delivery on Friday
      - there's a package coming from Northwind this afternoon
      - Green Basket is delivering today, phone number 202 555 0143
      - I have a booking at Olive Court tonight at 7, their number is 202-555-0172
      - we've got a reservation for four at Luigi's on Saturday at 8
      - I booked a table at the Copper Pot for tomorrow at 7:30 pm
      - I'm waiting for a delivery
      - Northwind's bringing a parcel this afternoon, the driver's number is 202 555 0101
      - we've got a Green Basket shop coming between 4 and 5, they text from 202 555 0102
      - there's a pizza on the way from Gino's, number 202 555 0105
      - Swiggy is bringing dinner at 8, the rider's number is 98450 12345
      - I've booked a haircut at Snips tomorrow at 10 am, their number is 020 7946 0111
      - we're expecting a sofa from Oakline on Friday, the driver will call from 202 555 0199
      - I ordered groceries from Blinkit, their number is 98450 12345

  - intent: desk.on_its_way
    tool: change_arrangement
    arguments: {action: on_its_way}
    sentences:
      - "<a_delivery> <on_its_way> [now] [<with_code>]"
      - "<a_delivery> has (shipped|left|set off|been dispatched) [<with_code>]"
      - "(it|they|<the> order) <on_its_way> [now] <with_code>"
      - "mark <a_delivery> [as] (on its way|out for delivery) [<with_code>]"
    examples:
      - the Green Basket delivery is on its way and the code is 4821
      - it's on its way, the code is 4821
      - the parcel is out for delivery
      - the driver is on his way with code 7 7 3 0
      - mark the delivery as on its way

  - intent: desk.on_its_way
    tool: change_arrangement
    arguments: {action: on_its_way}
    context: arrangement
    sentences:
      - "(it|they) <on_its_way> [now] [<with_code>]"
    examples:
      - it's on its way

  - intent: desk.update
    tool: change_arrangement
    arguments: {action: update}
    sentences:
      - "([<the>] (delivery <code>|one time code|otp)|<known> ['s] <code>|[<the>] <code> for <a_delivery>) is {one_time_code:code}"
      - "(<known>|<the> <delivery>) ['s] <number> is {phone_number:phone}"
      - "[<the>] <number> (for|of) (<known>|<the> <delivery>) is {phone_number:phone}"
      - "(move|change|reschedule|push) (<known>|<the> delivery) to {when}"
      - "(<known>|<the> delivery) (is now [coming]|has (moved|been moved) to|is coming) {when} [now|instead]"
    examples:
      - the delivery code is 4821
      - the OTP is four eight two one
      - the driver's number is 202 555 0143
      - move the delivery to tomorrow
      - the delivery is now coming on Friday

  - intent: desk.update
    tool: change_arrangement
    arguments: {action: update}
    context: arrangement
    sentences:
      - "[their|the|its] <number> is {phone_number:phone}"
      - "[it is] {phone_number:phone}"
      - "[the|its] <code> is {one_time_code:code}"
    examples:
      - their number is 202 555 0143
      - the code is 4821

  - intent: desk.arrived
    tool: change_arrangement
    arguments: {action: arrived}
    sentences:
      - "(<known>|<the> (parcel|package)) ([has] [just] (arrived|been delivered)|[just] came|has come|was delivered|is here)"
      - "mark (<known>|<the> <delivery>) [as] (delivered|arrived)"
    examples:
      - the parcel has arrived
      - the package just came
      - mark the delivery as delivered

  - intent: desk.cancel
    tool: change_arrangement
    arguments: {action: cancel}
    sentences:
      - "(<cancel>|forget [about]|stop expecting) (<known>|<the> [expected] delivery)"
      - "(<known>|<the> delivery) ((is|was|has been) (cancelled|canceled|off)|is not coming [any more|anymore])"
      - "<we> (am|are) (not|no longer) expecting (<known>|(<the>|a) <delivery>) [any more|anymore]"
    examples:
      - cancel the delivery
      - the delivery isn't coming anymore
      - we're no longer expecting the parcel

  - intent: desk.query
    tool: get_front_desk
    sentences:
      - "(when|what time) (is|does|will) <known> [come|coming|arrive|arriving|due]"
      - "who (am i|are we) expecting [today]"
      - "[<show>] <desk>"
    examples:
      - who are we expecting today
      - show the front desk

  - intent: desk.query
    tool: get_front_desk
    arguments: {kind: delivery}
    sentences:
      - "(what|which) (deliveries|parcels|packages) (am i expecting|are we expecting|are (coming|due|expected)|do <we> have) [today]"
      - "[(am i|are we) expecting|are there|is there|do <we> have] (any|a) (deliveries|delivery|parcel[s]|package[s]) [coming|due|expected] [today]"
      - "<show> [<the>] [expected] deliveries"
      - "(when|what time) is <the> delivery [coming|due]"
    examples:
      - what deliveries are we expecting
      - any deliveries today
      - are we expecting a parcel
      - when is the delivery coming
    paraphrases: |
      is anything being delivered today
      are any parcels due this week
      which couriers are we waiting for
      is a package supposed to turn up

  - intent: desk.query
    tool: get_front_desk
    arguments: {kind: booking}
    sentences:
      - "(what|which) bookings do <we> have"
      - "(<show> [<the>]|do <we> have any) bookings"
    examples:
      - what bookings do we have
      - show our bookings

  - intent: desk.link.query
    tool: get_front_desk
    arguments: {about: link, kind: delivery}
    sentences:
      - "(<show>|what is) [<the>|a] ((rider|courier|driver|delivery) ['s] link [for <known>]|link for (<known>|<the> <delivery>))"
    examples:
      - show the rider's link
      - give me a link for the courier

  - intent: desk.rules.query
    tool: get_front_desk
    arguments: {about: rules}
    sentences:
      - "(<show>|what are) [<the>] (house|front desk|delivery) rules"
      - "(<show>|what (is|are)) (<cap>|<directions>|<the> house diet)"
      - "what do you tell <couriers>"
      - "(when|between what (times|hours)) (may|can) <bookings> (move|be moved)"
    examples:
      - what are the house rules
      - what's the substitution price cap
      - read me the directions for couriers
      - when can bookings move

  - intent: desk.directions
    tool: set_house_rules
    sentences:
      - "<rule> [remember [that]] <directions> [are|is] [to] {directions}"
      - "(set|change|update|make|save) <directions> [to|as] {directions}"
      - "<rule> [always] (tell|ask) <couriers> (to|that) {directions}"
      - "<rule> tell <couriers> {whereabouts:directions}"
      - "<rule> <couriers> (should|must|need to|have to) {directions}"
      - "<rule> [<the>] directions (to|for) <the> (house|home|door|flat|apartment|place) (are|is) [to] {directions}"
      - "(if|when) [a] <couriers> ask[s] (for directions|the way) (tell them|say) [to] {directions}"
    examples:
      - directions for couriers are use the side gate and ring the brass bell
      - set the delivery instructions to second floor, blue door
      - tell couriers to leave parcels on the porch
      - tell drivers it's the yellow house at the end of the lane
      - delivery drivers should come round the back
      - if a courier asks for directions, tell them it's the house behind the bakery

  - intent: desk.cap
    tool: set_house_rules
    sentences:
      - "<rule> [set|change|make|raise|lower|increase|reduce|put] <cap> [to|at|is|of|should be] {price_cap}"
      - "<rule> ((accept|allow|approve|take) <swaps>|<swaps> (is|are) (ok|okay|fine|allowed)) [(that|which) (cost[s]|are)|costing|(if|as long as|provided) (it|they) (cost[s]|is|are)|of] (up to|under|within|at most|less than|no more than) {price_cap} [more|extra]"
      - "<rule> <swaps> (may|can|must|should) (cost|be) (up to|at most|under|no more than) {price_cap} [more|extra]"
      - "<rule> <swaps> [of] (up to|under|within) {price_cap} [more|extra] (is|are) (ok|okay|fine|allowed)"
      - "<rule> (cap|limit) <swaps> (at|to) {price_cap} [more|extra]"
      - "<rule> (no|do not accept|never accept|ask <me> about) <swaps> (over|above|that cost more than) {price_cap} [more|extra]"
      - "<rule> (let (them|<couriers>|the (shop|store))|(they|<couriers>|the (shop|store)) (can|may)) (swap|substitute|replace) [things|items|anything] [for|(if|as long as) (it|they) (cost[s]|is|are)] (up to|under|within|at most|less than|no more than) {price_cap} [more|extra]"
      - "<rule> [set|make] [<the>] (max|maximum) [extra] [price|cost] [increase] (for|on) <swaps> [to|at|is] {price_cap}"
      - "<rule> (do not|never) (pay|spend) (more than|over) {price_cap} [more|extra] (for|on) <swaps>"
    examples:
      - set the substitution price cap to 5 dollars
      - the price cap for substitutions is 50 rupees
      - accept substitutions up to €3 more
      - substitutions can cost up to two dollars extra
      - cap substitutions at $2.50
      - substitutions are fine as long as they're under three dollars more
      - let them swap things if it's no more than two pounds extra
      - don't pay more than 40 rupees extra for a replacement
      - set the substitution cap to 50p

  - intent: desk.diet
    tool: set_house_rules
    sentences:
      - "<rule> (<swaps>|deliveries) (must|should|have to|has to|need to) [always] be {house_diet:diet} [only]"
      - "<rule> [<we>] (only (accept|allow|take|want)|(accept|allow|take|want) only|only) {house_diet:diet} <swaps>"
      - "<rule> [<we> do not eat {anything} so] {house_diet:diet} (<swaps> [only]|(in|for|as) <swaps>)"
      - "[set|change|make] [<the>] (house|delivery|substitution) diet [rule] (to|is) {house_diet:diet}"
      - "[add] [a] house rule [is] [only] {house_diet:diet} [food] [only]"
    examples:
      - substitutions must be vegetarian
      - only accept vegan substitutes
      - no pork in substitutions
      - set the house diet to halal
      - house rule, vegetarian only

  - intent: desk.diet
    tool: set_house_rules
    arguments: {diet: vegetarian}
    sentences:
      - "<rule> (no|never accept|do not accept) non (veg|vegetarian) (<swaps>|deliveries)"
      - "[add] [a] house rule [is] no non (veg|vegetarian) [food]"
    examples:
      - no non-veg substitutions

  - intent: desk.hours
    tool: set_house_rules
    sentences:
      - "<rule> <bookings> <may_move> <any_time> {move_hours}"
      - "<rule> ((let|allow) <bookings> [to] (move|be moved)|[only|it is (ok|okay|fine) to|(restaurants|they) (can|may)] (move|reschedule) (bookings|reservations|<the> (bookings|reservations))) <any_time> {move_hours}"
      - "<rule> [<the>] restaurant[s] (can|may) (move|shift) (<me>|<the> (table|booking|reservation)) <any_time> {move_hours}"
      - "[set|change|make] [<the>] (booking|reservation|rescheduling) (hours|window) [to|is|are] {move_hours}"
    examples:
      - bookings may move between 6 pm and 9 pm
      - reservations can be moved to any time from 6 to 9
      - let bookings move between 7 and 8:30
      - the restaurant can move us any time between 7 and 9
      - set the booking window to 6 pm to 10 pm

  - intent: desk.rules.drop
    tool: set_house_rules
    arguments: {drop: directions}
    sentences:
      - "(<cancel>|forget) (<directions>|<the> directions)"
    examples:
      - remove the directions for couriers
      - forget the delivery instructions

  - intent: desk.rules.drop
    tool: set_house_rules
    arguments: {drop: price_cap}
    sentences:
      - "(<cancel>|forget) <cap>"
      - "[always] ask <me> (about|before [accepting]) [every] <swaps>"
    examples:
      - remove the price cap
      - always ask me about substitutions

  - intent: desk.rules.drop
    tool: set_house_rules
    arguments: {drop: diet}
    sentences:
      - "(<cancel>|forget) <the> (house diet|{house_diet:diet} [house] rule)"
    examples:
      - drop the house diet
      - remove the vegetarian rule

  - intent: desk.rules.drop
    tool: set_house_rules
    arguments: {drop: move_hours}
    sentences:
      - "(<cancel>|forget) <the> booking (hours|window)"
      - "([always] ask <me> before moving <bookings>|(do not|never) move <bookings> without asking [<me>])"
    examples:
      - always ask me before moving a booking
      - clear the booking hours

  - intent: none
    say: I can't write to them first. I only answer their messages.
    sentences:
      - "(tell|text|message|ask|(reply|write) to) <known> {anything}"
      - "(tell|text|message) the (driver|courier|rider|restaurant) (<we>|thanks) {anything}"
    examples:
      - tell the restaurant we're still coming

  - intent: none
    say: I never read a delivery's code back. I'll ask you when the courier wants it.
    sentences:
      - "what is (<the> (delivery <code>|one time code|otp)|<the> <code> for <known>)"
    examples:
      - what's the delivery code

  - intent: desk.messages.query
    tool: get_contacts
    sentences:
      - "(read|play) [<me>] [out|back] [<the>] [front desk] messages [out|back|to <me>]"
      - "what (did|do) <the> (messages|message|caller[s]|courier|driver|rider) (say|want|write)"
    examples:
      - read me the messages
      - what did the courier want

  - intent: desk.digest.query
    tool: catch_up
    sentences:
      - "(what (did <we> miss|have <we> missed)|(did <we> miss|have <we> missed) anything) [today|while <we> (was|were) (away|out|gone|busy|working|focusing|heads down)]"
      - "(what happened|(did anything|anything) happen[ed]) while <we> (was|were) (away|out|gone|busy|working|focusing|heads down)"
      - "(catch <me> up|fill <me> in|bring <me> up to (date|speed)) [on what <we> missed]"
      - "((did|has) (anyone|anybody|someone)|who [has]) (call[ed]|text[ed]|message[d]|write|wrote|written|ring|rung|rang) [<me>] [today|while <we> (was|were) (away|out|gone|busy|working|heads down)]"
      - "[(are|were) there|do <we> have|did <we> get] any [new|missed] (messages|callers) [today]"
      - "(<show>|what is) [<the>] (digest|front desk (digest|messages)|what <we> missed)"
      - "(is anyone|who is) waiting (for an answer|on <me>)"
    examples:
      - what did I miss
      - did I miss anything while I was heads-down
      - catch me up
      - did anyone call
      - any messages
      - what happened while I was out
      - show me the digest
      - who texted while I was working
    paraphrases: |
      anything come in while I was busy
      has anybody been trying to reach us
      what came in at the front desk
      was there any word from the courier
      did the restaurant get in touch
      give me a rundown of who wrote
      what went on while I had my head down
      were there any callers
