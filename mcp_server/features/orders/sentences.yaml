rules:
  order: "[<the>] [(grocery|groceries|food|shopping|supermarket|online|weekly|draft)] order"
  groceries: "([<the>|some|more|this weeks] groceries|<the> [weekly|food|grocery|online] (shopping|shop))"
  add: "(add|include|throw in|put in|put back|add back|get|order|<we> [also] (need|want))"
  drop: "(no [more]|not|without|remove|drop|skip|delete|cancel|lose|scratch|forget|(leave|take) (out|off)|<we> do not (need|want) [any]|do not (order|get|buy) [any])"
  but: "[(yes|yeah|ok|okay|sure|no|wait|fine)] [but|and|actually]"
  too: "(too|as well|to (it|that))"

intents:
  - intent: order.draft
    tool: draft_order
    sentences:
      - "[(it is|is it) time to] (order|reorder|re order) <groceries> [now|online|for (the|this|next) week|today]"
      - "(draft|start|make|place|prepare|create|build|do|begin|put (in|together)|(draw|set) up) ([<a>] [new] (grocery|groceries|food|shopping|supermarket)|<the> [grocery|groceries|food|shopping|supermarket|online|weekly]) order [now|again]"
      - "(draft|start|prepare|put together) <a> [new] order"
      - "(send|submit|finish|approve|confirm|hand off|go ahead with) <order> [now|off]"
      - "hand <order> off"
      - "order (everything|what is|the (things|items|stuff)|all [the (things|items|stuff)]) [that is] (on|from|in) <the> [shopping|grocery] list"
      - "order (<the> [shopping|grocery] list|the usual [groceries]|what[ever] (<we> (need|am out of|are out of|are low on)|is (missing|running (out|low))))"
      - "do <a> online (shop|order)"
      - "(buy <the> groceries [online]|(get|have) <groceries> (delivered|ordered))"
    examples:
      - get the shopping delivered
      - order the groceries
      - let's place a grocery order
      - order everything on the shopping list

  - intent: order.draft
    tool: draft_order
    context: order
    sentences:
      - "((order|place) (it|them|that)|hand it off|that is (everything|the lot|all|it)|nothing else)"
    examples:
      - hand it off

  - intent: order.change
    tool: draft_order
    sentences:
      - "(add|put|include|stick|throw) {order_things:add} [back] (to|on|in|into|onto) <order> [too|as well]"
      - "(remove|take|drop|delete|leave|cut|cross) {order_things:remove} (from|off [of]|out of) <order>"
      - "(order|reorder) [<me>] [some] [more] {order_groceries:add}"
      - "(order [<me>] [some] more|reorder [some] [more]) {order_more:add}"
    examples:
      - order more coffee
      - add lemons to the order
      - take the eggs off the grocery order
      - order more olive oil

  - intent: order.change
    tool: draft_order
    context: order
    sentences:
      - "<but> <add> {order_things:add} [<too>]"
      - "(and|plus|also) {order_groceries:add} [<too>]"
      - "<but> put {order_things:add} back [in|on]"
      - "<but> <drop> {order_things:remove} [this (time|week)|today|after all]"
      - "<but> (leave|take) {order_things:remove} (out|off)"
      - "<but> (make (it|that)|change (it|that) to|only|just) {order_amounts:add} [instead]"
      - "{order_amounts:add} instead"
      - "<but> (make|change) {order_item:item} [to] {number:packs} (pack|packet|bottle|carton|jar|box[e])[s]"
      - "<but> (make|change) {order_recount:add}"
      - "<but> {order_counted:add}"
      - "<but> (make (it|that)|change (it|that) to) {number:packs}"
      - "<but> <drop> {order_things:remove} [and|but] (<add>|make (it|that)) {order_things:add} [instead]"
      - "<but> (<add>|make (it|that)) {order_things:add} [and|but] <drop> {order_things:remove}"
      - "<but> (swap|replace) {order_things:remove} (for|with) {order_things:add}"
      - "<but> [<add>] {order_groceries:add} instead of {order_things:remove}"
      - "<but> (change|switch) {order_item:item} to {order_brand:product}"
      - "for {order_item:item} (get|use|order|make it) {order_brand:product}"
    examples:
      - no eggs
      - yes, but leave out the milk
      - make it two milks
      - no eggs and add lemons
      - change the milk to Clover Lane skimmed

  - intent: order.change
    tool: draft_order
    context: order
    arguments: {any_product: true}
    sentences:
      - "(any|anything|whatever|whichever) [brand|kind|product] [is fine|will do] for (the (rest|others)|everything [else]|all [of them]|them all)"
      - "any of them"
    examples:
      - any brand for the rest

  - intent: order.query
    tool: get_order
    sentences:
      - "(what is|what do <we> have) (in|on) <order> [so far|now]"
      - "<show> <the> [last|latest] [grocery|food|shopping|draft] order [back|again|links]"
      - "(did|has|was|is) <order> (go through|gone through|go out|[been] (sent|placed|handed off)) [yet]"
      - "(where is|what happened to|what is happening with) <order>"
      - "what (did|have) <we> order[ed] [last [time]|today|yesterday]"
      - "(did|have) (<we>|you) (order[ed] <groceries>|place[d] <order>) [yet|already]"
    examples:
      - what's in the order
      - read me the order
      - did we order the groceries
      - did the order go through

  - intent: order.query
    tool: get_order
    context: order
    sentences:
      - "(read (it|that) (back|out) [to <me>] [again]|what is (in|on) it)"
      - "when (will|does|is) it (arrive|come|coming|get here|be (here|delivered))"
    examples:
      - read it back

  - intent: order.cancel
    tool: decline_order
    arguments: {discard: true}
    sentences:
      - "(<cancel>|forget [about]|throw (away|out)) (the|this|that|<the> (grocery|groceries|shopping|draft)) order"
    examples:
      - cancel the order

  - intent: order.receive
    tool: receive_order
    sentences:
      - "<the> (groceries|shopping|grocery order) [have|has] [just|all] (arrived|came|come|been delivered|(was|were) delivered|(is|are) here)"
      - "<we> [have] [just] (unpacked|put away|picked up|collected) <the> (groceries|grocery order)"
    examples:
      - the groceries have arrived

  - intent: shop.set
    tool: choose_shop
    sentences:
      - "<we> [usually|always|normally|now] (shop|(order|buy|get|do) [<groceries>]) (at|from|with) {known_shop:shop} [now]"
      - "(set|change|switch) <the> [grocery] (shop|store|supermarket) to {name:shop}"
      - "(my|our) [usual] [grocery] (shop|store|supermarket) is {known_shop:shop}"
      - "use {known_shop:shop} (for (<order>[s]|<groceries>)|as <the> [grocery] (shop|store|supermarket)|instead|from now on)"
    examples:
      - we shop at Tesco
      - set the grocery store to Walmart

  - intent: shop.query
    tool: choose_shop
    sentences:
      - "(which|what) [grocery] (shop|store|supermarket) do (<we>|you) (use|order from)"
    examples:
      - which shop do we order from

  - intent: order.query
    tool: get_order
    arguments: {of_cost: true}
    sentences:
      - "(how much|what) (is|does|will|did) <order> (cost|be|come to)"
      - "how much (is|was) <order>"
    examples:
      - how much will the order cost

  - intent: order.query
    tool: get_order
    context: order
    arguments: {of_cost: true}
    sentences:
      - "(how much (is|does|will) (it|that) [all] [cost|be|come to]|what (does|will) (it|that) (cost|come to)|what is the (total|cost|price))"
    examples:
      - how much will it cost
