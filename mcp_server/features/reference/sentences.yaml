rules:
  one: "(i|we|you|one)"
  to: "{measure_unit:to_unit} [of {swappable:food}]"
  from: "{measure:what}"
  equals: "(is|are|equal[s]|make[s] [up]|would be|will be|(is|are) (equal|equivalent) to|(is|are) the same as|(is|are) needed (for|to make)|come[s] to)"
  within: "([is|are] [there] (in|to|per|for)|(go|goes|fit|fits) (in|into)|<equals> [in]|do <one> (need|get) (for|in|from|to make))"
  into: "(to|into|in|as|in to|converted (to|into)|equal to in)"
  convert: "(convert|converting|change|changing|turn|translate|work out|calculate|figure out|go from|get from)"
  how_to: "(how ((do|does|can|would|should) <one> [go about]|to)|what is the {anything} (to|for))"
  what_is: "(what (is|are|would|will|does|do)|whats|how (much|many|long|far|big|hot) (is|are)|what [oven] temperature is|give <me>|<we> need)"
  in_dish: "[(in|for|when|to make) {anything}]"
  may: "((can|could|may|should|might) <one> [just|also|still]|(is it|it is|would it be) [{qualifier}] (to|if <one>)|(would|will|are|am) <one> [be] (able|allowed) to|(would|will) it work (to|if <one>)|(do you think|if|whether) [that] <one> (can|could)|what if <one>|how about <one>)"
  instead: "(instead of|in place of|in the place of|rather than|and not|in lieu of|to replace|as <a> [good] <stand_in> for)"
  stand_in: "(substitute[s]|substitution[s]|replacement[s]|alternative[s]|sub|swap|stand in)"
  good: "[<a>|some|the] [good|great|quick|simple|best|ok|okay|acceptable|suitable|decent|easy|healthy|possible|common|fine]"
  lacking: "(<we> (do not have|have no|have not got|(am|are) out of|[have] (ran|run) out of|can not (find|get))|there is no) [any]"
  what_can: "(what [else|ingredient[s]] (can|could|should|do|would) <one>|what to|is there (anything|something) [else] <one> (can|could))"
  how_long: "[about|for|roughly|around] (how (long|much time|many (minutes|hours))|what (amount|length) of time)"
  temperature: "(temperature|temp)"
  inside: "(safe|internal|inside|core|minimum|done|safe (internal|minimum [internal]|cooking)|minimum internal|internal cooking)"
  cold: "in (<the>|a) (fridge|refrigerator|freezer)"
  metric: "(metric|celsius|centigrade|grams)"
  us: "(us|u.s|american|imperial|fahrenheit|cups)"
  measures: "[units|measures|measurements|system] [from now on|instead|by default]"
  prefer: "(use|switch [over] to|change to|<we> (prefer|use)|(set|change|switch) [<the>] (units|measurements) to)"

