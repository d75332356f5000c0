planning.start:
  tool: plan_dinners
  slots: &brief
    request: haste
    when: "several_days:days"
    number: "number:count"
    duration: "cooking_minutes:minutes"
    diet: &wished "dinners_wished:wished[]"
    topic: *wished
    food: *wished
    without: *wished
planning.start/groceries:
  tool: plan_dinners
  arguments: {groceries: true}
  slots: *brief
planning.query:
  tool: get_dinner_plan
planning.accept:
  tool: accept_dinner_plan
planning.cancel:
  tool: cancel_dinner_plan
planning.change:
  tool: change_dinner_plan
  slots:
    request: haste
    when: "meal_day:day"
    dish: "any_dish:dish"
    to: "any_dish:recipe"
    duration: "cooking_minutes:minutes"
    diet: *wished
    without: *wished
  context: dinner_plan
planning.change/leave_out:
  tool: change_dinner_plan
  arguments: {leave_out: true}
  slots: {when: "meal_day:day"}
  context: dinner_plan
