rules:
  plan: "(plan [<me>] [out]|sort [<me>] [out]|work out|figure out|organi(s|z)e|map out|line up|put together|draw up|come up with|pick [out]|choose|decide [on]|draft)"
  make: "(<plan>|make [<me>]|create|build [<me>]|do|give <me>|generate|prepare|start|write)"
  sort: "({quickly:minutes}|easy|simple|healthy|family|weeknight|{kind_of_meal:wishes})"
  dinners: "[all] [<the>|some|a few] [{number:count}] [<sort>] (dinners|meals|suppers|teas|evening meals)"
  menu: "[<a>|<the>] [new] [weekly] [<sort>] (meal plan|dinner plan|[dinner] menu|meal planning)"
  days: "([for|over|during] ({several_days:days}|the week [ahead]|a week|the (whole|coming) week))"
  limits: "((without|with no) {food_left_out:wishes}|[that take|that are] (under|within|less than) {cooking_minutes:minutes})"
  job: "(<plan> <dinners> [<limits>] [<days>]|<plan> (dinner|supper|what <we> (eat|are eating|are having)|what to (eat|cook)) <days>|<make> <menu> [<limits>] [<days>]|<make> ({period:days}|the week) ['s|s] (<dinners>|menu|meal plan)|<make> a weeks [worth] of <dinners>|<make> a week of <dinners>|meal plan <days>) [<limits>]"
  goods: "([all] [<the>] (groceries|ingredients|shopping)|what[ever] <we> (need|are missing|will need) [for (it|them)]|what is (missing|needed)|everything [<we> need]|<the> missing (items|things|ingredients))"
  the_list: "(<the>|<a>) [shopping|grocery] list"
  shop: "((and [then]|then|plus) ((add|put|list|get|do|sort [out]) <goods> [(to|on) <the_list>]|(make|write|do|build|update|fill [in]) <the_list>|shop for (it|them))|(and|with|plus|including) (<goods>|<the_list>))"
  draft: "<the> (draft [[dinner|meal] plan]|(new|proposed) [dinner|meal] plan|[dinner|meal] planning|planning team)"
  other: "(something (else|different)|another (dish|dinner|one|meal)|a different (dish|dinner|one|meal))"

intents:
  - intent: planning.start
    tool: plan_dinners
    arguments: {groceries: true}
    sentences:
      - "<job> <shop> [<days>]"
    examples:
      - plan dinners this week and add the groceries
      - sort out our meals for next week and put what we need on the shopping list
      - make a meal plan for the week with a shopping list
      - plan five vegetarian dinners and add the ingredients
      - work out next week's dinners and do the grocery list
      - plan our teas for the week and add the shopping
    needs: "(groceries|grocery|ingredients|shopping|buy)"
    unless: "(<undoing>|tonight)"
    gist: plan dinners and their groceries
    slots:
      - "{several_days:days}"
    paraphrases: |
      I can't face deciding dinners this week, do it for me and list the groceries
      take care of the week's meals and the shopping for them
      we need seven dinners and the ingredients to make them
      fill the empty evenings with dinners and work out what to buy
      get next week's menu and its groceries sorted
      think up dinners for the coming days and stock the shopping list
      handle meal planning and groceries for the week
      dinners for the whole week please, with a shopping list to match
      set up a week of meals and tell me what to buy
      decide what we cook each night and get the ingredients on the list

  - intent: planning.start
    tool: plan_dinners
    sentences:
      - "<job>"
      - "what (should|shall) <we> (eat|cook|make|have) [for dinner] {several_days:days}"
    examples:
      - what should we eat this week
      - plan dinners this week
      - can you plan our meals for next week
      - make me a weekly meal plan
      - plan three quick dinners
      - sort me out five dinners for this week
      - figure out what we're eating this week
      - plan a week of dinners without chicken
      - put together a menu for the weekend

  - intent: planning.query
    tool: get_dinner_plan
    sentences:
      - "how is (<draft>|<the> [dinner|meal] plan) (going|coming [along|on]|getting on|doing)"
      - "is (<draft>|<the> [dinner|meal] plan) (ready|done|finished) [yet]"
      - "(<show>|what is [in|on]|read [<me>]) <draft>"
    examples:
      - how's the dinner plan going
      - is the meal plan ready yet
      - show me the draft plan

  - intent: planning.query
    tool: get_dinner_plan
    context: dinner_plan
    sentences:
      - "(what is (in|on) (it|<the> plan)|read (it|them|<the> plan) [out|to <me>]|what are (they|<the> dinners)|what is <the> plan)"
      - "how is it (going|coming [along|on]|looking)"
    examples:
      - read it out

  - intent: planning.accept
    tool: accept_dinner_plan
    sentences:
      - "(accept|approve|use|apply|go (ahead with|with)) (<draft>|<the> (dinner|meal) plan)"
    examples:
      - accept the dinner plan
      - go ahead with the draft

  - intent: planning.accept
    tool: accept_dinner_plan
    context: dinner_plan
    sentences:
      - "(accept|approve|use|apply) <the> plan"
    examples:
      - approve the plan

  - intent: planning.cancel
    tool: plan_dinners
    arguments: {action: cancel}
    sentences:
      - "(cancel|stop|drop|scrap|discard|abandon) (<draft>|planning [<the>] [dinners|meals])"
    examples:
      - stop planning dinners
      - scrap the draft plan

  - intent: planning.change
    tool: change_dinner_plan
    context: dinner_plan
    sentences:
      - "[no] (swap [out]|change|replace|redo) ({meal_day:day} ['s|s] [dinner]|<the> {any_dish:dish}) [(for|to|with) <other>]"
      - "[no] [<we> want|find|pick|try] <other> [on|for] {meal_day:day}"
      - "[no] (not|<we> do not (want|like|fancy)) <the> {any_dish:dish}"
      - "[no] (swap [out]|change|replace|switch) {meal_day:day} ['s|s] [dinner] (for|to|with) {dish:recipe}"
      - "[no] (make|<we> want) {meal_day:day} ['s dinner] [to be] (something {quickly:minutes}|{quickly:minutes}|{recipe})"
      - "[no] [<we> want|find|pick|try] something ({quickly:minutes}|under {cooking_minutes:minutes}) (on|for) {meal_day:day}"
      - "[no] (have|put|do) {dish:recipe} (on|for) {meal_day:day} [instead]"
      - "[no] (<we> do not want [any]|no|without|nothing with|leave out [the]|skip [the]) {food_left_out:wishes} [this week|next week]"
    examples:
      - swap Thursday for tacos
      - make Saturday something quick
      - I don't want pasta
      - swap Wednesday
      - something else on Friday
      - no, not the curry

  - intent: planning.change
    tool: change_dinner_plan
    context: dinner_plan
    arguments: {leave_out: true}
    sentences:
      - "[no] (leave out|skip|drop|take out|remove|nothing [on|for]|<we> are ([eating] out|away) [on]) {meal_day:day}"
    examples:
      - leave out Saturday
      - we're eating out on Friday
