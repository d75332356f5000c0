rules:
  hedge: "[(i think|i guess|[it] looks like|it seems|note|by the way|fyi|heads up|oops|oh no|uh oh) [that]]"
  place: "[<the>] (pantry|fridge|refrigerator|freezer|cupboard[s]|larder|kitchen|house)"
  store: "[<the>] (pantry|fridge|refrigerator|freezer|cupboard[s]|larder) [inventory|list|stock]"
  here: "((in|inside) <place>|in stock|on hand|at home)"
  left: "[left|remaining|left over] [<here>] [<now>|anymore|any more|again]"
  we_have: "<we> [still|only|now|already|also] (have|do have) [still|only] [got]"
  we_did: "[<we> [have|had] [just|already|also]]"
  we_are: "[(<we> (are|am)|were|where) [now|also|already]]"
  be: "(is|are|'s)"
  so_list: "[so|and] [can you|please] (add|put) (it|them|that|those|some|more) (to|on) [<the>] [shopping|grocery] list"
  shop: "[(at|from|in) [the] {shop_name}|on the way home|for {price_paid}]"
  bought: "(bought|purchased|picked up|restocked [on]|stocked up on|brought home|(went|been) (shopping|to the (store|shop[s]|supermarket)) and (got|bought|picked up)|(got|came) (back|home) [from (shopping|the (store|shop[s]|supermarket))] with)"
  expires: "((expire|expires|will expire|<be> expiring|(go|goes|will go) (off|bad|out of date)|(needs|need|has|have) to be (used|eaten) [up] (by|before)|(needs|need) (using|eating) [up] (by|before)|(should|must) be (used|eaten) (by|before)|[<be>] (good|fine|ok|okay) (until|till|til|through)|[<be>] best (before|by)|(last|lasts|keep|keeps) (until|till)) [on|by])"
  date: "(expiry|expiration|use by|best before|best by|sell by) [date]"
  going_off: "(expire|expires|expiring|(go|goes|going) (off|bad|out of date)|(needs|need) (using|eating|to be used|to be eaten) [up]|(to use|use) up)"
  what: "(what [else|food|foods|things|items|groceries|staples|ingredients]|which (food|foods|things|items|groceries|staples))"
  do_we_have: "(do <we> [still|already] have|have <we> [still|already] got|have <we>|<be> there [still]|(check|see) (if|whether) (<we> [still] have [got]|there <be>)|(if|whether) (<we> [still] have|there <be>))"
  short: "(out of|[running|getting] (low|short) (on|of)|(running|about to run|going to run) out of|(almost|nearly) out of)"

