rules:
  plan: "(plan [out]|organize|organise|arrange|put together|map out|sketch out|work out|sort out|come up with|suggest|design|draft|build) [<me>]"
  wish: "(book|find|get|make|create|set up|give|start) [<me>]"
  dreaming: "([<we> (am|are)] (thinking (of|about)|planning [on]) [taking|spending|doing|going (on|for)]|[<we> (want|would (like|love)) to] (take|spend|have|do|go [away] [on|for])|<we> (want|would (like|love)|fancy|need)|(how|what) about|[any] ideas for)"
  swap: "(swap [out]|change|replace|switch [out]|redo|rethink)"
  drop: "(skip|remove|drop|delete|cancel|scrap|lose|forget [about]|take out|leave out|get rid of|cut|no)"
  book: "(book|reserve|[get|give] [<me>] a quote (for|on)|quote [<me>]|make (a|the) (reservation|booking) (at|for)) [<me>] [a room at|into|in at]"
  choose: "([<we> will] (pick|choose|select|take|prefer|use|go (with|for)|stay (at|in)|like|want)|switch to|change to|<we> (prefer|like|want|would rather stay at)|make it|(how|what) about)"
  of_trip: "(for|on|in|of|from|during) {trip}"
  trips: "[upcoming|planned|next|saved|weekend] (trips|getaways|travel plans|itineraries|vacations|weekends away)"
  call_off: "(<cancel>|call off|forget [about]|abandon)"

