rules:
  list: "[<the>|<a>] [current|whole|entire] (list of (things|stuff) to (buy|get)|[new] {list:list_name} list|list (for|called|named|of) [<the>] {list:list_name}|{the_list:list_name}) [for (today|tomorrow|this week)]"
  named_list: "[<the>] {list:list_name} list"
  to_do: "[<the>] [current] ((to do|todo|to dos|task[s]|things to do) list|list of (things|stuff|tasks|jobs) to (do|get done)|list of [pending] (tasks|chores)|list to do|to dos|todos|tasks) [for (today|tomorrow|this week)]"
  add: "(add|put|place|include|stick|pop|throw|insert|enter|append|list|(write|jot|note|put) [down])"
  onto: "[down] (to|on|onto|on to|in|into)"
  too: "[too|as well|also] [(if|unless) (it is|they are|<we> [already] (have|did)|<we> already) [not] [already] [there|on it|on there] [already]|<why>]"
  why: "[because|cause|since|as] (<we> (am|are) [all|nearly|almost] out [of (it|them)]|<we> [have] [just] (ran out|run out|used the last [of it|one]))"
  them: "(it|them|that|those|some|more)"
  lacking: "(need [to (buy|get)]|(am|are) [all|nearly|almost] (out of|[running] low on)|[have] (ran|run) out of|do not have any [more]|have no [more]|[just] used the last of)"
  then: "[so|and] [(can|could|will|would) you] [please|go ahead and]"
  something: "(something [else]|(an|another|a new|one more|this|that) (item|thing|task|entry)|[some|a few|new|more] (items|things|stuff)|item|this|that|it)"
  remove: "(remove|delete|erase|drop|take [off|out|away]|get rid (of|off)|scratch|strike|cut|cancel|clear|nix|wipe)"
  from: "(from|off [of|from]|out of|on|in)"
  tick: "(tick|check|cross|mark|scratch|strike)"
  done: "[as] (done|complete|completed|finished|bought|purchased)"
  everything: "(everything|it all|all [of] [<the>] [items|things|entries|tasks]|every (item|thing)|the (items|contents))"
  what: "(what [else|all|items|things|tasks]|which (items|things|tasks)|how many (items|things|tasks)|is there anything|anything)"
  are: "[is|are|do <we> have|have <we> [got|put|written|added]|did <we> (put|add|write [down])|<we> (have|put)] [still|left|currently|already|written|listed|next]"

