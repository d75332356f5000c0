rules:
  list: "[<the>|<a>] [current|whole|entire] (list of (things|stuff) to (buy|get)|[new] {list:list_name} list|list (for|called|named|of) [<the>] {list:list_name}|{the_list:list_name}) [for (today|tomorrow|this week)]"
  named_list: "[<the>] {list:list_name} list"
  to_do: "[<the>] [current] ((to do|todo|to dos|task[s]|things to do) list|list of (things|stuff|tasks|jobs) to (do|get done)|list of tasks|list to do|to dos|todos|tasks) [for (today|tomorrow|this week)]"
  add: "(add|put|place|include|stick|pop|throw|insert|enter|append|list|(write|jot|note|put) [down])"
  onto: "[down] (to|on|onto|on to|in|into)"
  too: "[too|as well|also] [(if|unless) (it is|they are|<we> (have|did)|<we> already) [not] [already] [there|on it|on there] [already]|<why>]"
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
      - "add ({goods:items}|something|an item) <too>"
      - "<we> [also|still] (need|could use) [to (buy|get|pick up)] {groceries:items} <too>"
      - "(buy|need|pick up) {groceries:items}"
      - "(<we> (are|am) [all|nearly|almost] (out of|[running] low on)|<we> [have] (ran|run) out of) {groceries:items}"
    examples:
      - add milk, eggs and mac and cheese to the shopping list
      - put sunscreen on the camping list
      - add oats
      - we need toilet paper
      - add something to the list

  - intent: list.add
    tool: add_to_list
    context: listing
    sentences:
      - "(and|also|plus|and also) {goods:items} <too>"
      - "{groceries:items} (too|as well)"
      - "<add> {items} <onto> (it|that|there|that list) <too>"
    examples:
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
      - "[<show>|what (is|are)] [<everything> on] <to_do>"
      - "what [else] do <we> [still] (need|have) to (do|get done)"
      - "what (is|do <we> have) left to do"
      - "(is|are|did <we> (put|add)|do <we> have) {tasks:items} [already|still] (on|in|to) <to_do> [already|yet]"
    examples:
      - what's on my to-do list
      - what do I need to do

  - intent: list.query
    tool: get_list
    sentences:
      - "[<show>] <what> <are> (on|in|to) <list> [<now>|today]"
      - "[<show>|what is|what about] [<everything> (on|in|of)] <list> [out|back] [loud] [to <me>] [again|items]"
      - "what does <list> (say|have [on it]|contain|look like)"
      - "remind <me> ([of] what is on|of [<everything> on]) <list>"
      - "(is <list> empty|how long is <list>)"
      - "what [else] do <we> [still] (need|have) (to (buy|get|pick up) [(at|from) the (store|shop[s]|supermarket|grocery store)]|(at|from) the (store|shop[s]|supermarket|grocery store))"
      - "(is|are|did <we> [already] (put|add)|have <we> [already] (put|added|got)|do <we> [already] have|(check|see) (if|whether)) [there] [any] {items} [is|are] [already|still] (on|in|to) <list> [already|yet]"
      - "(does|(check|see) (if|whether)) <list> (have|has|include[s]|contain[s]) {items} [on it]"
      - "[know] (if|whether) {items} (is|are) [already|still] on <list>"
      - "(check|search|look (at|on|through)) <list> (for {items}|to see if {items} (is|are) on (it|there))"
      - "do <we> need (to (buy|get) {groceries:items}|{groceries:items} (at|from) the (store|shop[s]|supermarket))"
      - "(what is left to (buy|get)|what [else] do <we> [still] need)"
      - "what do <we> need [to (get|buy)] when <we> go shopping"
    examples:
      - what's left on the shopping list
      - read me the camping list
      - is milk on the list
      - what do we need to buy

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

  - intent: list.remove
    tool: change_list
    arguments: {action: clear}
    sentences:
      - "(clear|empty|wipe|reset|erase|blank) [out|off] <list> [out|clean]"
      - "<remove> <everything> <from> <list>"
    examples:
      - clear the shopping list
      - take everything off my to-do list

  - intent: list.remove
    tool: change_list
    arguments: {action: delete_list}
    sentences:
      - "(delete|remove|cancel|get rid of|discard|scrap|trash|throw (away|out)) <list>"
    examples:
      - delete the camping list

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

  - intent: list.remove
    tool: change_list
    arguments: {action: remove}
    sentences:
      - "<remove> ({items}|<something>) <from> <list>"
      - "(from|on|update) <list> [and] <remove> {items}"
      - "(remove|delete|take off|scratch) {listed:items}"
      - "remove {groceries:items}"
      - "take {listed:items} off"
      - "(actually|no|wait|on second thought[s]) do not (add|put) {all_listed:items} [<onto> <list>] [after all]"
      - "<we> (do not|no longer) need ({listed:items}|{items} on <list>) [anymore|any more|after all]"
      - "<we> (do not|no longer) need {items} [anymore|any more] <then> <remove> <them> <from> <list>"
    examples:
      - remove eggs from the shopping list
      - take yogurt off the list

  - intent: list.untick
    tool: change_list
    arguments: {action: untick}
    sentences:
      - "(untick|uncheck|un tick|un check|unmark) {items} [<from> <list>]"
    examples:
      - untick the milk
