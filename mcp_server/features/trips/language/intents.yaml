trip.plan: {tool: plan_trip, slots: {place: "text:destination", wish: trip_wishes}, untagged: wish, gist: plan a trip}
trip.plan/somewhere: {tool: plan_trip, arguments: {new: true}, slots: {wish: trip_wishes}, untagged: wish, gist: plan a trip}
trip.change:
  tool: plan_trip
  slots: &change {place: "text:trip", wish: trip_change, to: "trip_dates:when"}
  untagged: wish
  refers: trip
  gist: change the trip
trip.change/afterthought:
  tool: plan_trip
  slots: *change
  untagged: wish
  refers: trip
  subject: "trip_in_hand:wish"
  yields_to: none
  gist: change the trip
trip.change/swap:
  tool: set_trip_stop
  slots: {place: "text:trip", name: "text:stop", to: "text:venue"}
  refers: trip
  gist: change the trip
trip.change/remove: {tool: remove_trip_stop, slots: {place: "text:trip", name: "text:stop"}, refers: trip, gist: change the trip}
trip.change/hotel: {tool: choose_trip_hotel, slots: {place: "text:trip", name: "text:hotel"}, refers: trip, gist: change the hotel}
trip.change/other_hotel:
  tool: choose_trip_hotel
  arguments: {hotel: another}
  slots: {place: "text:trip"}
  refers: trip
  gist: change the hotel
trip.list: {tool: get_trips}
trip.show:
  tool: get_trips
  arguments: {about: plan}
  slots: &trip {place: "text:trip"}
  refers: trip
trip.show/days: {tool: get_trips, arguments: {about: days}, slots: &stop {place: "text:trip", name: "text:stop"}, refers: trip}
trip.show/changes: {tool: get_trips, arguments: {about: changes}, context: trip}
trip.show/why: {tool: get_trips, arguments: {about: why}, slots: *stop, refers: trip}
trip.show/booking: {tool: get_trips, arguments: {about: booking}, slots: *trip, refers: trip}
trip.hotels: {tool: get_trips, arguments: {about: hotels}, slots: *trip, refers: trip}
trip.hotels/dogs: {tool: get_trips, arguments: {about: dogs}, slots: *stop, refers: trip}
trip.hotels/access: {tool: get_trips, arguments: {about: access}, slots: *stop, refers: trip}
trip.cost: {tool: get_trips, arguments: {about: cost}, slots: *stop, refers: trip}
trip.book: {tool: book_trip, slots: {place: "text:trip", name: "text:hotel"}, refers: trip}
trip.cancel: {tool: cancel_trip, slots: *trip, refers: trip}
trip.cancel/reservation:
  say: I reserve nothing, so only the hotel can cancel a reservation. To drop the plan, say “cancel the trip”.
trip.destinations: {tool: get_trips, arguments: {about: destinations}}
trip.destination.remove: {tool: remove_destination, slots: {place: "text:name"}}
trip.fetch: {tool: add_destination, slots: {place: "text:name"}, gist: fetch the places}
