rules:
  make: "(make|cook|prepare|bake|fix|whip up|rustle up|throw together)"
  eat: "(<make>|have|eat|do|serve)"
  meal: "{mealtime:meal}"
  a_meal: "(dinner|supper|lunch|breakfast|tea)"
  day: "{meal_day:day}"
  days: "{meal_days:day}"
  occasion: "((for|as) <meal> [for] <day>|[for] <day> ['s|for] <meal>)"
  for_people: "(for|to serve|to feed) {servings}"
  suits: "(can ({diner_named:person}|everyone|<we> all) (eat|have) <it>|is <it> (safe|ok|okay|alright|suitable) for ({diner_named:person}|everyone)|(is|are) there [any] {food_named:ingredient} in <it>|does <it> (have|contain) [any] {food_named:ingredient} [in <it>])"
  for_anyone: "for ({diner}|{headcount} (people|guests|of us))"
  the_recipe: "([<the>] {any_dish:recipe} recipe|[<the>] recipe (for|called) {any_dish:recipe})"
  it: "(it|that|this|them|(that|this) one|<the> recipe)"
  the_plan: "[<the>] [weekly] ((meal|dinner) plan[ner|s]|menu)"
  want: "(<we> (need|want|would (like|love)|really (want|need)|am needing|could use) [to get]|need|<we> (am|are) looking for)"
  find: "(<show>|find [<me>]|get <me>|look (up|for)|search [for]|fetch|provide|<want>|do (you|<we>) (have|know)|have you got|(is|are) there|know|what (is|are)|got|help <me> with|with)"
  good: "[<a>|some|any|the|a few] [really] [good|great|nice|simple|easy [to follow]|quick|new|best|tasty|other] [and easy]"
  quick: "{quickly:minutes} [and easy]"
  nice: "[<a>|some|any|the|a few] [really] [good|great|nice|simple|easy [to follow]|<quick>|{cooking_minutes:minutes}|new|best|tasty|other] [and easy]"
  in_time: "(([that is] (in|within|under|ready in)|that [only] (takes|take)|if <we> [only] have [got]|with [only]) [under|less than|about|just|only] {cooking_minutes:minutes} [or less])"
  using: "(with|using|from|out of|that (use|uses|has|have)|to use up|containing)"
  undecided: "([<we> (have|need) to] cook|thinking about (cooking|making) <a_meal>|<we> (can not decide|do not know) [on <a_meal>|what to <eat>]|<we> (am|are) hungry)"
  pantry: "(what <we> (have [got]|got) [in|left|at home|on hand]|what is (in the (pantry|fridge|cupboard|house)|left|on hand|expiring|about to expire))"
  terms: "[for [my|our] <meal>] [<day>] [<in_time>] [<using> (<pantry>|{food_sought:query})|(that is|which is) (<quick>|{kind_of_meal:query})|(without|with no) {food_left_out:query}] [<in_time>|<quick>] [for <meal>] [<day>]"
  ideas: "(idea[s]|suggestion[s]|option[s]|recommendation[s]|inspiration)"
  fare: "(meal[s]|dish|dishes|<meal>|food|cuisine)"
  origin: "[[that (comes|is)] from {name:query}]"
  shopping_list: "[<the>] [shopping|grocery] list"
  lacking: "([all] [the] [missing] (ingredients|groceries|things|stuff)|what is missing|(what|whatever|everything) <we> (need|are missing|am missing))"
  cooked: "<we> [have] [just|already] (cooked|made|baked)"
  go: "(go|skip|jump|move|take me|go back|go on|back|return)"
  scale: "(scale|adjust|change|resize|convert|make|do)"
  amounts: "(<it>|[the] (amounts|quantities|ingredients|servings))"
  ingredients: "([<show>|what are] [all] [the] (ingredients|ingredient list) [again]|(repeat|what were) the ingredients|what (ingredients|[else]) do <we> need|what (is|goes) in it)"
  how_much: "[and] how (much|many) [(cups|grams|ounces|teaspoons|tablespoons|cloves|cans|tins|slices) of|of the] {recipe_ingredient:ingredient}"
  needed: "[do <we> (need|use|add|put in)|(should|shall) <we> (use|add|put in)|does (it|the recipe) (need|take|use|call for|say)|goes in|go in|did you say|(am|are) <we> (using|adding)|to (use|add)|was (it|that)|is (it|that|needed)] [for (this|it|this recipe)|in (it|this|this recipe)] [again|now]"
  again: "(repeat [that|it] [again]|again|say (that|it) again|one more time|read (that|it) again)"