intents:
  - intent: trip.plan
    tool: plan_trip
    sentences:
      - "(<plan>|<wish>|<dreaming>) {trip_request}"
      - "<plan> {loose_trip_request}"
      - "{known_trip_request}"
    examples:
      - plan a weekend in Napa for two
      - plan a weekend in Napa for two, March 20 to 21
      - can you plan a trip to Lisbon next month
      - put together a cheap long weekend in Santa Fe with the dog
      - organize three nights in Edinburgh for a family of four
      - help me plan a romantic getaway
      - plan a day trip to Bath on Saturday
      - book us a weekend in Sonoma
      - make an itinerary for Portland with lots of museums
      - come up with a relaxing getaway to Asheville in May
      - suggest a weekend away with the kids
      - arrange a two day visit to York, wheelchair accessible
      - I need a weekend away
      - we're thinking of taking a trip to Vienna in June
      - sort out a city break in Porto for my husband and me
      - how about a getaway to the Cotswolds

  - intent: trip.change
    tool: plan_trip
    sentences:
      - "{named_trip_change}"
      - "{trip_afterthought}"
      - "(move|shift|reschedule|postpone|push [back]|change) {trip} [back] (to|until|till|for) {trip_dates:when} [instead]"
      - "<swap> {trip_stop:swap} <of_trip>"
      - "<swap> {named_trip_stop:swap} [for something else]"
      - "<drop> {trip_stop:remove} <of_trip>"
      - "<drop> {named_trip_stop:remove}"
      - "(take|leave) {trip_stop:remove} (out of|off) {trip}"
      - "(add|include|put|fit) {trip_venue:include} (to|in|into|on) {trip}"
      - "([<we> will] (pick|choose|take|go with|stay (at|in))|switch to) {trip_hotel:hotel} [instead] [<of_trip>]"
    examples:
      - we're bringing the dog
      - the kids are coming too
      - the dog is staying home
      - make the trip cheaper
      - make the Napa trip more relaxed
      - move the trip to April 3 to 4
      - the trip needs to be wheelchair accessible
      - add another night to the trip
      - no wineries on the Napa trip
      - swap Saturday's dinner on the trip
      - take the museum off the itinerary
      - add a gallery to the Napa trip
      - we'll take the second hotel

  - intent: trip.change
    tool: plan_trip
    context: trip
    sentences:
      - "{trip_change}"
      - "(<swap>|<we> do not (like|want|fancy)|(find|pick|suggest) (something|somewhere) (else|different) (for|instead of)|(something|somewhere) (else|different) (for|instead of)|[find|pick] (another|a different)) {trip_stop:swap} [for (something|somewhere) (else|different)]"
      - "<swap> {trip_stop:swap} (for|with|to) {trip_venue:include}"
      - "{trip_venue:include} instead of {trip_stop:swap}"
      - "<drop> {trip_stop:remove}"
      - "(take|leave|keep) {trip_stop:remove} (out|off|free|open)"
      - "(add|include|fit in|squeeze in|visit|go to) {plain_trip_venue:include} [too|as well]"
      - "[have|do|add|put|visit] {plain_trip_venue:include} [food] (for|on|to) {trip_stop:swap} [instead]"
      - "[<we> want|find|get] (something|somewhere) {plain_trip_venue:include} (for|on) {trip_stop:swap} [instead]"
      - "[<choose>] {offered_hotel:hotel} [instead]"
    examples:
      - something Italian for Saturday dinner
      - make it cheaper
      - that's too expensive
      - slow it down
      - we love hiking and art
      - make it for four people
      - stay one more night
      - let's go next weekend instead
      - keep it under $150 a night
      - swap Sunday lunch
      - something else for Saturday afternoon
      - skip the museum
      - replace the winery with a park
      - go with the second one

  - intent: trip.change
    tool: plan_trip
    arguments: {hotel: another}
    sentences:
      - "(<swap> <the>|[find|pick|try|show] [<me>] (another|a different)|<we> do not like <the>) hotel [<of_trip>]"
    examples:
      - find a different hotel
      - change the hotel for the Napa trip

  - intent: trip.list
    tool: get_trips
    sentences:
      - "(what|which|how many) <trips> [(do <we> have|have <we> [got]|are [there]|did <we>) [planned|plan|coming up|booked|saved|lined up]]"
      - "[<show>|what are] [<the>|<all>] <trips>"
      - "[do <we> have|have <we> got|are there] (any <trips>|a (trip|getaway)) (planned|coming up|booked|saved|lined up)"
      - "(do <we> have|have <we> got|are there) any <trips>"
      - "(are <we>|am i) going (away|anywhere) [soon]"
    examples:
      - what trips do we have planned
      - show my trips
      - do we have any trips coming up
      - list our upcoming getaways
      - what are our travel plans
      - are we going anywhere soon
      - have we got a trip lined up
      - how many vacations are planned
    needs: "(trip[s]|getaway[s]|away|travel|travelling|traveling|vacation[s]|itinerary|itineraries)"
    paraphrases: |
      remind me where we're travelling next
      did we ever plan that weekend away
      is there a getaway on the horizon
      run through the trips we've saved
      when are we next going away
      have we sorted any weekends away
      what's lined up in the way of trips
      any getaways in the pipeline
      tell me which trips you've planned for us
      I forget what trips we had in mind

  - intent: trip.show
    tool: get_trips
    arguments: {about: plan}
    sentences:
      - "(<show>|[what|tell <me>|remind <me>] about|go back to|what was|find) {trip} [again]"
      - "(what|when|where|how) is {planned_trip} [again|looking]"
      - "(what is happening|where are <we>) with {planned_trip}"
      - "(what is the plan|what are the plans|what did <we> plan|what have <we> [got] planned|(do <we> have|is there) anything planned|<show> <the> (plan|itinerary)) (for|in) {trip}"
      - "what (are|were) <we> (doing|going to do) (in|on) {trip} [again]"
      - "when (are <we>|am i|do <we>) (going|go|leaving|leave) (to|on|for) {trip}"
      - "(how (long|many (days|sleeps)) (until|till|before)|who is (going|coming) (to|on)) {planned_trip}"
    examples:
      - how many days until our trip
      - show me the Napa trip
      - pull up our itinerary
      - when is our next trip
      - what's the plan for the trip to Lisbon
      - remind me about the Napa getaway
      - when do we leave for the trip

  - intent: trip.show
    tool: get_trips
    arguments: {about: days}
    sentences:
      - "(what|where) (are <we> (doing|eating|going|seeing|having)|is planned|is [on]) [on|for] [{trip_day:stop}] <of_trip>"
      - "(what|where) (are <we> (doing|eating|going|seeing)|is planned) <of_trip> (on|for) {trip_day:stop}"
      - "read [<me>] [out] {trip} [out]"
      - "(what time|when|where) is {trip_stop:stop} <of_trip>"
    examples:
      - what time is dinner on the Napa trip
      - what are we doing on Sunday of the trip
      - where is Saturday dinner on the Napa trip

  - intent: trip.show
    tool: get_trips
    context: trip
    arguments: {about: days}
    sentences:
      - "((what|where) (are <we> (doing|eating|going|seeing|having)|is (planned|the plan))|where is|what about|<show>) [on|for] {trip_day:stop}"
      - "(read|go through) (it|that) [out|to <me>]"
    examples:
      - what are we doing on Sunday
      - where are we eating on Saturday night

  - intent: trip.show
    tool: get_trips
    context: trip
    arguments: {about: plan}
    sentences:
      - "(show [<me>] (it|the plan) [again]|what is the plan [now|again])"
    examples:
      - show it again

  - intent: trip.hotels
    tool: get_trips
    arguments: {about: hotels}
    sentences:
      - "(<show>|what are|which are|what|which) [<the>] [other] (hotels|hotel (options|choices)) [are there|do <we> have] [<of_trip>]"
      - "(where|which hotel|what hotel) (are <we>|am i|will <we> be) staying [at|in] [<of_trip>]"
      - "(what|which) is <the> hotel [<of_trip>]"
    examples:
      - what are the hotel options
      - where are we staying on the Napa trip
      - show me the other hotels
      - which hotel are we staying at
      - what hotels are there for the trip

  - intent: trip.cost
    tool: get_trips
    arguments: {about: cost}
    sentences:
      - "(how much|what) (is|does|will|would) ({trip}|<the> (hotel|stay)) [going to] [cost|be|come to] [<me>] [<of_trip>]"
      - "what is the (cost|price|total) (of|for) ({trip}|<the> (hotel|stay))"
      - "(how much|what) (is|does|will|would) {trip_hotel:stop} [cost|be] [<of_trip>]"
    examples:
      - how much is the second hotel
      - how much will the trip cost
      - how much is the hotel
      - what's the price of the Napa trip
      - what would our getaway come to
      - what's the total for the stay

  - intent: trip.cost
    tool: get_trips
    context: trip
    arguments: {about: cost}
    sentences:
      - "(how much [(is|does|will|would) (it|that) [all] [going to] [cost|be]]|what (does|will|would) (it|that) cost|what is the (total|cost|price))"
    examples:
      - how much will it cost

  - intent: trip.show
    tool: get_trips
    context: trip
    arguments: {about: changes}
    sentences:
      - "what (changed|has changed|is different|did you change|else changed)"
    examples:
      - what changed

  - intent: trip.show
    tool: get_trips
    context: trip
    arguments: {about: why}
    sentences:
      - "(why [did you (pick|choose)]|[tell <me>] [more] about) ({trip_stop:stop}|{offered_hotel:stop})"
    examples:
      - why that hotel
      - why did you pick the museum

  - intent: trip.show
    tool: get_trips
    arguments: {about: booking}
    sentences:
      - "(is|was) ({trip}|<the> hotel) (booked|reserved|confirmed|paid [for]) [yet]"
      - "(did|have) (<we>|you) (book[ed]|reserve[d]) ({trip}|(<the>|a) hotel) [yet] [<of_trip>]"
    examples:
      - is the hotel booked
      - did we book the Napa trip yet

  - intent: trip.book
    tool: book_trip
    sentences:
      - "<book> ({trip_hotel:hotel}|{hotel_name:hotel}) [<of_trip>]"
      - "<book> a (hotel|room) in {name:trip}"
      - "<book> <the> {planned_trip} (hotel|room|stay)"
      - "(book|reserve|confirm|finalize|finalise|hand off|lock in|go ahead with) {trip}"
      - "(put|add) {planned_trip} (in|on|to|into) <the> calendar"
    examples:
      - book the first hotel
      - book the first hotel for the Napa trip
      - reserve the cheapest hotel
      - book a room for the trip
      - get me a quote for the second hotel
      - go ahead and book the Napa trip
      - make a reservation at the Heron Inn

  - intent: trip.book
    tool: book_trip
    context: trip
    sentences:
      - "<book> {offered_hotel:hotel}"
      - "[looks good|great|perfect] ((book|reserve) (it|that)|hand it off|(put|add) it (in|on|to) <the> calendar)"
    examples:
      - book it
      - book the second one

  - intent: trip.cancel
    tool: cancel_trip
    sentences:
      - "<call_off> {planned_trip}"
      - "call {planned_trip} off"
      - "{planned_trip} is (off|cancelled|canceled|not happening)"
      - "<we> (are not|am not|will not be|are no longer) going (to|on) {planned_trip} [anymore|any more|after all]"
    examples:
      - cancel the trip
      - call off our getaway
      - delete that itinerary
      - the trip is off
      - we're not going on the trip after all

  - intent: trip.cancel
    say: I reserve nothing, so only the hotel can cancel a reservation. To drop the plan, say “cancel the trip”.
    sentences:
      - "cancel <the> hotel [room|booking|reservation] [<of_trip>]"
    examples:
      - cancel the hotel booking

  - intent: none
    say: Okay, I won't.
    sentences:
      - "do not (book|reserve) ({trip_hotel}|{trip}|it|anything) [yet]"
    examples:
      - don't book the hotel yet

  - intent: trip.destinations
    tool: get_trips
    arguments: {about: destinations}
    sentences:
      - "(what|which) destinations [do you (know|have)|are there|are available]"
      - "(where|(what|which) (places|towns|cities)) can you plan (a trip|trips|a weekend) [to|for|in]"
      - "<show> [<the>|your] destinations"
    examples:
      - which destinations do you know
      - where can you plan a trip to
      - list your destinations
      - which cities can you plan trips for

  - intent: trip.destination.remove
    tool: remove_destination
    sentences:
      - "(remove|delete|forget|drop) [the] (destination|(places|venues|map) (for|in|of)) {name}"
      - "(remove|delete|forget|drop) ({name} (as a destination|from [<the>|your] destinations)|the {name} destination)"
    examples:
      - remove the places for Lisbon
      - delete Bath from your destinations

  - intent: trip.fetch
    tool: add_destination
    sentences:
      - "(fetch|download|update|refresh) [the] (destination|(places|venues|map) (for|in|of)) {name}"
      - "add {name} as a destination"
    examples:
      - download the places for Lisbon
      - add Santa Fe as a destination
      - fetch the map of Bruges
      - refresh the venues in Bath

  - intent: trip.show
    tool: get_trips
    context: trip
    arguments: {about: booking}
    sentences:
      - "(is it (booked|reserved|confirmed) [yet]|(what is|do <we> have|is there) (<the>|a) (confirmation|booking|reservation) (number|code|reference))"
    examples:
      - is it booked

  - intent: trip.hotels
    tool: get_trips
    arguments: {about: dogs}
    sentences:
      - "(is {trip_hotel:stop} (dog|pet) friendly|does {trip_hotel:stop} (allow|take|accept) (dogs|pets)|are (dogs|pets) (allowed|welcome) (at|in) {trip_hotel:stop}) [<of_trip>]"
    examples:
      - is the hotel dog friendly

  - intent: trip.hotels
    tool: get_trips
    arguments: {about: access}
    sentences:
      - "(is {trip_hotel:stop} ([wheelchair] accessible|step free|wheelchair friendly)|does {trip_hotel:stop} have (wheelchair|step free|disabled) access) [<of_trip>]"
    examples:
      - does the hotel have wheelchair access
