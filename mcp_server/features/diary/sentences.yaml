rules:
  diary: "(diary|journal)"
  my_diary: "[<the>] <diary>"
  entry: "(<diary> [entry|entries]|entry|entries)"
  of_days: "([<the>] {diary_days:days} ['s] <entry>|[<the>|all [of] <the>] <entry> [from|for|of] {diary_days:days})"
  latest: "[<the>] (last|latest|most recent|previous) <entry>"
  about: "(about|on|mentioning|with|that mentions)"
  wrote: "(write|say|put|record|tell you)"
  how_it_was: "(good|great|lovely|wonderful|amazing|brilliant|bad|awful|terrible|horrible|rough|hard|long|strange|weird|stressful|exhausting)"
  erase: "(delete|erase|remove|forget|wipe|clear|get rid of|scrap)"

intents:
  # A slot that stands alone and takes a monologue is given all the words, uncut. Of these, the first that fits wins.
  - intent: diary.add
    tool: save_diary_entry
    context: dictation
    strength: strong
    sentences: ["{dictated:text}"]
    examples:
      - Work was a slog. Set a timer, they said, and add milk to the list.
      - we're out of eggs

  - intent: diary.add
    tool: save_diary_entry
    strength: strong
    sentences: ["{announced_entry:text}"]
    examples:
      - Dear diary, it rained all day.
      - add to today's entry that Leo lost a tooth
      - "journal this: the first swallow came back"
      - Let me tell you about my day. We saw a heron.

  - intent: diary.add
    tool: offer_diary_entry
    strength: strong
    sentences: ["{long_ramble:text}"]
    examples:
      - >-
        We went down to the market before it was light, and I bought far too many apples, so the afternoon went on
        peeling them. The children found a boat under the bridge and wanted to take it home. Work was slow, the meeting
        ran over, and by the time that I got back the soup had boiled dry and everyone was already in bed.

  - intent: diary.help
    tool: point_to_help
    strength: strong
    sentences: ["{despair:text}"]
    examples:
      - I want to hurt myself

  # Like a cry for help, this is heard even with no wake word.
  - intent: diary.help
    tool: point_to_help
    strength: strong
    sentences: ["{brief_despair:text}"]
    examples:
      - I don't want to be alive

  # What sounded like a command, and was none.
  - intent: diary.add
    tool: save_diary_entry
    context: dictation
    strength: weak
    sentences: ["{any_entry:text}"]
    examples:
      - what a day

  - intent: diary.add
    tool: offer_diary_entry
    strength: weak
    sentences: ["{ramble:text}"]
    examples:
      - I told my sister I'd call her Friday and I really need to book the dentist
      - The train was late again this morning, so I missed the first meeting, and then it rained all the way home.

  - intent: diary.start
    tool: start_diary_entry
    sentences:
      - "[let me|i (will|am going to)] (tell you|talk [to you]|vent|chat) about (my day|today|my (week|morning|evening)|how my day (was|went))"
      - "[let me|i will] tell you (how my day (was|went)|what (happened|i did) today)"
      - "[do you] want to hear about my day"
      - "(start|begin|make|record|take|write|add|create|dictate|do|open) [<a>|<the>|today's] [new] (<diary> (entry|note)|entry in <my_diary>) [for today]"
      - "[<a>] [new] <diary> entry"
      - "(write|add|put|record|note) [something|this] [down] (in|to|into) <my_diary>"
      - "(dear <diary>|<diary> time|time (to journal|for <my_diary>)|<diary>|(start|do|update|write) <my_diary>|start journaling)"
      - "(log|record) my day"
    examples:
      - let me tell you about my day
      - start a journal entry
      - I want to write in my diary

  - intent: diary.start
    tool: start_diary_entry
    arguments: {unasked: true}
    sentences:
      - "(i [have] had|it has been|it was|that was|today was) [such|quite] <a> [really|very|pretty] <how_it_was> day [today]"
      - "(today|my day) (was|has been) [really|so|pretty|just] <how_it_was>"
      - "(get something off my chest|vent|tell you what happened)"
    examples:
      - today was awful
      - I had such a good day today
      - I need to get something off my chest

  - intent: diary.query
    tool: get_diary
    sentences:
      - "(<show>|play [back]|what (is|was) [in]) (<of_days>|<latest>|<my_diary> [entry]) [back] [to <me>]"
      - "what did <we> <wrote> in <my_diary> [{diary_days:days}]"
      - "what did <we> (write|tell you about my day) {diary_days:days} [in <my_diary>]"
      - "(<show>|read [<me>] back) what <we> wrote [in <my_diary>] {diary_days:days} [in <my_diary>]"
      - "what does <my_diary> say [(about|for) {diary_days:days}]"
    examples:
      - read today's diary entry
      - what did I write in my journal on Monday
      - read my last entry

  - intent: diary.find
    tool: get_diary
    sentences:
      - "(search|check|look (in|through)) [in|through] <my_diary> [entries] for {topic:about}"
      - "(find|search for|look (for|up)) {topic:about} in <my_diary>"
      - "(find|<show>) [<the>|any|all] <entry> <about> {topic:about}"
      - "(what|when) did <we> [last] (<wrote> [anything] about|mention|talk about) {topic:about} in <my_diary>"
      - "(what|when) did <we> [last] write about {topic:about}"
      - "(did|have) <we> [ever] (write|written) [anything|something] about {topic:about}"
      - "(did <we>|have <we>) [ever] (mention[ed]|(write|written|say|said|put) [anything|something] about) {topic:about} in <my_diary>"
      - "how (often|many times) (did|have) <we> (mention[ed]|(write|written) about) {topic:about} [{diary_days:days}] [in <my_diary>]"
      - "what does <my_diary> say about {topic:about}"
    examples:
      - search my diary for heron
      - when did I write about the canal

  - intent: diary.recall
    tool: get_diary
    arguments: {summary: true}
    sentences:
      - "how (was|is|has|did) (my|our) [past|last] week [been [going]|go|going|gone] [so far]"
      - "how (was|has|did) (my|our) {diary_days:days} [been|go]"
      - "how (was|did|has) {diary_week:days} [go|gone|been] [for me]"
      - "[give me|<show>] [<a>|<the>] (summary|recap|review) of my week"
      - "how (have|was) i [been] (feeling|doing) [lately|recently|{diary_days:days}]"
      - "(how|what) (has|was|is) my mood [been] [like] [lately|recently|{diary_days:days}]"
      - "(sum up|summari(s|z)e|recap|review|look back (on|at|over)|about) (my week|<my_diary> [[for] {diary_days:days}])"
      - "what (was my week like|(kind|sort) of week (did i have|have i had)|has been on my mind [lately])"
      - "what have i been (writing|talking|journaling) about [lately|recently|{diary_days:days}]"
      - "(have i been|was i) (stressed|tired|happy|sad|low|down|anxious|grumpy) [a lot|much] (lately|recently|{diary_days:days})"
    examples:
      - how was my week
      - how have I been feeling this month
      - have I been stressed this week

  - intent: diary.recall
    tool: get_diary
    arguments: {summary: true, days: this month}
    sentences:
      - "how (was|is|has|did) (my|our) month [been|go|going]"
    examples:
      - how has my month been

  - intent: diary.delete
    tool: delete_diary_entry
    sentences:
      - "<erase> (<of_days>|<latest>|(that|the|my) <diary> entry) [from <my_diary>]"
      - "<erase> [<the>] <entry> <about> {topic:about} [from <my_diary>]"
      - "<erase> what <we> wrote [in <my_diary>] {diary_days:days}"
      - "<erase> the last thing <we> (wrote|said|put) in <my_diary>"
      - "<erase> (what|everything) <we> (wrote|said) ({diary_days:days}|about {topic:about}) (in|from) <my_diary>"
    examples:
      - delete today's diary entry
      - erase the entry about the heron

  - intent: diary.delete
    tool: delete_diary_entry
    arguments: {everything: true}
    sentences:
      - "<erase> (<the> [whole|entire] <diary>|<all> <diary> entries|everything (in|from) <my_diary>)"
    examples:
      - erase my whole diary

  # An entry leaves nothing behind from which to undo it, so undoing one is deleting it.
  - intent: diary.delete
    tool: delete_diary_entry
    context: entry_saved
    arguments: {with_to_dos: true}
    strength: strong
    sentences:
      - "[no] (undo [that|it]|(<erase>|scratch|do not (save|keep)) (that|it) [entry]|that was not (for|meant for) (you|<my_diary>))"
    examples:
      - undo that

  - intent: diary.setting
    tool: set_setting
    arguments: {name: diary_keep_from_models, value: true}
    sentences:
      - "keep <my_diary> (private|offline|[away] from (any|all|the) [language] (model[s]|ai|cloud))"
    examples:
      - keep my diary private