intents:
  - intent: recipe.find
    tool: find_recipes
    sentences:
      - "[<find>] <good> recipe[s] (for [making|cooking]|of|called|named|<using>|(on|that shows me) how to <make>|to <make>) {recipe_sought:query} [in (it|them|the (name|title))|from scratch|<we> can use] [<in_time>]"
      - "[<find>] <good> recipe[s] <in_time>"
      - "<find> <good> {recipe_sought:query} recipe[s] [<in_time>]"
      - "<good> {food_sought:query} (recipe[s]|instructions)"
      - "(how (do|can|should|would) (<we>|you)|how to|<we> [need|want] to know how to|know how to|teach <me> [how] to|learn [how] to|what is the (best|easiest|right) way to) (make|prepare|create|cook|bake|fry) {food_sought:query} [from scratch|at home]"
      - "[<find>] [some|the] (instructions|directions|guidance|steps|method) (on|for|to) [how to] (<make>|making|cooking) {food_sought:query}"
      - "what (do (<we>|you) need to do|are the steps [<we> need to follow]) to <make> {food_sought:query}"
      - "(what is the (process|procedure|method) (of|for)|how do (<we>|you) go about) (making|cooking) {food_sought:query}"
      - "how (is|are) {food_sought:query} (made|cooked|prepared)"
      - "<we> (want|would like) to make {food_sought:query} (but [<we>] do not know how|[please] find [<me>] <good> recipe)"
      - "(what|which|how many) recipes (do (<we>|you) (have|know)|are there|have <we> got)"
      - "(what|which) recipes (use|have|need|contain) {recipe_sought:query} [in them]"
      - "<show> [<all>|<the>] recipes"
      - "(search [for]|find [<me>]|look (up|for)) {recipe_not_food:query}"
      - "(is there|do <we> have|find [<me>]) (anything|something|<a> dish) (called|named) {dish:query}"
      - "[<find>] <good> recipe[s] (that (has|have)|which (has|have)|with the word) {recipe_sought:query} in (the|its|their) (name|title)"
    examples:
      - find a recipe with leeks
      - show me a good soup recipe
      - how do I make a frittata
      - what recipes do we have
    slots:
      - "(recipe[s] (for|of)|make|making|cook|cooking|bake|baking|prepare|preparing) {food_sought:query}"
      - "{food:query}"
      - "(recipe[s] (for|of)|make|making|cook|bake|prepare) {recipe_sought:query}"
    paraphrases: |
      I'd love to learn to bake sourdough
      what's the way to do a proper risotto
      teach me paella
      got any instructions for gnocchi
      I'm after a decent curry recipe
      how would one go about making baklava
      show me how guacamole is put together
      what goes into a good minestrone and how is it done
      I need directions for roasting a duck
      help me make tiramisu
      look online for a way to cook ramen
      dig up a recipe that uses aubergine
      can you explain how to prepare falafel
      what are the steps for homemade pierogi
      I have no idea how to make gumbo
      tell me the method for hollandaise
      pad thai recipe
      is there a simple way of making brownies
      how do people make kimchi
      walk me through baking a quiche
      I want to try cooking jambalaya, how
      search for ways to prepare tofu
      what's the secret to making great fried rice
      how should I fix pork chops
      find out how to do beef wellington
      best way to grill a trout
      how is goulash prepared at home
      pull up a tutorial on making dumplings
      what do I do to make scones
      give me the recipe my way for banana bread without nuts
      what ingredients and steps make a moussaka
      I'd like cooking instructions for a turkey
      how can I make my own mayonnaise
      any good recipes involving lentils
      how do you whip up an omelette
      recipe ideas for chicken thighs please
      how to cook biryani
      I need a dessert recipe with chocolate
      what's in a margherita pizza and how do I bake one
      what do I need to do to cook a chicken pie
      tell me the procedure for baking a cheesecake
      what's required to put together a trifle
      how do I make that French stew with wine and beef
      how is it that you cook a good pilaf
      cooking lamb shanks, how's that done
      find me a video on how to make pancakes

  - intent: recipe.find
    tool: find_recipes
    strength: weak
    sentences:
      - "<we> (want|would like) to (make|prepare) {food_sought:query}"
      - "<we> (fancy|feel like) {food_sought:query}"
      - "[<find>] <good> (crockpot|crock pot|slow cooker|air fryer|instant pot|vegan|vegetarian|healthy|traditional) recipe for {food_sought:query}"
    examples:
      - I'd like to make a lemon tart

  - intent: meal.suggest
    tool: find_recipes
    arguments: {suggest: true}
    sentences:
      - "[<undecided>] what [else] (can|could|should|shall) <we> (<make>|eat) <terms>"
      - "what (can|could|should|shall) <we> do with {food_sought:query}"
      - "<undecided> (what do you (suggest|recommend)|any <ideas>)"
      - "what [else] (can|could|should|shall) <we> (have|do|serve) for <meal> <terms>"
      - "what (do you (think|reckon|suggest)|would you suggest) <we> [should|could] (<make>|eat|(have|do) for <meal>) <terms>"
      - "what ((do|would|can) you (suggest|recommend)|(would be|is) (good|<quick>|easy)) (for <meal>|to (<make>|eat)) <terms>"
      - "what (is|would be|(do|would) you (think|say) (is|would be)) (<a>|the best) [good|<quick>|easy|simple|nice] [{kind_of_meal:query}] (<fare> [idea]|recipe for <meal>) [to <eat>] <terms>"
      - "what [kind of] [{kind_of_meal:query}] <fare> <origin> ((can|could|should|shall) <we> (<eat>|get)|(do|would) you (suggest|recommend)) <origin> <terms>"
      - "(suggest|recommend|propose) [[to|for] <me>] <nice> [{kind_of_meal:query}] (<fare>|recipe[s]) [for <me>] <origin> [to <eat>] [to <me>] <terms>"
      - "(suggest|recommend|find [<me>]|give <me>|<want>) something [<quick>|easy|{kind_of_meal:query}] (to (<make>|eat)|for <meal>) <terms>"
      - "[<find>] <nice> [{kind_of_meal:query}] (<fare>|recipe|cooking) <ideas> [for {kind_of_meal:query} food] <terms>"
      - "[<find>] <nice> <ideas> (for|on|as to|about) ([<a>] [{kind_of_meal:query}] <fare> [recipe]|what (to|<we> (should|can|could)) (<make>|eat|have for <meal>)) <origin> [that (is|are) {kind_of_meal:query}] <terms>"
      - "(<show>|find [<me>]|do you know) <nice> {kind_of_meal:query} (meal[s]|dish|dishes|dinner[s]) [to <make>] <terms>"
      - "[<find>] <nice> (dinner|supper) recipe[s] <terms>"
      - "[decide|<we> (do not know|can not decide)] what to (<make>|eat|have for <meal>) <terms>"
      - "(<we> [only] have [only] [got] [only|about]|only got|there is only) {cooking_minutes:minutes} [to cook|for <a_meal>|tonight] [so] (what (can|could|should|shall) <we> (<make>|eat|have|do) <terms>|any <ideas>|what do you (suggest|recommend))"
      - "<we> have [got] {food_sought:query} what (can|could|should|shall) <we> <make> [with (it|that|them)] <terms>"
      - "(anything|something) (<quick>|<we> can <make>) <terms>"
      - "(<we> (am|are) (hungry|starving)|(anything|something) <quick> for (the kids|everyone|us))"
      - "[got|have you got|do you have] any <ideas> (for|with|using) {food_sought:query}"
      - "(suggest|find [<me>]|give <me>|<want>) something <quick> <terms>"
      - "(give <me>|find [<me>]|<want>|what is) <a> [good] (<quick>|{cooking_minutes:minutes}) (meal|dish|<meal>|recipe) [[that] <we> (can|could) <make>] <terms>"
      - "what (is|would be) (<quick>|ready) [to <make>] <terms>"
      - "<meal> (<in_time>|<day>) any <ideas>"
      - "decide (what|which) [{kind_of_meal:query}] <fare> (to <eat>|<we> (want|should <eat>)) <terms>"
      - "<find> <good> recipe for <meal> <terms>"
      - "(is there|<we> need) (anything|something) <we> (can|could) <make> <terms>"
      - "(suggest|find [<me>]|give <me>|show <me>|<want>) something (<using> {food_sought:query}|(without|with no) {food_left_out:query}|{cuisine:query}) [for <meal>] [<day>]"
      - "(suggest|find [<me>]|give <me>|<want>) <a> {cuisine:query}"
      - "what (can|could|should|shall) <we> <make> <for_anyone> <terms>"
      - "(what|which) (recipes|dinners|meals|dishes) (are (safe|ok|okay|good|suitable) for {diner}|can {diner} (eat|have))"
      - "surprise <me> [for <meal>]"
    examples:
      - show me something with chicken
      - suggest something with no eggs or nuts
      - find me a dessert
      - what can I make for six people
      - what can I make in 20 minutes
      - what should we have for dinner tomorrow
      - suggest a Greek dish
      - any dinner ideas
      - got any ideas for pasta
      - I'm hungry
      - what can we cook with leeks
    slots:
      - "{cuisine:query}"
      - "(with|using|use up) {food:query}"
      - "(in|under|within) {cooking_minutes:minutes}"
      - "{mealtime:meal}"
      - "{meal_day:day}"
    paraphrases: |
      I can't think what to cook tonight
      pick something for supper
      give me some inspiration for lunch
      what's a nice Korean dish to try
      I fancy Mexican, what should I have
      help me choose a meal
      any thoughts on dinner
      name a good thing to eat from Spain
      I'm starving, what do you recommend
      come up with a vegetarian dinner for us
      what would be tasty this evening
      surprise me with a dish
      I need a suggestion for a French meal
      what are some popular Ethiopian foods I could make
      recommend me something Japanese to eat
      got a good idea for breakfast
      tell me a meal worth making
      what do you feel I should eat today
      I want options for a light dinner
      throw some Lebanese meal ideas at me
      what should go on the table tonight
      which Vietnamese dish would you go for
      find me a dinner idea from Morocco
      I'm bored of pasta, suggest something else
      what's good to eat
      I'd like your advice on what to serve my guests
      choose tonight's dinner for me
      what kind of food should I have
      list a few Chinese dishes for supper
      I could use a healthy meal recommendation
      what's a typical Brazilian dinner I might like
      offer me an idea for something to cook
      I'm in the mood for Indian, any suggestions
      where should I start for a good meal tonight
      what's the best thing to have for lunch

  - intent: recipe.query
    tool: get_recipe
    sentences:
      - "<show> [<the>] {recipe} recipe"
      - "(<show>|what is) <the> recipe [for (tonight|dinner [tonight])]"
      - "how long (does|do|will) ({recipe_not_food:recipe}|[tonight 's] dinner) take [to make]"
      - "how many [people] does {recipe} (serve|feed)"
      - "<how_much> ([is|are|goes|go|do <we> need] (in|for)) {recipe}"
      - "(scale|resize) ({recipe}|<the_recipe>) [up|down] (to|for) {servings}"
    examples:
      - how much flour is in the pancakes
      - scale the beef chili to 6 people

  - intent: recipe.query
    tool: get_recipe
    arguments: {read_out: true}
    sentences:
      - "[<show>|what are] [the] ingredients [(for|in|of|to <make>) ({dish:recipe}|<the_recipe>|dinner [tonight]) [<for_people>]]"
      - "what [ingredients] (do <we> need|is needed) (for|to <make>) ({dish:recipe}|<the_recipe>) [<for_people>]"
      - "what (is|goes) in ({recipe}|<the_recipe>)"
    examples:
      - what are the ingredients for shakshuka

  - intent: recipe.query
    tool: get_recipe
    context: recipe
    arguments: {read_out: true}
    sentences:
      - "<ingredients> [for <it>]"
      - "(scale|resize|make) <it> [up|down] (to|for) {servings}"
    examples:
      - what are the ingredients

  - intent: recipe.query
    tool: get_recipe
    context: recipe
    sentences:
      - "<how_much> <needed>"
      - "(<show> <it>|how long does <it> take|how do <we> make <it>)"
    examples:
      - how many eggs does it take

  - intent: recipe.missing.query
    tool: get_missing_ingredients
    sentences:
      - "(what (is missing|(am|are) <we> missing|do <we> need to (buy|get))|(do <we> have|have <we> got) (everything|[all] the ingredients|what <we> need)) (for|to <make>) ({dish:recipe}|<the_recipe>|dinner [tonight]|tonight)"
      - "(what (is missing|(am|are) <we> missing|do <we> need [to (buy|get)])|(do <we> have|have <we> got) (everything|[all] the ingredients|what <we> need)) for (<days> ['s] (<a_meal>|meals|dinners)|<a_meal> <days>)"
      - "what (groceries|ingredients|shopping) do <we> need [to (buy|get)] for <days>"
    examples:
      - what groceries do we need for this week
      - what do I need to buy for Monday's dinner
      - do we have everything for the pancakes

  - intent: recipe.missing.query
    tool: get_missing_ingredients
    context: recipe
    sentences:
      - "(what (is missing|(am|are) <we> missing)|(do <we> have|have <we> got) (everything|[all] the ingredients)) [for <it>]"
    examples:
      - what are we missing

  - intent: recipe.shop
    tool: shop_for_recipe
    sentences:
      - "(add|put) <lacking> (for|from|to <make>) ({any_dish:recipe}|<the_recipe>|<days> ['s] [<a_meal>|meals|dinners]|<a_meal> [<days>]) (to|on|onto) <shopping_list>"
      - "(add|put) <lacking> (to|on|onto) <shopping_list> for ({any_dish:recipe}|<days>)"
      - "(add|put) [the] {dish:recipe} ingredients (to|on|onto) <shopping_list>"
      - "(add|put) ([all] [the] [missing] ingredients|what is missing) (to|on|onto) <shopping_list>"
      - "shop for {recipe}"
    examples:
      - add the ingredients for beef chili to the shopping list
      - put what we need for this week's meals on the list

  - intent: recipe.shop
    tool: shop_for_recipe
    context: recipe
    sentences:
      - "(add|put) (<lacking>|its ingredients) [for <it>] [(to|on|onto) <shopping_list>]"
    examples:
      - add what's missing to the list

  - intent: recipe.import
    tool: import_recipe
    sentences:
      - "(import|save|add|get) [<the>|<a>] recipe [from|at] {recipe_address:address}"
    examples:
      - import the recipe at https://example.org/soup

  - intent: recipe.remove
    tool: remove_recipe
    sentences:
      - "(remove|delete|forget|get rid of|hide|erase) <the_recipe>"
      - "(remove|delete|take) {any_dish:recipe} (from|out of|off) [<the>] (recipes|recipe book|cookbook)"
    examples:
      - delete the recipe for pancakes

  - intent: recipe.remove
    tool: remove_recipe
    context: recipe
    sentences:
      - "(remove|delete|get rid of|hide) <the> recipe"
    examples:
      - delete that recipe

  - intent: recipe.restore
    tool: restore_recipes
    sentences:
      - "(restore|bring back|unhide) [all] [the|your] [own|built in|removed|hidden] recipes"
    examples:
      - bring back your recipes

  - intent: meal.plan
    tool: plan_meal
    sentences:
      - "plan ({any_dish:recipe}|<the_recipe>) [<for_people>] <occasion> [<for_people>] [instead]"
      - "plan [to <eat>] ({dish:recipe}|<the_recipe>) [<for_people>] [<occasion>|<day>|for <meal>] [<for_people>] [instead]"
      - "(put|add) {any_dish:recipe} (on|to|in) <the_plan> [<occasion>|<day>] [<for_people>]"
      - "(put|pencil|schedule) [in] {dish:recipe} [down|in] <occasion>"
      - "(put {dish:recipe} down|pencil {dish:recipe} in) [for] <day>"
      - "(<we> ((are|am) (having|making|cooking|doing|going to <eat>)|will <eat>)|<eat>) {dish:recipe} <occasion> [<for_people>] [instead]"
      - "(<we> ((are|am) (having|making|cooking|going to (have|cook))|will (have|cook))|have|cook) {dish:recipe} <day> [instead]"
      - "(do|make) {dish:recipe} [on] {meal_day:day}"
      - "<day> <we> ((are|am) (having|making|cooking)|will (have|cook)) {dish:recipe} [for <meal>]"
      - "(<meal> <day>|<day> ['s] <meal>) (is|will be) {dish:recipe}"
      - "(change|switch|swap|set|replace) (<meal> <day>|<day> ['s] <meal>) [back] (to|for|with) {dish:recipe}"
      - "plan [<a>] <meal> <day>"
      - "(plan on|<we> (want|would like|fancy) [to (have|eat)]|add|set) {dish:recipe} <occasion> [<for_people>]"
      - "(plan on|<we> (will|are going to) (do|make)) {dish:recipe} <day> [instead]"
      - "(for <meal> <day>|<day> [for <meal>]) (plan|lets <eat>|<we> will do) {dish:recipe}"
      - "<day> (is|will be) {recipe} [night]"
      - "make (<meal> <day>|<day> ['s] <meal>) {dish:recipe}"
      - "put {dish:recipe} (on|for|down for) {meal_day:day}"
      - "{recipe} <occasion>"
    examples:
      - put tacos on Friday
      - pancakes for breakfast on Saturday
      - replace Friday's dinner with lentil dal
      - plan beef chili for dinner on Thursday
      - we're having pizza tomorrow night
      - put lasagne on the meal plan for Friday
      - change tonight's dinner to shakshuka

  - intent: meal.plan
    tool: plan_meal
    arguments: {day: today}
    sentences:
      - "(<we> ((are|am) (having|making|cooking)|will have)|have) {dish:recipe} for <meal> [instead]"
      - "(change|switch|swap) <meal> [back] (to|for) {dish:recipe}"
      - "(switch|change) back to {recipe} [for <meal>]"
    examples:
      - we're having risotto for dinner

  - intent: meal.plan
    tool: plan_meal
    context: recipe
    sentences:
      - "(plan|schedule|[<we> will] (have|make|cook)) <it> (<occasion>|<day>) [<for_people>] [too|as well|instead]"
      - "(plan <it>|(put|add) <it> (on|to) <the_plan> [<occasion>|<day>])"
    examples:
      - plan it for Friday

  - intent: meal.plan
    tool: plan_meal
    arguments: {recipe: a meal out}
    sentences:
      - "<we> (are|am|will be) (eating out [for <meal>]|[going] out for <meal>) <day>"
    examples:
      - we're eating out tomorrow

  - intent: meal.plan
    tool: plan_meal
    arguments: {recipe: takeaway}
    sentences:
      - "<we> (are|am|will be) (getting [a] (takeaway|takeout)|ordering in) [for <meal>] <day>"
      - "(<we> will|<we> (are|am) going to) [just] (order in|(get|order) [a] (takeout|take out|takeaway|take away)) <day> [instead]"
    examples:
      - we'll just get takeout tonight
      - we're getting takeaway on Saturday

  - intent: meal.query
    tool: get_meal_plan
    sentences:
      - "what (is|was|(are|am) <we> (having|eating|making|cooking)|(is|was|do <we> have|have <we> [got]) planned|did <we> (plan|have)) (for <meal> [for] <days>|<days> for <meal>)"
      - "what (is|was) (<day> ['s] <meal>|<meal> <day>)"
      - "what (are|am) <we> (eating|cooking|having) <days>"
      - "(what is [on|in]|<show>|what does) [<days> ['s]] <the_plan> [look like|say] [for] [<days>]"
      - "(what|which) (meals|dinners) (are|do <we> have|have <we> [got]) [planned] [for] [<days>]"
      - "(is (there anything|anything|something)|do <we> have anything) planned for <meal> <days>"
      - "(meal|dinner) plan"
      - "what (did|have) <we> plan[ned] [to <eat>] for <meal> <days>"
      - "(when|what day|which (day|night)) (are|am) <we> (having|eating|making|cooking) {dish:recipe}"
      - "remind <me> what is for <meal> <days>"
      - "is there anything {diner} can not (eat|have) (<days>|on <the_plan>)"
    examples:
      - what's for dinner on Thursday
      - what's the meal plan this week
      - what are we eating tomorrow
    needs: "(plan|planned|menu|having|eating|down|decide|decided|supposed|meant)"
    slots:
      - "{meal_days:day}"
      - "{mealtime:meal}"
    paraphrases: |
      which meal did we put down for Wednesday
      tell me what's on the menu this week
      what did we decide to eat on Friday
      what am I supposed to be cooking tomorrow
      run through the dinners we've planned
      I forgot what we're having on Sunday
      have we got a meal planned for Monday
      read out the meal plan for me again

  - intent: meal.query
    tool: get_meal_plan
    arguments: {day: today}
    sentences:
      - "what (is|(are|am) <we> (having|eating|making|cooking)|(is|do <we> have|have <we> [got]) planned) for <meal> [again]"
      - "what is (dinner|supper)"
    examples:
      - what's for dinner

  - intent: meal.move
    tool: move_meal
    sentences:
      - "(move|push|shift|postpone) (<day> ['s] <meal>|{recipe} [from <day>]) [back] (to|until) {meal_day:to}"
      - "(swap|switch) <day> ['s] [<a_meal>] (and|with|for) {meal_day:to} ['s] (<a_meal>|dinners|meals) [around|round|over]"
    examples:
      - move tonight's dinner to Friday
      - push the beef chili to tomorrow
      - swap Friday and Wednesday's dinners

  - intent: meal.clear
    tool: clear_meal
    sentences:
      - "(clear|unplan|cancel) (<meal> [plan] [for] <days>|<days> ['s] <meal> [plan])"
      - "(cancel|remove|delete|scrap) ([the] <meal> plan[s] [for] <days>|<days> ['s] <meal> [plan])"
      - "(clear|empty|wipe|delete|reset) [<days> ['s]] <the_plan> [for] [<days>]"
      - "(take|remove|delete|drop) ({any_dish:recipe}|<meal> <days>|<days> ['s] <meal>) (off|from|out of) <the_plan> [<days>]"
      - "<we> (are|am) not (having|making|cooking) {dish:recipe} <day> [anymore|any more|after all]"
    examples:
      - clear dinner on Thursday
      - take the risotto off the meal plan
      - clear the meal plan

  - intent: meal.cooked
    tool: mark_cooked
    sentences:
      - "<we> [have] [just|already] cooked (it|that|[tonight 's] dinner)"
      - "<cooked> {recipe} [<for_people>] [for <a_meal>] [<day>]"
      - "<cooked> (it|dinner) <day>"
      - "<we> [have] [just] made dinner"
      - "mark (it|dinner|{dish:recipe}) [as] cooked"
    examples:
      - we cooked it
      - I made the beef chili last night

  - intent: meal.cooked
    tool: mark_cooked
    context: recipe
    sentences:
      - "<cooked> <it>"
    examples:
      - we made that

  - intent: cooking.start
    tool: start_cooking
    sentences:
      - "(cook|bake|(start|begin) (cooking|making|baking)) ({dish:recipe}|<the_recipe>) [<for_people>] [now|together]"
      - "(make|prepare|start|<we> (am|are) (ready|going) to <make>) ({recipe}|<the_recipe>) [<for_people>] [now|instead]"
      - "(walk|talk|take|guide) <me> through [making|cooking] ({dish:recipe}|<the_recipe>|<the> recipe)"
      - "([it is] time to <make>|(start|get started) (on|with)|<we> (am|are) (making|cooking|baking)) ({recipe_not_food:recipe}|<the_recipe>) [<for_people>] [now]"
      - "((start|begin|get) cooking|cook|start making dinner|make dinner|[start|enter|open] (cook|cooking) mode) [[tonight 's] dinner|it|for {any_dish:recipe}] [now]"
    examples:
      - let's cook shakshuka
      - let's make pancakes for 6 people
      - start cooking

  - intent: cooking.start
    tool: start_cooking
    context: recipe
    sentences:
      - "(<make>|start [cooking|making]) <it> [<for_people> now|now]"
      - "(start cooking|cook|start)"
    examples:
      - let's cook it

  - intent: cooking.next
    tool: move_in_recipe
    context: cooking
    arguments: {to: next}
    sentences:
      - "[done|got it|yes|no|no thanks] ([<go> to] [the] next [step|one]|continue|(go|carry|move) on|keep going|go forward|skip (this|that) [step])"
      - "([<show>|what is] the next step|what ([is|comes] next|now|do <we> do (next|now)|(is|comes) after (that|this))|now what|then what|and then|after that|(skip|go) ahead)"
      - "(go|skip|jump|move) ([ahead|forward|on] [by] {number:by} steps|{number:by} steps (ahead|forward|on))"
      - "([that is|<we> (am|are|have)] done [that|with (that|this) [step]]|[<we> (am|are)] ready|got it|finished) [what [is] (next|now)]"
    examples:
      - next
      - okay, what's next
      - done

  - intent: cooking.next
    tool: move_in_recipe
    arguments: {to: next}
    sentences:
      - "[what is] [the] next step [(in|of) the recipe]"
    examples:
      - next step

  - intent: cooking.back
    tool: move_in_recipe
    context: cooking
    arguments: {to: back}
    sentences:
      - "[wait|hang on|hold on|sorry] ([go|step] back [(a|one) step|one|up]|[<go> to|what was|<show>|repeat] [the] (previous [step|one]|step before [that|this])|what was (the last step|before that))"
      - "([go|skip|jump|move|take me] back [by] {number:by} steps|(go|skip|jump|move) (back {number:by}|{number:by} steps back))"
    examples:
      - go back
      - previous step
      - go back two steps

  - intent: cooking.step
    tool: move_in_recipe
    context: cooking
    sentences:
      - "[<go> to|<show>|what (is|was)|repeat|start (at|from|with)] (step [number] {step_number:step}|[the] {step_place:step} step) [again]"
      - "<again>"
      - "(repeat|<show>|what (is|was)) (<the>|[the] current) step [again]"
      - "(repeat|<show>) the last step [again]"
    examples:
      - go to step 3
      - repeat that

  - intent: cooking.step
    tool: move_in_recipe
    context: cooking
    arguments: {step: 1}
    sentences:
      - "(start [over|again]|begin|what (do <we> do|is) first|[<go> to|start (at|from)|from] the (start|beginning|top))"
    examples:
      - start over

  - intent: cooking.step
    tool: move_in_recipe
    context: cooking
    arguments: {to: last}
    sentences:
      - "((go|skip|jump) to the ((last|final) step|end)|[the] final step|what is the (last|final) step)"
    examples:
      - skip to the last step

  - intent: cooking.step
    tool: move_in_recipe
    sentences:
      - "((resume|continue|[go] back to) (cooking|<the> recipe)|where (was|were) <we> [in the recipe]|(what|which) step (am|are|was|were) <we> (on|at))"
    examples:
      - where were we

  - intent: cooking.finish
    tool: move_in_recipe
    context: cooking
    arguments: {to: end}
    sentences:
      - "[that is it] <we> (am|are|have) finished"
      - "([<we> (am|are|have)] (finished|done) (cooking|baking|with <the> recipe)|finish [cooking|<the> recipe]|[<we> (am|are)] all done|dinner is ready)"
    examples:
      - we're done cooking

  - intent: cooking.stop
    tool: stop_cooking
    sentences:
      - "(stop|quit|exit|leave|end|close|cancel) (cooking|[the] (cook|cooking) mode|<the> recipe)"
    examples:
      - stop cooking

  - intent: cooking.scale
    tool: scale_recipe
    context: cooking
    sentences:
      - "<scale> [<amounts>] [up|down] [enough] (to|for|[to] (serve|feed)) {servings} [instead]"
      - "(<we> (am|are) cooking for|cooking for|<we> (need|want) <it> (for|to (serve|feed))|there (are|will be)|make it) {servings} [instead|tonight]"
      - "we are {number:servings} (people|tonight|today|people (tonight|today))"
      - "scale <amounts> [up|down]"
    examples:
      - scale it to 8 people
      - make it for two

  - intent: cooking.scale
    tool: scale_recipe
    context: cooking
    arguments: {times: 2}
    sentences:
      - "(double [<amounts>|everything]|make (a double batch|twice as much))"
    examples:
      - double the recipe

  - intent: cooking.scale
    tool: scale_recipe
    context: cooking
    arguments: {times: 3}
    sentences:
      - "(triple|treble) [<amounts>|everything]"
    examples:
      - triple it

  - intent: cooking.scale
    tool: scale_recipe
    context: cooking
    arguments: {times: 0.5}
    sentences:
      - "((halve|half) (<amounts>|everything)|have the recipe|cut <amounts> in half|[<we> [only|just] (want|need) to] make [only|just] half [a batch|as much|the recipe])"
    examples:
      - halve it

  - intent: cooking.scale
    tool: scale_recipe
    context: cooking
    arguments: {times: 1}
    sentences:
      - "([go|scale it] back to|use) [the] (original|normal) [amounts|quantities|size|recipe]"
    examples:
      - back to the original amounts

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    arguments: {about: ingredients}
    sentences:
      - "<ingredients> [for <it>]"
    examples:
      - what are the ingredients

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    arguments: {about: steps_left}
    sentences:
      - "how many [more] steps [are [there]] [left|to go|in (all|total)]"
    examples:
      - how many steps are left

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    arguments: {about: oven}
    sentences:
      - "(what (temperature|temp)|how hot) [(is|should) the oven [be] [at|on]|for the oven|do <we> (bake|roast|cook) (it|them) at|was (it|that)] [again]"
      - "what (is|was) the oven (temperature|temp|setting) [again]"
    examples:
      - what temperature should the oven be

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    sentences:
      - "how many {recipe_unit:unit} of {recipe_ingredient:ingredient} <needed>"
      - "<how_much> <needed> [[is that] in {recipe_unit:unit}]"
      - "what is the {food_named:ingredient} in {recipe_unit:unit}"
      - "(do <we> (need|use)|does (it|this|the recipe) (need|take|use|call for)) [any] {food_named:ingredient} (for|in) (it|this|<the> recipe)"
      - "what (is|was) the (amount|quantity) of {recipe_ingredient:ingredient}"
    examples:
      - how much flour
      - how many eggs do I need

  - intent: cooking.query
    tool: get_cooking
    context: cooking_answer
    sentences:
      - "<again>"
      - "(and|what about|how about) {food_named:ingredient}"
    examples:
      - say that again
      - and the honey

  - intent: cooking.query
    tool: get_cooking
    context: cooking_answer
    sentences:
      - "[what is (that|it)|how much is that|what about|and] in {recipe_unit:unit}"
      - "how many {recipe_unit:unit} is that"
    examples:
      - what's that in grams

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    arguments: {about: wait}
    sentences:
      - "[for] how long (was that|for|again|in the oven|(do|should) <we> [need to] (cook|bake|simmer|boil|fry|roast|leave) (it|them|that|this|these) [in [the oven]] [for])"
      - "how long (does|do|should) (it|they|this|that|these) [need to] (cook|bake|simmer|boil|roast|(go|stay) in [the oven]|need) [for]"
      - "how long (does this step take|(for|is) (this|that) step)"
    examples:
      - how long do I bake it

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    arguments: {about: outline}
    sentences:
      - "how long (does|do|will) (<it>|they|these|the whole thing) take [to make|altogether|in (all|total)]"
      - "how many [people|servings|portions] (does|will) <it> (serve|feed|make)"
    examples:
      - how long does this take
      - how many does it serve

  - intent: timer.start
    tool: time_step
    context: cooking
    sentences:
      - "((set|start) (a|the) timer for (that|this|it) [step]|time (that|this|it) [step])"
    examples:
      - set a timer for that

  - intent: cooking.stop
    tool: stop_cooking
    context: cooking
    sentences:
      - "(exit|quit|close it)"
    examples:
      - exit

  - intent: recipe.missing.query
    tool: get_missing_ingredients
    context: cooking
    sentences:
      - "(what (is missing|(am|are) <we> missing)|(do <we> have|have <we> got) (everything [<we> need]|[all] the ingredients)) [for <it>]"
    examples:
      - do I have everything

  - intent: cooking.query
    tool: get_cooking
    context: cooking
    arguments: {about: method}
    sentences:
      - "(read [<me>] [out]|go through) (the (whole|entire|full) (recipe|method|thing)|[all] the (steps|method|instructions))"
    examples:
      - read me the whole recipe

  - intent: food.query
    tool: check_recipe_for
    context: cooking
    sentences:
      - "<suits>"
    examples:
      - is there dairy in this

  - intent: food.query
    tool: check_recipe_for
    context: recipe
    sentences:
      - "<suits>"
    examples:
      - can everyone eat it