intents:
  - intent: list.add
    tool: add_to_list
    arguments: {list_name: to-do}
    sentences:
      - "<add> {tasks:items} <onto> <to_do> [by|for|before|[it is] due [on|by]] {when:due}"
      - "<add> ({tasks:items}|<something>) <onto> <to_do> <too>"
      - "<add> <onto> <to_do> [[that] <we> (need|have) to] [{tasks:items}]"
      - "(on|to) <to_do> [please] <add> {tasks:items}"
      - "<we> (need|have) to {tasks:items} <then> <add> (it|that) <onto> <to_do>"
      - "((add|create|make) <a> [new]|new) (task|to do|todo) [[called|for] {tasks:items}]"
    examples:
      - put fix the gate on my to-do list
      - add call the bank to my to-do list by Friday
      - add a task to renew the passports
    needs: "(<to_do>|list|task[s]|chore[s]|errand[s]|job[s])"
    unless: "(<undoing>|<tick>|shopping|grocery|read|(off|from) [of] <to_do>)"
    gist: add to the to-do list
    slots:
      - "<add> {tasks:items} [down] <onto> (<the>|<a>|<to_do>)"
      - "(need|want|like|sure|get|have) [that] {tasks:items} (added|put|is|to be [put|added]|gets) <onto>"
      - "(need|want|like) {tasks:items} on <the>"
      - "<we> (need|have|must|got) to {tasks:items} (so|and|<add>|can you|please)"
      - "{tasks:items} (needs to|should|has to|must) (go|be)"
      - "(<to_do>|list) [please] (<add>|needs|with) {tasks:items}"
    paraphrases: |
      I want washing the car added to my to do list
      mowing the lawn needs to go on my chore list
      stick renew the insurance on the list of jobs
      can my to-do list get a new entry, phone the vet
      I have to clean the garage so note that on my task list
      make sure vacuuming is on my list of chores
      on my list of things to get done, include filing taxes
      I need ironing put on the todo list
      my to do list needs book the dentist
      write in my tasks that I must return the parcel
      get dusting onto my errands list
      new chore, empty the dishwasher
      put down walk the dog as a task
      I'd like weeding to be on my list of things to do
      update my to-dos with paying the rent
      please make cleaning the oven one of my tasks
      add to the list of stuff I have to accomplish: oil the hinges
      sorting the loft should be on my to do list
      I've got to send invitations, put it with my to-dos
      throw bathing the cat on my household chores list
      will you jot down post office on my errand list
      one more for the to do list, change the sheets
      log a task to water the garden
      I need my todo list to include homework
      place painting the fence at the top of my to do list
      put my eye test on my to do list
      add the meeting with the plumber to my list of things to do
      I have to do the mopping, so onto the list it goes

  - intent: list.add
    tool: add_to_list
    sentences:
      - "<add> ({items} [back]|<something>) <onto> <list> <too>"
      - "<add> <onto> <list> [{items}]"
      - "(on|to) <list> [please] <add> {items}"
      - "<named_list> add {items}"
      - "update <list> (with|to include) {items}"
      - "(make sure|<we> (need|want)) {goods:items} [is|are] (on|added to|put on) <list>"
      - "make sure {items} (is|are) on <list>"
      - "{goods:items} (needs to|need to|should|can) (go|be [put|added]) (on|to) <list>"
      - "(<we> <lacking>|buy) {goods:items} <then> <add> <them> <onto> <list>"
      - "(is|are|do <we> have) {goods:items} [already] on <list> [already] [and|but] (if not <then> add [<them>]|<then> add [<them>] if [it is|they are] not)"
      - "for <list> <add> {items} <too>"
      - "(add|put) {items} <onto> [<the>] {known_list:list_name}"
      - "(grab|get|buy|pick up) {groceries:items} (next time|when) (<we>|you) (go|(am|are)) (shopping|(at|to|in) the (store|shop[s]|supermarket))"
      - "add ({goods:items}|something|an item) <too>"
      - "<we> [also|still] ([will|(am|are) going to] need|could (use|do with)) [to (buy|get|pick up)] {groceries:items} <too>"
      - "do not forget {groceries:items} [at the (store|shop[s]|supermarket)]"
      - "(buy|need|pick up) {groceries:items}"
      - "(<we> (are|am) [all|nearly|almost] (out of|[running] low on)|<we> [have] (ran|run) out of) {groceries:items}"
    examples:
      - grab some yogurt next time we're at the store
      - add rice to shopping
      - add milk, eggs and mac and cheese to the shopping list
      - put sunscreen on the camping list
      - add oats
      - we need toilet paper
      - don't forget toilet paper
      - we could do with some more coffee
      - add something to the list
    unless: "(<undoing>|<tick>|read|(off|from) [of] <list>)"
    needs: "(<add>|added|adding|list[s]|buy|get|need[s]|order|cart|basket|shopping|groceries)"
    gist: add to a list
    slots:
      - "<add> {items} [down] <onto> (<the>|<a>|<list>)"
      - "(need|want|like|sure|get|have) [that] {goods:items} (added|put|is|are|to be [put|added]|gets) <onto>"
      - "(of|on|need|buy|<add>|with|no|more) {groceries:items}"
      - "{goods:items} (needs to|should|has to|must) (go|be)"
      - "{groceries:items}"
      - "(need|want|like|out of|low on) {goods:items} (on|so|and|<add>|can you|please)"
      - "(<the>|<a>) {list:list_name} list"
    paraphrases: |
      I'd like bagels added to the grocery list
      we finished the jam so that goes on the list
      can the shopping list get some lemons
      get coffee filters onto my list
      don't forget we need to buy rice
      olive oil should be on the shopping list
      my grocery list needs cheddar
      I have to buy soap, write it down
      make a note to pick up yogurt at the store
      chuck some crisps on the list
      next time we shop we want tortillas
      if tea isn't on the shopping list then put it there
      please see that onions get put on the list
      update the groceries with two avocados
      shopping list, cucumbers
      there's no ketchup left, stick it on my list
      I want pears on my shopping list
      put spinach in the cart for this week
      be a dear and add celery to what we have to buy
      I'm all out of cereal so include it in the shopping
      add a new item to my list
      I've something to go on the list
      we could do with more napkins, list them
      one more thing for the supermarket, garlic
      have butter and flour put on the shopping list for me
      check the list for honey and add it if it's missing
      this item should be added to the list
      on the packing list I also want a torch
      include batteries with the other things to buy
      enter salmon as an item on my grocery list
      my shopping list could use some peaches
      add to my wish list a new kettle
      let's put ham down for the next grocery run
      update my list with this
      need to get dish soap, add to list
      I ran out of mustard and want it on the shopping list

  - intent: list.add
    tool: add_to_list
    strength: weak
    asks_first: true
    sentences:
      - "(get|grab) (some [more]|more) {groceries:items} [next time|while you are (out|there)]"
    examples:
      - can we get some ice cream

  - intent: list.add
    tool: add_to_list
    context: listing
    sentences:
      - "(and|also|plus|and also) {goods:items} <too>"
      - "{groceries:items} (too|as well)"
      - "add {other_goods:items} <too>"
      - "<add> {items} <onto> (it|that|there|that list) <too>"
    examples:
      - add passports and chargers
      - and bread

  - intent: list.add
    tool: add_to_list
    arguments: {new_list: true}
    sentences:
      - "(start|create|make|begin|set up) [<me>] [<a>] [new] ([{list:list_name}] list|list (for|called|named) [<the>] {list:list_name}) [with {items} [on it]]"
      - "[<a>] new list [(for|called|named) {list:list_name}]"
    examples:
      - start a packing list

  - intent: list.query
    tool: get_list
    arguments: {list_name: to-do}
    sentences:
      - "[<show>] <what> <are> (on|in|to) <to_do> [<now>|today]"
      - "[<show>|what (is|are)|remind <me> (of|about)] [(<everything>|the tasks) on] <to_do>"
      - "what [else] do <we> [still] (need|have) to (do|get done)"
      - "what (is|do <we> have) left to do"
      - "(is|are|did <we> (put|add)|do <we> have) {tasks:items} [already|still] (on|in|to) <to_do> [already|yet]"
    examples:
      - what's on my to-do list
      - what do I need to do
    needs: "(<to_do>|do|done|task[s]|chore[s]|errand[s]|job[s]|todo[s])"
    paraphrases: |
      what chores are still waiting for me
      run through my tasks
      is there a task about the boiler on my list
      what jobs have I got to get through
      let me have the rundown of my to-dos
      have I listed mopping as something to do
      how does my todo list look
      tell me which errands remain
      my to do list, what's on it
      do my tasks include calling the bank
      go over the things I have to get done
      I'd like my task list read aloud
      did ironing make it onto the to do list
      anything left on my list of things to do
      what have I got on my plate to do
      can I hear the items on my list of chores
      inform me of my outstanding tasks
      check if feeding the fish is among my to-dos
      at what point on my todo list is the car wash
      what must I accomplish according to my list
      refresh my memory on my to do list
      how many tasks are pending
      will washing up be on my to do list
      say the first thing on my to do list
      did I make a task for washing the windows
      did I write down mending the fence on my list
      have I got sweeping on my list of things to do
      let me know whether I added the recycling to my to do list

  - intent: list.query
    tool: get_list
    sentences:
      - "[<show>] <what> <are> (on|in|to) <list> [<now>|today]"
      - "[<show>|what is|what about] [<everything> (on|in|of)] <list> [out|back] [loud] [to <me>] [again|items]"
      - "what does <list> (say|have [on it]|contain|look like)"
      - "read [<me>] [out] [<the>] {known_list:list_name}"
      - "(which|what) list (is|are) {items} on"
      - "remind <me> ([of] what is on|of [<everything> on]) <list>"
      - "(is <list> empty|how long is <list>)"
      - "what [else] do <we> [still] (need|have) (to (buy|get|pick up) [(at|from) the (store|shop[s]|supermarket|grocery store)]|(at|from) the (store|shop[s]|supermarket|grocery store))"
      - "(is|are|did <we> [already] (put|add)|have <we> [already] (put|added|got)|do <we> [already] have|(check|see) (if|whether)) [there] [any] {items} [is|are] [already|still] (on|in|to) <list> [already|yet]"
      - "(does|(check|see) (if|whether)) <list> (have|has|include[s]|contain[s]) {items} [on it]"
      - "[know] (if|whether) {items} (is|are) [already|still] on <list>"
      - "(check|search|look (at|on|through)) <list> (for {items}|to see if {items} (is|are) on (it|there))"
      - "do <we> need (to (buy|get) {groceries:items}|{groceries:items} (at|from) the (store|shop[s]|supermarket))"
      - "(what is left to (buy|get)|what [else] do <we> [still] need)"
      - "how (many|much) {all_listed:items} do <we> need [to (buy|get)]"
      - "what do <we> need [to (get|buy)] when <we> go shopping"
    examples:
      - which list are the eggs on
      - what's left on the shopping list
      - read me the camping list
      - is milk on the list
      - what do we need to buy
    slots:
      - "(<the>|<a>) {known_list:list_name} list"
      - "(if|whether|is|are|put|add|have|include|for) [there] [any] {groceries:items}"
    paraphrases: |
      what am I supposed to be buying
      run me through the groceries we need
      I want my shopping list read out
      let's hear the list
      have I already written down eggs for the shop
      my grocery list, what does it have
      is there cheese among the things to buy
      what did we say we'd get from the supermarket
      go down the shopping list for me
      how does the shopping list look
      can I have a look at my list
      bring the list up on the screen
      I can't remember what's on the grocery list
      tell me each thing I have to pick up at the store
      did coffee make it onto the list
      how many things are we buying
      anything on the list at the moment
      what have I listed so far
      name the items on my packing list
      I'm at the shop, what do I get
      does my list mention apples
      say the shopping list one more time
      what's my list got on it
      are bananas one of the things on my shopping list
      I wonder what is in my list
      contents of the shopping list please
      give me the details of that list
      is my list up to date
      read back what I added to the list
      would you mind listing my groceries
      open up the list I made yesterday
      what else is there on it, the list
      do I have to buy butter according to my list

  # Reading a list out does no harm, so any question that names one will do.
  - intent: list.query
    tool: get_list
    strength: weak
    sentences:
      - "(what|which|how|is|are|did|do|does|have|if|<show>|look|repeat|remind <me> (of|what)|[<we>] (wonder|know)) [{anything}] (<the>|<a>) {known_list:list_name} list [{anything}]"
      - "(what|<show>) {anything} <the> {the_list:list_name} [{anything}]"
    examples:
      - what are the contents of my shopping list

  - intent: list.query
    tool: get_list
    arguments: {every: true}
    sentences:
      - "(what|which|how many) lists ([do] <we> have [made]|are there|have <we> (got|made)|are [currently] available) [<now>]"
      - "(<show>|what are) [<all>|<the>] [available|current] lists"
    examples:
      - what lists do I have
    needs: "lists"
    paraphrases: |
      which lists have I made so far
      tell me the names of all my lists
      do I have any lists saved
      let me see every one of my lists
      are there lists for the holiday
      what kinds of lists are there
      bring up my available lists
      count my lists
      show the lists I created this week
      I'd like to know what lists exist

  - intent: list.remove
    tool: change_list
    arguments: {action: clear}
    sentences:
      - "(clear|empty|wipe|reset|erase|blank) [out|off] <list> [out|clean] [<except> {items}]"
      - "<remove> <everything> <from> <list> [<except> {items}]"
      - "<remove> <everything> <except> {items} <from> <list>"
      - "<remove> <everything> <except> {listed:items}"
    examples:
      - clear the shopping list
      - clear the list except for the eggs
      - take everything off my to-do list
    needs: "((clear|cleared|empty|emptied|wipe|wiped|blank|reset|fresh|scratch|over|clean)|(all|everything|every|whole|entire))"
    unless: "(add|put|read)"
    gist: clear the list
    slots:
      - "(<the>|<a>) {known_list:list_name} list"
    paraphrases: |
      I want my shopping list emptied
      get rid of every item on the to do list
      start the grocery list over from nothing
      wipe the whole list clean
      leave my to-do list completely empty
      all the things on my list can go
      I did all my chores so clear them out
      blow away everything on the shopping list
      make the list empty again
      erase the entire contents of my todo list
      scrap all of my tasks
      my list needs to be cleared
      take every last thing off the list
      reset my list of things to do

  - intent: list.remove
    tool: change_list
    arguments: {action: delete_list}
    sentences:
      - "(delete|remove|cancel|get rid of|discard|scrap|trash|throw (away|out)) <list>"
    examples:
      - delete the camping list
    needs: "<undoing>"
    unless: "(add|put|from|off|item[s])"
    gist: delete a list
    slots:
      - "(<the>|<a>) {known_list:list_name} list"
    paraphrases: |
      I don't use the camping list now, throw it away
      that old list can be deleted
      get rid of the list I made last week
      I want the party list removed
      erase this list for good
      bin my holiday list
      please do away with the list called gifts
      delete the list of books
      find the birthday list and delete it
      abolish that list

  - intent: list.remove
    tool: change_list
    arguments: {action: clear_ticked}
    sentences:
      - "<remove> [<all>|<the>] (ticked|checked|crossed|completed|done|finished|bought) [off] (items|things|ones|tasks) [<from> <list>]"
    examples:
      - clear the ticked items

  - intent: list.remove
    tool: change_list
    arguments: {action: tick}
    sentences:
      - "<tick> off ({items}|<something>) [<from> <list>]"
      - "<tick> {items} off [[of|from|on] <list>]"
      - "(cross|strike) (out {items}|{items} out) [<from> <list>]"
      - "(tick|check|complete) {listed:items}"
      - "(tick|complete) {items} <from> <list>"
      - "mark {items} (<done> [<from> <list>]|<from> <list> <done>)"
      - "<we> [have] [just|already] (got|picked up) {listed:items}"
      - "<we> [have] [just|already] (got|bought|did|finished) {items} [so] <tick> (it|them|that) off [<list>]"
    examples:
      - tick off butter
      - cross eggs off the list
      - mark fix the gate as done
    needs: "(<tick>|ticked|checked|crossed|done|finished|completed|complete|bought|got)"
    unless: "add"
    gist: tick something off
    slots:
      - "<tick> [off] {listed:items}"
      - "{all_listed:items}"
      - "<tick> [off] {items} (off|from|on|as)"
      - "(finished|done with|did|completed|bought|got) {items} (so|and|<tick>|you|can|please)"
    paraphrases: |
      I've done the hoovering, so tick that off my list
      the laundry is finished, mark it on my to do list
      bought the milk already, cross it off
      you can check the dishes off my chores
      put a tick next to eggs
      I completed the tax return task
      mowing can be marked complete on my list
      got the bread so strike it from the shopping list
      I'm done with homework, check it off the to-do list
      count the ironing as done on my task list

  - intent: list.remove
    tool: change_list
    arguments: {action: remove}
    sentences:
      - "<remove> ({items}|<something>) <from> <list>"
      - "(from|on|update) <list> [and] <remove> {items}"
      - "(remove|delete|take off|scratch) {listed:items}"
      - "(remove|delete) {groceries:items}"
      - "take {listed:items} off"
      - "<we> already have {all_listed:items}"
      - "(actually|no|wait|on second thought[s]) do not (add|put) {all_listed:items} [<onto> <list>] [after all]"
      - "<we> (do not|no longer) need ({listed:items}|{items} on <list>) [anymore|any more|after all]"
      - "<we> (do not|no longer) need {groceries:items} (anymore|any more|after all)"
      - "<remove> the {place_on_list:position} (item|thing|entry) [<we> added] [<from> <list>]"
      - "take the {place_on_list:position} (item|thing|entry) off"
      - "<we> (do not|no longer) need {items} [anymore|any more] <then> <remove> <them> <from> <list>"
    examples:
      - remove the last item
      - remove eggs from the shopping list
      - take yogurt off the list
    needs: "(<undoing>|off|out|take|strike|scratch|nix|no longer|not (need|needed|necessary|want|have to)|no need|lose)"
    unless: "(add|added|<we> (am|are) out)"
    gist: take something off a list
    slots:
      - "{all_listed:items}"
      - "<remove> {items} (from|off|out of|on) (<the>|<list>)"
      - "(need|want|like|get|have) {items} (removed|taken|deleted|off|gone|erased)"
      - "(not|longer) (need|want|have) [to] {items} (on|so|and|anymore|any more|<remove>)"
      - "{groceries:items}"
      - "(<the>|<a>) {known_list:list_name} list"
    paraphrases: |
      I want the olives taken off the shopping list
      we have plenty of rice so it can come off the list
      lose the biscuits from my grocery list
      turns out I don't have to buy lemons, take them off
      the list shouldn't have beer on it, delete that
      get dusting off my to do list
      I no longer want yogurt on my list
      open the list and erase the tomatoes
      bacon can be removed from the groceries
      delete the second item
      take that last entry off the list
      my to do list doesn't need washing the car any more
      please have cereal deleted from the shopping list
      no need for sugar on the list now
      drop the entry about the garage from my tasks
      scratch the peppers, we've got some
      I changed my mind about ice cream, remove it from the list
      eliminate raking from my chore list
      remove this item
      cancel the crackers on my shopping list
      there's an item I want off my list
      shopping list, delete the ham
      I don't need to walk the dog, take it off my to-dos
      throw out the line for batteries on the list
      I'd like flour gone from my list

  - intent: list.untick
    tool: change_list
    arguments: {action: untick}
    sentences:
      - "(untick|uncheck|uncross|un tick|un check|unmark) {items} [<from> <list>]"
    examples:
      - untick the milk

  - intent: list.remove
    tool: change_list
    arguments: {action: tick_all}
    sentences:
      - "<tick> (off <everything> [<from> <list>]|<everything> off [[of|from|on] <list>])"
      - "mark <everything> <from> <list> <done>"
      - "<we> [have] [just] (got|bought|picked up|did|done|finished) <everything> (on|from) <list>"
    examples:
      - tick everything off
      - I bought everything on the list

  - intent: list.change
    tool: change_list
    arguments: {action: replace}
    sentences:
      - "change {listed:items} to {in_its_place:to}"
      - "(change|swap|replace|switch) {items} ((to|for|with) {in_its_place:to} (on|in) <list>|(on|in) <list> (to|for|with) {in_its_place:to})"
    examples:
      - swap the bread for bagels on the shopping list
      - change the mince on the list to 1 kilo

  - intent: list.change
    tool: change_list
    arguments: {action: move}
    sentences:
      - "(move|transfer) {items} [from <list>] [over] (to|onto) [<the>] {list:to} list"
    examples:
      - move toilet paper to the Costco list

  - intent: list.change
    tool: change_list
    arguments: {action: rename_list}
    sentences:
      - "(rename|change the name of) <named_list> [(to|as) [<the>] {list:to} [list]]"
    examples:
      - rename the Costco list to warehouse

  - intent: list.query
    tool: get_list
    context: listing
    sentences:
      - "(what [else] is [left|still] on (it|there|that list) [now]|read it [out|back] [to <me>])"
      - "(is|are) {items} [already|still] on (it|there) [already]"
    examples:
      - what's on it
      - is sunscreen on there

  - intent: list.remove
    tool: change_list
    context: listing
    arguments: {action: remove}
    sentences:
      - "(<remove> the {place_on_list:position} one|take the {place_on_list:position} one off)"
      - "<remove> {items} <from> (it|there)"
    examples:
      - take the second one off

  - intent: list.remove
    tool: change_list
    context: listing
    arguments: {action: clear}
    sentences:
      - "(clear|empty|wipe) (it|that list) [out]"
    examples:
      - clear it
