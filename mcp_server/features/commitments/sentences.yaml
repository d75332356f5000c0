rules:
  what: "(what [else|all]|(what|which) (things|tasks|jobs|to dos|deadlines)|[is there|do <we> have|have <we> got|is] anything [else])"
  have: "(is|are|do <we> have|have <we> got|<we> have|that is)"
  then: "({period}|{by_when:period})"
  must: "(do <we> [still] (need|have) to|have <we> [still] got to|must <we>|should <we>|am i (supposed|meant) to|<we> (need|have) to)"
  most: "(most (important|urgent|pressing)|top priority|number one priority|main priority|biggest priority|first priority|highest priority)"
  lately: "(just|already|finally|have just|have already|have finally|have now|have)"
  task: "[the task|the to do] {listed_task:task}"

intents:
  - intent: commitment.query
    tool: get_commitments
    sentences:
      - "[<show>] <what> [<have>] [still|coming [up]] due [for] <then>"
      - "[<show>] <what> <must> (do|get done|finish) <then>"
      - "[<show>] <what> (needs|has) (doing|to (be|get) done) <then>"
      - "[<show>|what are] <the> (deadlines|commitments) [for] <then>"
      - "what (deadlines|commitments) do <we> have <then>"
      - "what is on <the> plate [for] <then>"
    examples:
      - what's due tomorrow
      - what do I need to do this week
      - is anything due by Friday

  - intent: commitment.query
    tool: get_commitments
    arguments: {period: this week}
    sentences:
      - "[<show>] <what> [<have>] [still|coming] due [soon|next]"
      - "(<show>|what are) <the> [upcoming] deadlines"
      - "(am i|are we) forgetting (anything|something)"
    examples:
      - what's due

  - intent: commitment.query
    tool: get_commitments
    arguments: {overdue: true}
    sentences:
      - "[<show>] <what> [<have>] (overdue|late|past due|slipped)"
      - "(what am i|what are we|am i|are we) (behind|late) (on|with) [anything]"
      - "<show> [<the>] overdue (tasks|things|to dos|items)"
    examples:
      - is anything overdue

  - intent: commitment.query
    tool: get_commitments
    sentences:
      - "[<show>] what [really] (matters [[the] most]|counts [the] most) [<now>|today]"
      - "[<show>] (what|which [task|one]) is [<the>] (<most>|priority|important|urgent) [thing|task|job|one] [to do|[that] <we> (need|have) to do|on <the> [to do] list] [<now>|today]"
      - "(what are|<show>) <the> [top] priorities [<now>|[for] today]"
      - "what (should|do) <we> (do first|be doing first|be (focusing|working) on|tackle [first|next]|focus on|work on [first|next]|start with|prioriti(s|z)e) [<now>|today]"
      - "<what> [<have>] [still] outstanding"
      - "what did <we> say <we> would do"
      - "prioriti(s|z)e <the> (tasks|to dos|to do list|day)"
    examples:
      - what matters most
      - what should I do first

  - intent: commitment.query
    tool: get_commitments
    arguments: {promised: true}
    sentences:
      - "what (did|have) <we> promise[d] [to do] [[for] (people|anyone|{topic:about})]"
      - "(did|have) <we> promise[d] (anyone|anybody|{name:about}) (anything|something)"
      - "((what|who) do <we>|[is there] anything <we>|do <we>) owe (people|anyone|anybody|anything) [anything]"
      - "what did <we> tell (people|{name:about}) <we> would do"
      - "(what are|<show>) <the> (promises|commitments)"
      - "what (promises|commitments) (have <we> made|did <we> make|do <we> have)"
    examples:
      - what did I promise Dana
      - what are my commitments
      - what did I tell Dana I'd do

  - intent: commitment.query
    tool: get_commitments
    sentences:
      - "when is {listed_task:about} due"
      - "((did|have) <we>|do <we> still (need|have) to) {listed_task:about} [yet|already]"
      - "when (do <we> (need|have) to|did <we> say <we> would) {listed_task:about} [by]"
      - "when is <the> {name:about} (task|to do) due"
    examples:
      - when is the dentist task due

  - intent: commitment.complete
    tool: change_commitment
    arguments: {action: complete}
    sentences:
      - "(<we> [<lately>]|just|finally|already) {listed_deed:task}"
      - "(<we> (am|are) (done|finished) with|<we> [<lately>] (managed to|got [a]round to)) {listed_task:task}"
      - "{listed_task:task} (is|are|'s|has been) [all] (done|finished|sorted [out]|taken care of|booked|paid|sent|fixed|returned)"
      - "{told_deed:task}"
      - "<we> kept <the> promise to {text:task}"
    examples:
      - I kept my promise to call Dana

  - intent: commitment.complete
    tool: change_commitment
    arguments: {action: complete}
    strength: weak
    sentences:
      - "<we> [have] (just|already|finally) {deed:task}"
    examples:
      - I just phoned my sister

  - intent: commitment.add
    tool: change_commitment
    arguments: {action: add}
    sentences:
      - "{pledge}"
    examples:
      - I promised Dana I'd send her the photos tomorrow

  - intent: commitment.suggest
    tool: offer_commitment
    strength: weak
    sentences:
      - "{duty}"
    examples:
      - I have to renew the parking permit by Friday
      - I need to call the school tomorrow
      - I have to ring the vet

  - intent: commitment.move
    tool: change_commitment
    arguments: {action: move}
    sentences:
      - "(move|push|postpone|reschedule|put off|change) <task> [back] [(to|until|till) {when:due}]"
      - "(move|push|postpone|reschedule|change) <the> {name:task} (task|to do|deadline) [back] [(to|until|till) {when:due}]"
      - "<task> (can|will have to) wait (until|till) {when:due}"
      - "(<task> is [now|actually]|make <task>) due [on|by] {when:due}"
      - "(set|change|move) the (due date|deadline|day) (of|for|on) {text:task} to {when:due}"
    examples:
      - move the dentist task to Friday

  - intent: commitment.change
    tool: change_commitment
    arguments: {action: mark_important}
    sentences:
      - "(mark|make|flag) {text:task} [as] (important|urgent|a priority|[the|a] (top|high) priority)"
      - "<task> is [really|very] (important|urgent|a priority)"
    examples:
      - mark the dentist as important

  - intent: commitment.change
    tool: change_commitment
    arguments: {action: mark_ordinary}
    sentences:
      - "(mark|make) {text:task} [as] (not important|not urgent|low priority)"
      - "<task> is (not|no longer) [that] (important|urgent|a priority) [anymore]"
    examples:
      - mark the garage as low priority

  - intent: commitment.change
    tool: change_commitment
    arguments: {action: clear_day}
    sentences:
      - "(clear|remove|drop) the (due date|deadline) (of|for|on|from) {text:task}"
    examples:
      - remove the due date from the garage

  - intent: commitment.remove
    tool: change_commitment
    arguments: {action: remove}
    sentences:
      - "<we> (do not|no longer) (need|have) to {listed_task:task} [anymore|any more|after all]"
      - "<we> (am|are) not (doing|going to) {listed_task:task} [anymore|any more|after all]"
      - "<cancel> <the> {name:task} (task|to do|commitment)"
    examples:
      - drop the garage task