intents:
  - intent: convert.units
    tool: kitchen_reference
    arguments: {topic: convert}
    sentences:
      - "how (many|much) <to> <within> <from>"
      - "how many <to> (does|do|would|will) <from> (make|weigh|equal|hold|have|contain|be|come to)"
      - "[<what_is>] <from> [be|equal|weigh|convert] <into> {measure_unit:to_unit} [(of|for) {swappable:food}]"
      - "[what] <from> <into> {measure_unit:to_unit} (is|would be)"
      - "[<how_to>] <convert> [from] <from> <into> {measure_unit:to_unit} [(of|for) {swappable:food}]"
      - "[if <one> (have|had|need)] <from> [<equals>] (how many|what in) <to> [is (that|it)|would that be]"
      - "[what (is|would be)|[to] understand|explain] [the] (conversion [rate|factor]|ratio|difference|equivalent) (between|of|from|for) <from> (and|<into>) {measure_unit:to_unit}"
      - "how (is|are) <from> converted <into> {measure_unit:to_unit}"
      - "(convert|how (much|big) (is|are)) {measured_amount:what}"
      - "[<what_is>|[<how_to>] <convert>] {heat:what} [be] (<into>|for|on) [<a>] {heat_scale:to_unit}"
      - "[<what_is>|<convert>] {heat_with_scale:what} <into> {measure_unit:to_unit}"
      - "{heat:what} <equals> (what [in]|how many) {heat_scale:to_unit}"
      - "(what|which|how many) {heat_scale:to_unit} (is|are|for|equals) {heat:what}"
      - "(<what_is>|convert) {heat_with_scale:what}"
    examples:
      - how many teaspoons in a third of a cup
      - how many grams of oats are in a cup
      - what's 425°F in Celsius
      - what is gas mark 6
      - 200 degrees in a fan oven
      - convert 9 inches to cm
      - what's 5 foot 6 in centimetres
    slots:
      - "how (many|much) {measure_unit:to_unit}"
      - "(to|into|in|as) {measure_unit:to_unit}"
      - "{measure:what}"
      - "{heat:what}"
    paraphrases: |
      what does 3 ounces come out to in grams
      I need two cups expressed as millilitres
      help me go between pounds and kilograms
      a gallon holds how many pints
      what's the metric version of 8 inches
      tablespoons to teaspoons, what's the ratio
      if I've 500 grams, what's that in pounds
      give me the equivalent of a quart in litres
      how do miles relate to kilometres
      turn 180 celsius to fahrenheit for me
      what is the formula for changing feet into metres
      I want to know the number of ounces in a pound
      how many cups would half a litre fill
      six feet is what in centimetres
      can you do a measurement conversion
      is a tablespoon three teaspoons
      work out 12 stone in kilos
      how much is a stick of butter in grams
      what's the right way to switch cups over to ounces
      the recipe says 250 ml, how many cups is that
      tell me how a yard compares with a metre
      how many millimetres make up 2 inches
      I'm trying to convert teaspoons to millilitres
      what amount of tablespoons equals a quarter cup
      ten kilometres equals how many miles
      how many fluid ounces are there to a cup
      what would 5 lbs be in kg
      change 4 pints to quarts
      conversion of grams to milligrams
      what's the number of feet in a mile
      how do I get from ounces to pounds

  - intent: convert.units
    tool: kitchen_reference
    arguments: {topic: convert, to_unit: weight}
    sentences:
      - "(how much|what) (does|do|would) {measured_amount:what} weigh"
      - "(how heavy is|[what is] the weight of) {measured_amount:what}"
    examples:
      - how much does a cup of rice weigh

  - intent: sum.query
    tool: kitchen_reference
    arguments: {topic: calculate}
    sentences:
      - "[what (is|are|does|do)|how (much|many) is|calculate|work out|compute|what] {sum:what} [is|equal[s]|make[s]|come to] [what]"
    examples:
      - what's 14 times 6
      - what is half of 3/4 cup
      - 20% of 45
      - divide 750 by 4

  - intent: cooking.substitute
    tool: kitchen_reference
    arguments: {topic: substitute}
    sentences:
      - "<what_can> (use|put [in]|add|try) (<instead>|for|if <lacking>|when <lacking>) {swappable:what} [instead] <in_dish>"
      - "<what_can> (substitute|sub [in]|swap [in]) (for {swappable:what}|{swappable:what} (with|for)) <in_dish>"
      - "(<what_can>|<how_to>) (replace|substitute [for]) {swappable:what} [with] <in_dish>"
      - "[what (is|are|would be)|is there|are there|<we> need|give <me>|find [<me>]|suggest|any|know] <good> [{swap_diet:diet}] <stand_in> (for|to|of) {swappable:what} <in_dish>"
      - "[what is|is there|<we> need] <good> [{swap_diet:diet}] {swappable:what} <stand_in>"
      - "what [else|ingredient[s]] [can|could|will|would] (replace[s]|work[s] <instead>|be (used <instead>|substituted for)|substitute[s] for) {swappable:what} <in_dish>"
      - "[if] <lacking> {swappable:what} [so] (<what_can> (use|substitute|do)|<may> use something else|[is there|are there] (any|<a>) <stand_in>) [instead]"
      - "<may> use (something|anything) (else (if <lacking>|for|<instead>)|<instead>|other than|besides) {swappable:what}"
      - "(<what_can> use <instead>|what (is|are) <good> (substitute[s]|substitution) for) {name:what}"
      - "<may> (use|put [in]|add|have|try|substitute|sub|replace) {swappable:food} (<instead>|for|if <lacking>) {swappable:what} <in_dish>"
      - "<instead> {swappable:what} <may> (use|put [in]|add) {swappable:food}"
      - "[<we> (have|got) to] (sub|substitute) {swappable:food} (for|<instead>) {swappable:what} <in_dish>"
      - "<may> use ({swappable:food} <instead> {name:what}|{name:food} <instead> {swappable:what})"
      - "(<may> (replace|substitute|sub|swap [out]|switch [out])|substitute|sub) {swappable:what} [out] (with|by) {swappable:food} <in_dish>"
      - "(is|are|would|can|could) {swappable:food} [be|make] <good> (<stand_in> for {swappable:what}|{swappable:what} <stand_in>) <in_dish>"
      - "((will|would|does|do|can|could|may|is) {swappable:food}|{swappable:food} (can|may|could)) ((work|do|ok|okay|be (used|substituted|ok|okay)|substitute|stand in) (<instead>|for|as)|replace) {swappable:what} <in_dish>"
      - "([if] <lacking> {swappable:what}|[<the>] recipe (calls for|says|needs|wants) {swappable:what}) [so|but] (<may> use {swappable:food}|(will|would) {swappable:food} (do|work)) [instead]"
    examples:
      - what can I use instead of eggs in a cake
      - what's a good substitute for mirin
      - can I use honey in place of sugar
      - I have no shallots, will an onion do
    needs: "(<stand_in>|<instead>|substitute|substituted|substituting|replace|replaced|replacing|swap|swapped|swapping|switch|switched|exchange|exchanged|trade|change|interchange|interchangeable|interchangeably|instead|place|rather|same|over|else|job|workaround|says|calls|wants|only have|out|without|no|not have|for|as)"
    slots:
      - "(<instead>|<lacking>|<stand_in> (for|to)|calls for|says|wants|out of|replace|without|over) [<the>|<a>] {food:what}"
      - "for [<the>|<a>] {food:what}"
      - "(use|using|with|substitute|sub) [<the>|<a>] {food:food}"
      - "{food:food} {anything} {food:what}"
      - "{food:what}"
      - "{food:food}"
    paraphrases: |
      would margarine do the job of butter
      I've no buttermilk, what else works
      is yogurt close enough to sour cream for this
      can oil take the place of shortening
      the recipe wants shallots but I only have onions, is that fine
      what could stand in for cornstarch
      will it ruin the cake if I use baking soda rather than baking powder
      do lime and lemon work the same in a recipe
      how about maple syrup where it says honey
      I'm out of eggs, is there a workaround
      may I trade the beef for turkey
      something to replace cream with
      is it alright to go with brown sugar over white
      could I get away with water in place of stock
      tell me an alternative to soy sauce
      can basil be switched with oregano
      is almond flour usable when it calls for plain flour
      does applesauce work as a swap for oil
      what if I put in kale and leave out the spinach
      I'd like to exchange the pork for chicken, would that work
      are paprika and cayenne able to replace each other
      can I make it with tofu when I haven't any paneer
      ricotta can be used for cottage cheese, right
      would it taste okay with thyme substituted for rosemary
      what do I use if there's no wine
      is it fine to sub garlic powder for fresh
      can I leave out the salt and use soy sauce
      is coconut milk a suitable replacement for dairy milk
      do you think I could change the pecans to almonds
      instead of vinegar would lemon juice be okay
      can I take out the sugar and put stevia
      I need to know if I can swap noodles for rice
      nutmeg might be swapped for mace, yes?
      is there any harm in exchanging cumin for coriander

  - intent: cooking.substitute
    tool: judge_swap
    sentences:
      - "<may> (swap|switch|exchange|trade|change|interchange|sub) [out|in] {swappable:one} [out] (for|and|to|<instead>) {swappable:other} <in_dish>"
      - "(are|is) {swappable:one} (and {swappable:other} (interchang[e]able|the same [thing])|(the same as|interchangeable with) {swappable:other}) <in_dish>"
    examples:
      - could I swap the rice for couscous
      - are pecans and walnuts interchangeable

  - intent: cooking.time
    tool: kitchen_reference
    arguments: {topic: cooking_time}
    sentences:
      - "<how_long> {being_cooked:what}"
      - "{being_cooked:what} [for] how long [for|(do|does|should|must|will) (it|they|<one>) [need to] (take|cook|bake|be in|go in|need) [it|them] [for]]"
      - "[what (is|are)] [the|a] [{qualifier}] (cooking|cook|baking|bake|roasting|boiling|prep|preparation) time[s] [required|needed] (for|of|on) {text:what}"
      - "what is the [{qualifier}] (time|(amount|length|duration) of time) {being_cooked:what}"
      - "[remind <me>] <how_to> (boil|steam|poach) {swappable:what}"
      - "how much (water|liquid) [(do|should) <one> (need|use|add)] (for|to|with|per|to cook) [{anything} of] {grain:what}"
      - "[what is] the (ratio of (water to {grain:what}|{grain:what} to water)|(water to {grain:what}|{grain:what} to water) ratio)"
      - "when (should|do|can) <one> take {being_cooked:what} out [of the oven]"
    examples:
      - how long do I steam broccoli
      - how much water for a cup of rice
      - how long does a 12 pound turkey take
      - what's the cooking time for quinoa
    unless: "(fridge|refrigerator|freezer|keep|keeps|last|lasts|fresh|good for|safe|expire[s]|spoil[s]|(go|goes) (off|bad))"
    slots:
      - "<how_long> {being_cooked:what}"
      - "{food:what}"
    paraphrases: |
      when will the lasagne be ready if I put it in now
      what's the oven time on a whole chicken
      tell me the minutes for a soft boiled egg
      how long am I meant to leave the casserole in
      I need the baking time for muffins
      roughly what time does a stew need on the hob
      for how many hours does brisket smoke
      the salmon should stay in for how long
      is twenty minutes enough to cook rice
      how much time should I allow to make a curry
      what's the usual time to grill burgers
      how long before the pie is done
      give me an idea of how long risotto takes
      how quickly can pancakes be made
      what should I time the potatoes for
      how long does this dish have to be in the oven
      do you know the prep time of enchiladas
      how many minutes per side for a steak
      I'm wondering how long to simmer the soup
      what length of cooking does a ham require
      will a roast take more than an hour
      how long is it going to take me to fix tacos
      duration for boiling corn
      how long ought the bread to bake at 400
      time needed to fry chicken wings
      when do I pull the cookies out
      how long would preparing sushi take
      what's the total time to make shepherd's pie
      how long must I wait for the pizza to cook
      how long do I leave it in the microwave
      about how long is the cook on ribs
      how long does that recipe take from start to finish
      how many minutes should the timer be for baking cod

  - intent: cooking.time
    tool: kitchen_reference
    arguments: {topic: oven_temperature}
    sentences:
      - "[at] (what|which) [oven] <temperature> ((do|should) <one>|to) {being_cooked:what} [at|on|in the oven]"
      - "(what [is the] oven <temperature>|how hot should the oven be|what <temperature> should the oven be) for {swappable:what}"
    examples:
      - what temperature do I bake salmon at

  - intent: cooking.temperature.query
    tool: kitchen_reference
    arguments: {topic: safe_temperature}
    sentences:
      - "[what (is|should)] [the|a] <inside> <temperature> (for|of|to (cook|eat)) [cooked|cooking] ({probed_food:what}|{topic:what}) [be]"
      - "[what is] [the] [right|correct|proper|best|cooking] <temperature> for {probed_food:what} [to be (done|safe|cooked)]"
      - "([at|to] what [<inside>] <temperature>|how (hot|cold)) (should|does|do|must|is|are) {probed_food:what} [need to|have to|supposed to] (be [cooked|set|kept] [to|at]|reach|get [to]|[considered|fully] (done|cooked|safe [to eat]|ready)) [at|inside|in the middle] [to be (safe|done)]"
      - "[to] what [<inside>] <temperature> (do|should) <one> [need to] (cook|heat) {probed_food:what} to"
      - "[to] what <temperature> (do|should) <one> {probed_food:what} to"
      - "(is|are) {probed_food:what} (safe [to eat]|done|cooked|ok|okay) at {probe_reading}"
      - "(is|are) (pink|rare|undercooked) {probed_food:what} (safe|ok|okay) [to eat]"
      - "(when is|how (do|can) <one> (know|tell) (when|if)) {probed_food:what} [is|are] (safe [to eat]|cooked [through]|done)"
      - "how (do|can) <one> (know|tell) [that|when|if] {probed_food:what} (is|are|'s) (safe [to eat]|cooked [through]|done)"
      - "what should {probed_food:what} be (set (at|to)|cooked to|kept at)"
      - "{probed_food:what} <inside> <temperature>"
    examples:
      - is pink pork safe
      - what's the safe temperature for pork chops
      - what temp should a turkey burger be
      - is chicken done at 150
    needs: "{probed_food}"
    slots:
      - "{food:what}"
    paraphrases: |
      what should the thermometer read for chicken
      how hot must pork get in the middle
      tell me the temperature at which turkey is safe
      at how many degrees is a burger cooked through
      I need the done temperature of salmon
      what reading means the lamb is safe to eat
      core temp for beef, what is it

  - intent: units.set
    tool: set_units
    arguments: {units: metric}
    sentences:
      - "<prefer> [the] <metric> <measures>"
    examples:
      - switch to metric

  - intent: units.set
    tool: set_units
    arguments: {units: us}
    sentences:
      - "<prefer> [the] <us> <measures>"
    examples:
      - use US measurements

  - intent: cooking.keeping.query
    tool: kitchen_reference
    arguments: {topic: keeping}
    sentences:
      - "<how_long> (can|will|does|do|is|are) {stored_food:what} ((keep|last|stay [good|fresh]|be kept|sit|good) [for] <cold> [for]|(keep|good) [for]|be frozen [for])"
      - "<how_long> (can|should|do) <one> (keep|store|leave|freeze) {stored_food:what} [for] [<cold>] [for]"
      - "(can <one> freeze|is it (ok|okay|safe) to freeze) {stored_food:what}"
    examples:
      - how long can leftovers stay in the fridge
      - how long does cooked rice keep
      - can I freeze cooked chicken

  - intent: cooking.portion.query
    tool: kitchen_reference
    arguments: {topic: portion}
    sentences:
      - "how (much|many) {swappable:what} [(do|should) <one> (need|cook|make|allow|use)|to (cook|make|allow)|is enough] ((per|a|for each) (person|serving|head)|(for|to feed) {number:people} (people|person|adults|guests|of us))"
    examples:
      - how much rice per person
      - how much pasta for four people

  - intent: cooking.substitute
    tool: kitchen_reference
    arguments: {topic: substitute, what: fresh herbs}
    sentences:
      - "how much dried {qualifier} [(do|should) <one> (use|need)] (<instead>|for) fresh [{qualifier}]"
    examples:
      - how much dried basil instead of fresh