intents:
  - intent: pantry.out
    tool: update_pantry
    arguments: {action: out}
    sentences:
      - "<hedge> <we_are> [all|completely|totally|clean|fresh|right] out of {provisions:items} [now|again|too|as well]"
      - "<hedge> <we_did> [completely] (ran|run) out of {provisions:items} [again|today|yesterday|this morning|last night]"
      - "<hedge> (there <be>|<we_have>) no [more] {no_provisions:items} <left>"
      - "<hedge> (<we> (do not have|have not [got])|there <be> not) [any] [more] {no_provisions:items} <left>"
      - "no (more {provisions:items} [left]|{provisions:items} left)"
      - "<hedge> {provisions:items} ([<be>] [all] gone|<be> [all] (finished|used up|empty|out)|(ran|[has|have|is] run) out) [now|again]"
      - "<hedge> ((<we> [have]|someone|somebody|the kids) [just]|just) (used up|finished [off|up]|polished off|(used|ate|eaten|drank|drunk|had) [up] (all [of]|the last [of]|the rest of)) {provisions:items}"
      - "(used up|(used|finished) the last [of]) {provisions:items}"
      - "(<we> [have] [just] (used|ate|eaten|drank|finished|had) [up]|(that|this) (was|is)) (the|our) last [of] {provisions:items}"
      - "<we> [have] [just] used {provisions:items} [all] up"
      - "mark {maybe_provisions:items} [as] (out [of stock]|gone|finished|used up)"
      - "<we> need [more|some] {provisions:items} (we are [all]|<we> [have] (ran|run)) out"
    examples:
      - we're out of eggs
      - we've run out of milk and bread
      - there's no butter left
      - the coffee is all gone
      - I used the last of the flour

  - intent: pantry.low
    tool: update_pantry
    arguments: {action: low}
    sentences:
      - "<hedge> <we_are> [starting to (run|get)|running|getting] [a bit|a little|pretty|really|very|quite|kind of] (low|short) (on|of) {provisions:items} [now|again|too|as well]"
      - "<hedge> <we_are> ((almost|nearly|just about|about to run|going to run|[nearly|almost] running) out of|down to (the|our) last [of|bit of]) {provisions:items} [soon|again]"
      - "<hedge> <we> [have] (almost|nearly) ((ran|run) out of|finished|used up) {provisions:items}"
      - "<hedge> {provisions:items} [<be>] ([running|getting] [a bit|pretty|really|very] (low|short)|running out|(almost|nearly) (gone|out|finished|empty|used up))"
      - "<hedge> (<we> (do not have|have not [got])|there <be> not|not) (much|many|a lot of) {provisions:items} <left>"
      - "<hedge> (<we_have>|there <be>) ((hardly|barely) any|very (little|few)|almost no) {provisions:items} <left>"
      - "<hedge> (<we> (only have [got]|have [got] only|have only got)|there <be> only) a (little [bit of]|bit of|few) {provisions:items} <left>"
      - "mark {maybe_provisions:items} [as] [running] low"
      - "<we_did> (opened|started [on]) (the|our) last [of|(bag|box|bottle|can|tin|jar|carton|pack|packet|roll) of] {provisions:items}"
    examples:
      - I opened the last bag of rice
      - we're low on rice
      - we're nearly out of olive oil
      - the milk is running low
      - there isn't much sugar left
    needs: "(low|little|hardly|barely|nearly|almost|short|much|last|running|dregs)"
    gist: note that something is running low
    slots:
      - "{provisions:items}"
    paraphrases: |
      there's barely any rice in the jar
      we're down to the last of the butter
      the coffee is nearly finished, just so you know
      only a little flour remains
      looks as if we're getting short of sugar
      hardly a drop of milk in the bottle
      the cereal is running pretty low these days
      we'll soon be on the last teabags

  - intent: list.add
    tool: update_pantry
    arguments: {action: out}
    sentences:
      - "<hedge> (<we_are> [all] out of|<we_did> (ran|run) out of|<we> do not have any [more]|(there <be>|<we_have>) no [more]) {provisions:items} <left> <so_list>"
    examples:
      - we ran out of honey, so put it on the shopping list

  - intent: list.add
    tool: update_pantry
    arguments: {action: low}
    sentences:
      - "<hedge> <we_are> ([running|getting] low on|(almost|nearly|running) out of) {provisions:items} <so_list>"
    examples:
      - we're low on tea, add it to the list

  - intent: pantry.bought
    tool: update_pantry
    arguments: {action: bought}
    sentences:
      - "(<we_did>|{shopper} [has] [just]) <bought> {provisions:items} <shop> <shop> [{shopping_day:bought_on}] <shop> [too|as well]"
      - "{shopping_day:bought_on} <we> <bought> {provisions:items} <shop>"
      - "[<we> [just|also]|<we> have just|just] (got|grabbed) {provisions:items} <shop> [{shopping_day:bought_on}]"
      - "<we_did> (<bought>|got) {provisions:items} [that|which|and (it|they)|it|they] <expires> {use_by:expires}"
    examples:
      - I bought two litres of milk
      - we picked up a dozen eggs and some bread at the store yesterday
      - I bought salmon that expires on Thursday

  - intent: pantry.set
    tool: update_pantry
    arguments: {action: have}
    sentences:
      - "<hedge> (<we_have>|there <be> [still|only]|<we> (are|am) down to) {counted_provisions:items} <left>"
      - "<hedge> (we [still|now|already|also] (have|do have) [still] [got]|i still have|there <be> still) {provisions:items} <left>"
      - "<hedge> (<we_have>|there <be>) {provisions:items} (left [over] [<here>]|<here>)"
      - "<hedge> (<we_have>|there <be>) (plenty|lots|loads) of {provisions:items}"
      - "{counted_provisions:items} (left|remaining)"
      - "[no] we are not out of {provisions:items}"
      - "(add|put) {maybe_provisions:items} (to|in|into) [<the>] (pantry|larder) [inventory]"
      - "mark {maybe_provisions:items} [as] in stock"
      - "<we> [have] [just] found {provisions:items} [<here>]"
      - "we are (good|fine|all set|stocked up) (on|for) {provisions:items}"
    examples:
      - I found some eggs
      - we're good on rice
      - we have three eggs left
      - there's about half a litre of milk in the fridge
      - we've got plenty of rice
      - add tahini to the pantry

  - intent: pantry.used
    tool: update_pantry
    arguments: {action: used}
    sentences:
      - "<we_did> used {provisions:items} [today|tonight|yesterday|this morning|for (breakfast|lunch|dinner)]"
      - "<we> [have] [just] (used up|ate|eaten|drank|drunk) {counted_provisions:items}"
      - "<we> [have] [just] (dropped|broke|broken|spilled|spilt) {counted_provisions:items}"
    examples:
      - I dropped two eggs
      - I used three eggs
      - we used half the rice

  - intent: pantry.discard
    tool: update_pantry
    arguments: {action: threw_out}
    sentences:
      - "<we_did> ((threw|thrown|had to throw|poured) (out|away)|(tossed|chucked|dumped) [out]|binned|got rid of) {provisions:items}"
      - "<we_did> (threw|thrown|had to throw|tossed|chucked|poured) {provisions:items} (out|away|in the (bin|trash|garbage))"
      - "{provisions:items} (went|[has|have|<be>] gone) (off|bad|moldy|mouldy|sour|rotten) [[so|and] <we> (threw|tossed|chucked) (it|them) [out|away]]"
    examples:
      - I threw out the spinach
      - we had to throw two bananas away

  - intent: pantry.expiry
    tool: update_pantry
    arguments: {action: expires}
    sentences:
      - "<hedge> {provisions:items} [<here>] <expires> {use_by:expires}"
      - "{provisions:items} (expired|went out of date) {shopping_day:expires}"
      - "{provisions:items} (<be> (good|fine|ok|okay)|will (keep|last)|keep[s]) for [another] {from_now:expires}"
      - "[<we> (need|have) to] (use|eat) [up] {provisions:items} [up] (by|before) {use_by:expires}"
      - "[set] [the] <date> (on|for|of) {provisions:items} (is|to|as) {use_by:expires}"
      - "{provisions:items} [(has|have) <a>] <date> [is|of] {use_by:expires}"
    examples:
      - the ham is good for another 2 days
      - the chicken expires Friday
      - the yogurt is good until March 20
      - use the spinach by tomorrow

  - intent: pantry.remove
    tool: update_pantry
    arguments: {action: remove}
    sentences:
      - "(remove|delete|take) {maybe_provisions:items} (from|off|out of) [<the>] pantry [list|inventory]"
      - "stop tracking {provisions:items}"
    examples:
      - remove the capers from the pantry

  - intent: pantry.remove
    tool: update_pantry
    arguments: {action: clear}
    sentences:
      - "((clear|empty|reset|wipe) [out]|(remove|delete) everything (from|in)) [<the>] [whole] pantry"
    examples:
      - clear the pantry

  # A name that is no known food or household good may be anything, so these only ask.
  - intent: pantry.out
    tool: offer_pantry_update
    strength: weak
    arguments: {action: out}
    sentences:
      - "(we are [all]|<we> [have] [just] (ran|run)) out of {maybe_provisions:items}"
      - "[i think] we (might|may|could) be out of {provisions:items}"
    examples:
      - we're out of printer ink

  - intent: pantry.low
    tool: offer_pantry_update
    strength: weak
    arguments: {action: low}
    sentences:
      - "we are ([running|getting] low on|(almost|nearly) out of) {maybe_provisions:items}"
    examples:
      - we're running low on stamps

  - intent: pantry.discard
    tool: update_pantry
    strength: weak
    asks_first: true
    arguments: {action: threw_out}
    sentences:
      - "<hedge> {provisions:items} ([<be>] [all] (moldy|mouldy|rotten|stale)|smell[s] (off|bad|funny))"
    examples:
      - the bread's mouldy

  - intent: pantry.set
    tool: update_pantry
    strength: weak
    asks_first: true
    arguments: {action: have}
    sentences:
      - "<we_did> put {provisions:items} in <store>"
    examples:
      - I put two chicken breasts in the fridge

  - intent: pantry.query
    tool: get_pantry
    sentences:
      - "<do_we_have> {provisions:items} <left>"
      - "<do_we_have> {maybe_provisions:items} [left] (in <store>|in stock)"
      - "(got any {provisions:items} [left]|any {provisions:items} (left|<here>))"
      - "<be> {provisions:items} <here>"
      - "(check|look in) <store> for {maybe_provisions:items}"
      - "<what> (<be> [there]|do <we> have|have <we> got) [left] (in <store>|in stock|on hand) [<now>]"
      - "what (food|groceries|ingredients) (do <we> have|have <we> got|<be> there) <left>"
      - "<show> [everything in|what is in] [<the>] (pantry|larder) [inventory|contents|stock]"
      - "what (do we have|have we got) [in|left|to eat|at home|in the house]"
      - "[<the>] pantry [inventory|status]"
    examples:
      - do we have garlic
      - is there any cheese in the fridge
      - what's in the pantry
    needs: "{food}"
    unless: "(hardly|barely)"
    slots:
      - "{provisions:items}"
    paraphrases: |
      are we okay for eggs
      is there still some butter in the house
      I wonder if we've any rice in the cupboard
      check whether the fridge has milk
      have we enough flour at home
      can you see if there's pasta in stock
      did we run out of coffee
      any cheese in the fridge, do you know
      how are we doing for sugar
      tell me if we still have onions

  # "Yes" would be a muddling answer to these.
  - intent: pantry.query
    tool: get_pantry
    arguments: {about: amount}
    sentences:
      - "how (much|many) {provisions:items} (do <we> [still] have|have <we> [got]|<be> (there|left|<here>)|<we> have [got]|left|<here>) <left>"
      - "((are|am) <we> (<short>|(ok|okay|good|all right) (on|for))|(did|have) <we> run out of|how are we (doing|fixed) (on|for)) {provisions:items} [yet|again]"
      - "<be> {provisions:items} ([all] (gone|finished)|running low)"
      - "(what|which) [(kind|kinds|sort|sorts) of] {provisions:items} (do <we> have|have <we> got|<be> there) <left>"
      - "(do we need [to (buy|get)]|do i need to (buy|get)|do <we> have enough) {provisions:items}"
    examples:
      - what vegetables do we have
      - how much milk do we have
      - are we out of eggs
      - do we need more coffee

  - intent: pantry.query
    tool: get_pantry
    arguments: {about: running_out}
    sentences:
      - "[<show>] <what> ((are|am|have|did|will) <we>|<we> (are|am|have)) (<short>|run out of) [soon|next|<now>]"
      - "([<show>] <what> (<be>|has|will)|is [there] anything) (low|[running|getting] low|running out|[about to|going to] run out|(almost|nearly) (out|gone)|out of stock) [soon|next] [in <store>]"
      - "(are|am) <we> <short> anything"
      - "<what> (needs|need|do <we> need) (restocking|to be restocked|to restock)"
      - "when (will|do|are|am|would) <we> [going to|likely to] (run out of|be out of|need (more|to buy [more])) {provisions:items} [again]"
      - "when (will|does|do|<be>) {provisions:items} [going to] (run out|be gone|be finished)"
      - "how (long|much longer|many [more] days) (will|<be>|should) {provisions:items} [going to] last [us|me]"
      - "how (long|many days) (until|till|before) (<we> (run|are) out of {provisions:items}|{provisions:items} (runs|run) out)"
      - "how many days of {provisions:items} (do <we> have|have <we> got|are) [left]"
      - "(will <we>|are we going to) run out of {provisions:items} [soon]"
      - "when (should|must|do) <we> [have to] (buy|get|order|restock|reorder) [more] {provisions:items} [again|next]"
      - "(will {provisions:items} last [us]|(do <we> have|is there) enough {provisions:items} (for|to last)) [the week|the weekend|the rest of the week]"
      - "how long (do <we> have|have <we> got) (until|till|before|left on) {provisions:items} [(runs|run) out]"
    examples:
      - what are we low on
      - when will we run out of oats
      - how long will the coffee last

  - intent: pantry.query
    tool: get_pantry
    arguments: {about: reasoning}
    sentences:
      - "(why do you (think|say)|how do you know|what makes you (think|say)|how sure are you) [that] (<we> (are|will [be]) (<short>|run out of) {provisions:items}|{provisions:items} (will [probably] run out|(runs|run) out|<be> (running (out|low)|low))) [soon|{use_by:period}]"
      - "why (will|would|<be>) {provisions:items} (run|running) out [soon|{use_by:period}]"
      - "explain [the] {provisions:items} (forecast|estimate|prediction)"
      - "how (fast|quickly) do <we> (use|go through|get through) {provisions:items}"
      - "how often do <we> buy {provisions:items}"
      - "how (much|many) {provisions:items} do <we> (use|go through|get through) (a|per|each) (day|week)"
    examples:
      - why do you think we're running out of milk
      - how often do we buy eggs

  - intent: pantry.query
    tool: get_pantry
    context: run_out
    arguments: {about: reasoning}
    sentences:
      - "(why [is that|so|do you (think|say) (that|so)]|how (come|so)|how (do|did|can|would) you (know|tell) [that]|what makes you (think|say) (that|so))"
      - "(how did you (work|figure) (that|it) out|how did you (get|calculate) that|explain [that|why|your reasoning]|how (sure|confident) are you|are you sure|based on what|what is that based on)"
    examples:
      - why
      - how do you know

  - intent: pantry.query
    tool: get_pantry
    arguments: {about: expiry}
    sentences:
      - "([<show>] <what>|[is there|does|will|is|do <we> have] anything) [in <store>] [that] [<be>|will|do <we> need|should <we>] [about to|going to|due to] <going_off> [soon|next|first|[by|before] {period}] [in <store>]"
      - "when (does|do|will|<be>) {provisions:items} [going to] (expire|expiring|go (off|bad|out of date))"
      - "(what|when) is the <date> (on|for|of) {provisions:items}"
      - "(<be>|has|have) {provisions:items} (expired|out of date|[still] in date|still (good|ok|okay|fresh)) [yet]"
      - "what should <we> (use|eat) [up] (first|soon|next)"
    examples:
      - what expires this week
      - is anything about to go off
      - when does the chicken expire

  - intent: pantry.query
    tool: get_pantry
    arguments: {about: expiry, period: today}
    sentences:
      - "(<what> (<be>|has|have)|(is|has) anything) [in <store>] (expired|out of date|gone off|past its date)"
    examples:
      - has anything expired

  - intent: pantry.query
    tool: get_pantry
    arguments: {about: last_bought}
    sentences:
      - "when (did <we> [last] (buy|get)|was the last time <we> (bought|got)) {provisions:items} [last]"
      - "(did <we> (buy|get)|have <we> bought) {provisions:items} ({period}|yet|recently|lately)"
      - "what (did <we> buy|have <we> bought) [{period}]"
      - "(did <we> buy|have <we> bought) {provisions:items}"
      - "(what|which) [(kind|brand) of] {provisions:items} (do <we> [usually|normally]|did <we> [last]) (buy|get) [last [time]]"
    examples:
      - did we buy milk this week
      - what did I buy today
      - when did we last buy rice

  - intent: pantry.set
    tool: update_pantry
    arguments: {action: froze}
    sentences:
      - "<we_did> (froze|frozen) {provisions:items}"
      - "<we> [have] [just] (put|stuck|popped|moved) {provisions:items} (in|into|to) the freezer"
    examples:
      - I put the chicken in the freezer
