rules:
  remember: "(remember|memori(s|z)e|(keep|bear) in mind|do not forget|make a note|take a note|note [down]|save [the fact]|you should know|for future reference)"
  lead_in: "(by the way|fyi|just so you know|(it turns|turns) out)"
  can: "(can|could|may|should|is it (ok|okay|safe|alright|all right|fine) (for|if))"
  today: "[now|today|tonight|for (breakfast|lunch|dinner|dessert)]"
  fine: "(ok|okay|safe|alright|all right|fine|suitable|allowed)"
  less: "(without|with no|minus) {left_out:without}"
  recall: "(do you (remember|recall)|remember|remind <me>|<we> (forgot|forget|can not remember))"

intents:
  - intent: memory.remember
    tool: remember
    sentences:
      - "[<remember> [that]|<lead_in>] {restriction:sentence}"
      - "(remember|memori(s|z)e|(keep|bear) in mind|for future reference) [that|this] {statement:sentence}"
      - "<remember> that {statement:sentence}"
      - "<remember> {remark:sentence}"
      - "{signed_off:sentence}"
      - "(save|note|remember) this {statement:sentence}"
      - "(remember|memori(s|z)e) (something|this|a fact)"
    examples:
      - remember Mia is allergic to peanuts
      - Sam has a nut allergy
      - my daughter Ana is coeliac
      - remember that the wifi password is tulip42
      - remember something
      - Nana's birthday is June 4th, remember that
      - take peanuts off Mia's allergies

  - intent: memory.remember
    tool: remember
    strength: weak
    sentences:
      - "[<lead_in>] {remark:sentence}"
      - "(make a note|take a note|note) {statement:sentence}"
    examples:
      - the spare key is in the blue jar
      - I put the passports in the desk drawer

  - intent: memory.offer
    tool: offer_to_remember
    strength: weak
    sentences:
      - "{doubtful_remark:sentence}"
    examples:
      - the wifi password is tulip42

  - intent: memory.remember
    tool: amend_memory
    context: remembering
    sentences:
      - "{follow_up:sentence}"
    examples:
      - actually it's under the doormat
      - she's allergic to sesame too

  - intent: memory.forget
    tool: amend_memory
    context: remembering
    sentences:
      - "[no] (forget [about] (that|it|[what] i [just] said [that])|do not (remember|save) that)"
    examples:
      - forget that

  - intent: memory.forget
    tool: forget
    sentences:
      - "[you can] (forget|stop remembering) {forgettable:what}"
      - "(delete|remove|erase) [<the>] (fact|note|memory) (about|that|of) {text:what}"
      - "(delete|remove|erase) {text:what} from [your] memory"
      - "forget something"
      - "(delete|remove|erase) (what|everything) <we> (said|told you) about {text:what}"
    examples:
      - forget where the bike pump is
      - forget Mia's peanut allergy
      - delete the note about the boiler

  - intent: memory.forget
    tool: forget
    strength: weak
    sentences:
      - "(delete|remove|erase|clear) {enquiry:what}"
      - "(delete|erase) {saved_subject:what}"
      - "{saved_subject:what} (is|are) (not|no longer) (there|(in|on|under|behind) {anything}) [anymore|any more]"
    examples:
      - remove Mia's peanut allergy

  - intent: none
    say: I forget one fact or one person at a time. Tell me which.
    sentences:
      - "((forget|erase) everything [you know|<we> [have] told you]|(wipe|clear|erase) your memory)"
    examples:
      - forget everything

  - intent: memory.recall
    tool: recall
    sentences:
      - "[<recall>|<show>] ({enquiry:question}|{answerable:question})"
      - "(what do you (know|remember)|what (did|have) <we> (tell|told) you|what did <we> say) about {remembered:question}"
      - "(who is|tell <me> about) {housemate:question}"
      - "{housemate:question} (is|'s) (coming|staying) [over|round|(for|to) (dinner|lunch|tea)] [tonight|today|tomorrow] (what (should|do) <we> [need to] (avoid|know)|anything <we> should (avoid|know))"
      - "what (should|do) <we> [need to] avoid (for|with|when cooking for) {housemate:question}"
      - "(what (do|did|have) you (remember[ed]|save[d])|what have <we> told you|what did <we> (ask|tell) you to remember|what do you know about (us|<the> (family|household)))"
      - "(who (lives here|do you know|is in <the> (family|household))|<show> (your|<the>) (memory|memories|[saved] facts))"
    examples:
      - what's Mia's allergy
      - who is allergic to peanuts
      - what doesn't Leo like
      - what do you remember

  - intent: memory.recall
    tool: recall
    strength: weak
    sentences:
      - "[<recall>] ({household_question:question}|{likely_question:question})"
      - "(<recall>|do you know|tell <me> [about]|what about|<we> can not find|find|(have you|has anyone) seen|<we> (am|are) looking for) {remembered:question}"
      - "(do you (remember|recall)|what do you remember about|what did <we> tell you about) {text:question}"
      - "how (long|many (days|sleeps)) [is it] (until|till) {remembered:question}"
    examples:
      - where's the spare key
      - what's Mia's shoe size
      - do you remember where I put the passports

  - intent: food.query
    tool: check_food
    sentences:
      - "<can> {eater:person} [to] [safely] (eat[s]|drink[s]|have|has|try) [some of] {known_dish:dish} [<less>] <today>"
      - "<can> {housemate:person} [to] [safely] (eat[s]|drink[s]) {text:dish} [<less>]"
      - "is {eater:person} (allowed|able|ok|okay) [to (eat|have|drink)|with] {known_dish:dish}"
      - "(is|are|would) {known_dish:dish} [<less>] [be] <fine> for {eater:person} [to (eat|have|drink)]"
      - "(is|are|would) {text:dish} [be] <fine> for {housemate:person} [to (eat|have|drink)]"
      - "would {known_dish:dish} (suit|do for) {housemate:person}"
      - "(can|could|should) <we> (give|feed|serve) ({housemate:person} {known_dish:dish}|{known_dish:dish} to {eater:person})"
      - "who (can|can not) (eat|have) {known_dish:dish}"
      - "(is|are) {known_dish:dish} [<less>] {named_diet:avoiding} [friendly]"
      - "(is|are) {known_dish:dish} {named_diet:avoiding} <less>"
      - "is it <fine> (to|if <we>) give {housemate:person} {known_dish:dish}"
      - "(does|do) {known_dish:dish} (have|contain) [any] {avoided_food:avoiding} [in (it|them)]"
      - "(is|are) there [any] {avoided_food:avoiding} in {known_dish:dish}"
    examples:
      - can Mia eat satay
      - is pesto okay for Leo
      - does soy sauce have gluten in it
      - is honey vegan
      - can Leo have a burger without the bun

  - intent: food.query
    tool: check_food
    arguments: {avoiding: any}
    sentences:
      - "(what|which|are there any) allergens (are in|in|does|do) {text:dish} [have|contain]"
    examples:
      - what allergens are in pesto

  - intent: food.query
    tool: check_food
    strength: weak
    sentences:
      - "can {eater:person} eat {text:dish} [<less>]"
      - "can {housemate:person} (have|take) {text:dish} [<less>]"
      - "(is|are) {text:dish} {free_of:avoiding}"
    examples:
      - can Leo eat zorblat crunch
      - is zorblat crunch nut free
