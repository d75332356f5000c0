intents:
  - intent: memory.forget
    tool: amend_memory
    context: remembering
    sentences:
      - "[no] (forget [about] (that|it|[what] i [just] said [that])|do not (remember|save) that)"
    examples:
      - forget that

  - intent: memory.rename
    tool: correct_name
    context: lately_named
    sentences:
      - "{name_spelt:to}"
    examples:
      - no, it's spelt M-A-Y-A
      - that's M A I A
      - her name is Maya

  - intent: memory.rename
    tool: correct_name
    context: just_named
    sentences:
      - "{name_said_again:to}"
    examples:
      - no, I said Maya

  - intent: memory.rename
    tool: correct_name
    sentences:
      - "[no] {saved_name:name}['s name] ('s|is|should be) [actually|really] (spelt|spelled|written) {name_or_letters:to}"
      - "[no] {saved_name:name}'s name should be {name_or_letters:to}"
      - "(change|correct|fix) ({saved_name:name}'s name|the (name|spelling) [of] {saved_name:name}) [to {name_or_letters:to}]"
      - "rename {saved_name:name} (to|as) {name_or_letters:to}"
      - "{saved_name:name} (and {saved_name:to} are (the same|one) person|is the same person as {saved_name:to})"
    examples:
      - Mia is spelt M-I-Y-A
      - change Mia's name to Maya

  - intent: memory.spell
    tool: spell_name
    context: lately_named
    sentences:
      - "[how (do|did|would) you] spell (it|that|(his|her|their|the|that) name) [out|back]"
      - "how (is (it|that|(his|her|the) name) (spelt|spelled)|are you spelling (it|that))"
    examples:
      - spell it

  - intent: memory.spell
    tool: spell_name
    sentences:
      - "[how (do|did|would) you] spell {saved_name:name}['s name]"
      - "how is {saved_name:name}['s name] (spelt|spelled)"
    examples:
      - how do you spell Mia
