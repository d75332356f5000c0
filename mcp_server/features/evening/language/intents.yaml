evening.query:
  tool: get_evening
  slots: {dish: "any_dish:recipe"}
evening.keep:
  tool: keep_dinner
  slots: {dish: anything}
  context: dinner_misfit
evening.window:
  tool: set_cooking_window
  slots: {when: "window_edge:start", to: "window_edge:end"}
evening.window.query:
  tool: set_cooking_window
evening.cook:
  tool: set_cook
  slots: {person: "cook:name", when: "meal_day:day"}
evening.cook.query:
  tool: get_cook
