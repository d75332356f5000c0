rules:
  took: "[has|have|had|is] [just|already|now] (took|taken|had|swallowed|finished taking|done taking)"
  gave: "[have] [just|already] (gave|given)"
  take: "[already|remember to] (take|taken|took|have|had|get|got|use|used)"
  takes: "[now|usually|always] (take[s]|(need[s]|has|have) to take|(is|am) (on|taking))"
  it: "({known_drug}|it|them)"
  what: "[{dose:dose}] {known_drug}"
  then: "[already|early|{past_time:when}]"
  yet: "[yet|already]"

intents:
  - intent: medicine.add
    tool: add_medicine
    sentences:
      - "{person} <takes> {regimen}"
      - "{person} (has|gets) {timed_regimen}"
    examples:
      - Nana takes two aspirin every morning
      - Ravi needs to take cefixime every 12 hours for a week

  - intent: medicine.add
    tool: add_medicine
    arguments: {also: true}
    sentences:
      - "{person} also takes {regimen}"
    examples:
      - Nana also takes aspirin at 9 pm

  - intent: medicine.change
    tool: change_medicine
    sentences:
      - "(change|move) {known_drug} to {schedule:schedule}"
      - "(change|increase|reduce) {known_drug} [dose] to {dose:dose}"
    examples:
      - move Nana's aspirin to 7 pm
      - reduce Nana's warfarin to 3 mg

  - intent: medicine.change
    tool: change_medicine
    context: medicine
    sentences:
      - "[no|actually] {person} take[s] (it|them) {schedule:schedule} [now]"
    examples:
      - actually he takes it at 7 pm

  - intent: medicine.stop
    tool: stop_medicine
    sentences:
      - "{person} ([has|have] stopped [taking]|no longer take[s]|(does|do) not take|(is|am) off) {known_drug} [now|any more|anymore] [[so] no need to remind [<me>]]"
      - "(stop|discontinue) {known_drug}"
    examples:
      - Nana no longer takes aspirin

  - intent: medicine.record
    tool: record_dose
    sentences:
      - "[yes] {person} <took> <what> <then>"
      - "[yes] {named_patient} [has] [just|already] (took|taken) (it|them) <then>"
      - "<we> <gave> {person} <what> <then>"
      - "(mark|record|log) {known_drug} as taken <then>"
      - "{known_drug} [is|are|was|were|has been|have been] taken <then>"
    examples:
      - Grandpa took his medicine
      - I gave Ravi 5 ml of Calpol at 2

  - intent: medicine.record
    tool: record_dose
    context: medicine
    sentences:
      - "[yes] {person} <took> (it|them) <then>"
    examples:
      - she took it ten minutes ago

  - intent: medicine.taken
    tool: record_dose
    context: reminder_due
    sentences:
      - "[yes] [{person}] <took> (it|them) <then>"
      - "<we> <gave> (it|them) to {person}"
      - "[it is] taken"
    examples:
      - he's taken it

  - intent: medicine.skip
    tool: record_dose
    arguments: {outcome: skipped}
    sentences:
      - "skip {known_drug} [{past_time:when}]"
      - "{person} ((is|am|are) skipping|[has|have] skipped|will skip) {known_drug} [{past_time:when}]"
    examples:
      - skip Grandpa's pills tonight

  - intent: medicine.miss
    tool: record_dose
    arguments: {outcome: missed}
    sentences:
      - "{person} [has|have] (missed|forgot [to take]) {known_drug} [{past_time:when}]"
    examples:
      - Nana missed her aspirin yesterday

  - intent: medicine.status
    tool: get_doses
    sentences:
      - "(did|has|have) {person} <take> <yet> {known_drug} <yet> [{past_time:when}] <yet>"
      - "(did|has|have) {person} [already] (take|taken) (it|them) <yet> [{past_time:when}]"
      - "(did|has|have) {patient} (have|had) (it|them) <yet> [{past_time:when}]"
      - "[check|see] (if|whether) {person} <took> {known_drug} <yet> [{past_time:when}]"
      - "(has|have|was|were) {known_drug} [been] (taken|given) <yet> [{past_time:when}]"
      - "did (<we>|anyone|someone) give {person} {known_drug} <yet> [{past_time:when}]"
    examples:
      - did Grandpa take it
      - has Mia had her antibiotics today

  - intent: medicine.status
    tool: get_doses
    arguments: {asking: last}
    sentences:
      - "(when|what time) did {person} [last] (take|have|get|use) {known_drug} [last]"
      - "(when|what time) did {person} [last] take (it|them)"
      - "(when|what time) did {patient} [last] have (it|them)"
      - "(when|what time) did <we> [last] give {person} <it>"
    examples:
      - when did Ravi last take Calpol

  - intent: medicine.status
    tool: get_doses
    arguments: {asking: more}
    sentences:
      - "can {person} (have|take) {known_drug} [yet|now|again]"
      - "can <we> give {person} {known_drug} [yet|now|again]"
      - "can {patient} (have|take) [some|any] more [yet|now]"
    examples:
      - can Ravi take more Calpol now

  - intent: medicine.query
    tool: get_medicines
    sentences:
      - "(what|which) (medicine[s]|medication[s]|meds|pills|tablets) (does|do|is|am) {person} (take|on|taking)"
      - "what (does|is) {patient} (take|taking)"
      - "(<show>|what are) [<the>|{person} 's] (medicines|medications|meds)"
      - "(when|what time) ((do|does|should) {person} take {known_drug}|(is|are) {known_drug} due)"
      - "(when|what time) is (<the>|{person} 's) next {known_drug} [due]"
    examples:
      - which tablets is Nana on
      - when's Grandpa's next dose

  - intent: none
    say: Okay, I haven't recorded it as taken.
    sentences:
      - "{person} (has|have|did) not [yet] <take> {known_drug} [yet]"
    examples:
      - Grandpa hasn't taken his pills
