# The words of conversation itself. Everything else is in the features' own files.
rules:
  # Any run of openings and closings may stand round any command.
  opening: "(please|[hey|hi|ok|okay] (jarvis|trivet)|hey|ok|okay|oh|um|uh|er|hmm|(no|oh) wait|so|well|now|just|also|and|then|actually|alright|all right|right|kindly|quickly|go ahead and|(can|could|would|will) (you|u)|would you be (willing|able) to|you can|i will need you to|(can|could|may) <we>|<we> (want|need|would like) [you] to|lets|do you know|(tell|show) <me>|let <me> know|<we> (want|need|would like) to know|help <me>|is it possible to|be sure to)"
  closing: "(please|thanks|thank you|for <me>|jarvis|trivet|(will|would|can|could) you|real quick|if you do not mind|if you (can|could|would))"
  answer_lead_in: "(for|it is|that is|make it|lets say|say|how about|about|around|add|put|call it|i said)"
  # Words that lean on the command before.
  said: "[what] <we> (said|meant|mean|asked for|wanted) [to say|was]"
  outright_correction: "(((no|nope|sorry|oops|wrong|wait|no no|no sorry|that is (wrong|not [right|it|what i said])) <said>|<we> (meant|mean) [to say]|[no|sorry] (make (it|that)|change (it|that) to|(it|that) should (be|have been))) {text:new} [instead|not {text:old}]|[no|sorry] (not|<we> did not (say|mean)) {text:old} (<said>|but) {text:new})"
  correction: "(<said> {text:new} [not {text:old}]|[no] {name:new} not {name:old}|[no] not {name:old} {name:new})"
  further_question: "(and|what about|how about|what of|(the same|same) (for|with)) {text:new} [then|instead]"
  before_a_value: "[for|in|on|to|at|with|of] [<the>|<a>]"
  # What keeps the classifier from taking a sentence for a change.
  negation: "(not|never|neither|nor|nobody|no (need|longer|more|alarm[s]|timer[s]|reminder[s])|except|apart from|other than)"
  harmless_negation: "((if|unless) [it is|they are|it has|<we> have|<we> did|<we> do] not|not [let <me>] forget|so [that] <we> (do|will|am|are) not|not want to (forget|miss))"
  keeping: "(not|never) [(want|need|like) [<the>] {name}] [to] [be] (<cancel>|cancelled|canceled|deleted|removed|cleared|erased|emptied|gone|stopped|paused|taken|turned)"
  enquiry: "((did|has|was|were|why|who|when (is|was|did|does|will))|have (you|<we>)|what (is|are|was|did|does|happens|time)|how (long|many|much|come)|(thanks|thank you) for|<we> (was|were) going to)"
  # Before a command that a template fits, these leave it in doubt.
  modifier: "(for|on|at|in|to|with|from|by|every|each)"
  hedge: "(<negation>|{when}|{period}|{number}|if|unless|when|whenever|once|after|before|until|maybe|perhaps|might|should|suppose|imagine|said|says|say|told|asked|instead|later|minute[s]|hour[s]|list|calendar|timer[s]|alarm[s]|reminder[s]|add|remove|cancel|delete|set|remind)"
  very: "(very|quite|totally|completely|absolutely|definitely|certainly|exactly|really|actually|indeed)"
  "true": "(true|right|correct|accurate|what (i|we) (want|meant|said))"
  no_word: "(no|nope|nah|naw|nay|negative|negatory|false|wrong|incorrect|untrue|inaccurate|invalid|erroneous|mistaken|mistake|lie|fake|disagree|disagreement|refuse|deny|decline|reject|doubt|pass)"
  "yes": "(yes|yeah|yep|yup|yea|aye|sure [thing]|ok|okay|alright|all right|absolutely|certainly|definitely|of course|affirmative|indeed|correct|true|you are (right|correct)|[that|it] is a yes|the answer is yes|confirm[ed]|approve[d]|agreed|go ([right] ahead|on [then]|for it)|[please] do (it|that|so)|please do|[that|it] (sounds|looks) (good|great|fine|right)|that is [absolutely|definitely|exactly] (right|correct|fine|true|it|good|what i want)|that works|that would be (great|good|nice|lovely|awesome)|i (do|did|have|am [sure]|agree|approve|confirm)|why not|you bet|fine|exactly|uh huh|good idea|approve (it|that))"
  "no": "([wait] no|nope|nah|naw|nay|false|incorrect|[that|it] is a no|the answer is no|i (will pass|would prefer not [to])|not that [one]|negative|no way|not (now|today|really|yet|at all|this time|right now)|do not [do (it|that)|bother]|(absolutely|certainly|definitely|of course) not|that is (wrong|incorrect|false|not (right|it|correct|true))|i (do not think so|would rather not|disagree)|better not|decline|deny|reject|leave (it|that|them) [as it is|alone]|keep (it|them)|skip (it|that)|neither|none [of them]|no need|wrong|<we> [have] changed (my|our) mind[s])"

intents:
  - intent: answer.yes
    say: There's nothing waiting for a yes.
    sentences:
      - "<yes> [<yes>] [<yes>] [then]"
      - "[<yes>] [(i (think|believe|know|would say)|i am sure) [that]] (that|it|this) (is|seems|sounds|would be) [<very>] (<true>|not (wrong|false|incorrect)) [<yes>]"
      - "[<yes>] (i (say|said|vote|am saying)|my (answer|response|reply) is|that would be [a]) yes"
      # The question's own verb, said back. Never "cancel it" or "forget it", which may as well mean no.
      - "(yes|yeah|yep|sure) [please] [go ahead and] ((clear|empty|wipe|delete|remove|erase|set|send|save|move|order) (it|that|them) [all|up]|remind (him|her|them|<me>))"
      - "[yes|yeah|yep|sure] go ahead and forget (it|that|them)"
    examples:
      - "yes"
      - yes please
      - okay, go ahead
      - yes, clear it
    unless: "(<no_word>|<negation>)"
    paraphrases: |
      that is quite right
      you've got that right
      I'd say so, yes
      my answer is yes
      it's correct as far as I know
      spot on
      I believe so
      yes that's the one
      sure, that's accurate
      I can confirm that
      precisely
      I'm going with yes
      what you said is true
      affirmative, go on
      yep, sounds about right
      totally
      that statement holds
      of course it is
      I'm in agreement
      right you are
      it is indeed so
      that's a fact
      yeah, I reckon
      without question, yes
      I vote yes
      that checks out
      you are absolutely on the money
      I would say that's true
      okay, that's good by me
      roger that
      I accept
      ten four
      I'll say yes to it
      most certainly
      yes, I'd like that
      seems correct to me
      uh huh, that's it
      it's valid
      yup yup
      that is the case

  - intent: answer.no
    say: Okay.
    sentences:
      - "<no> [<no>] [<no>]"
      - "[<no>|sorry] [(i (think|believe|know|would say)|i am sure) [that]] (that|it|this) (is|seems|sounds|would be) [<very>] (wrong|false|incorrect|not [<very>] <true>) [at all] [<no>]"
      - "[<no>] ((i (say|said|vote|am saying)|my (answer|response|reply) is|that would be [a]) no|i do not (think|believe) (that|it) is <true>)"
    examples:
      - no thanks
      - no, leave it
    needs: "(<no_word>|<negation>)"
    unless: "not (wrong|false|incorrect|untrue|bad|sure|know)"
    paraphrases: |
      you've got that wrong
      I'd say no
      my answer is no
      it's not correct as far as I know
      far from true, no
      I believe not
      no that's not the one
      that's not accurate
      I can't agree with that
      that's a definite no
      I'm going with no
      what you said is false
      negative, don't
      nope, doesn't sound right
      no chance
      that statement is untrue
      of course it isn't
      I'm in disagreement
      you're mistaken
      it is not so
      that's a lie
      nah, I reckon not
      very false
      without question, no
      I vote no
      that doesn't check out
      never
      you are absolutely incorrect
      I would say that's false
      no, that's no good to me
      hell no
      I refuse
      not a chance
      I'll say no to it
      no, I wouldn't like that
      seems wrong to me
      it's not valid
      that is not the case
      please no

  - intent: answer.unsure
    say: Okay.
    sentences:
      - "(maybe [later]|perhaps|possibly|probably|hmm|i (guess|think|suppose) [so]|[i am] not sure|i do not know|hang on|hold on|wait)"
    examples:
      - maybe

  - intent: conversation.cancel
    say: Okay.
    sentences:
      - "[no|wait] (never mind [that|then|[<we> will] leave it|forget it|it does not matter]|forget [about] (it|that)|cancel|stop [it|that|talking]|nothing|(it|that) does not matter|shut up|be quiet|shush|hush|that is all)"
    examples:
      - never mind
      - Nevermind.

  # With no question open, a bare "Okay" would pass for having taken the last change back.
  - intent: conversation.cancel
    say: I've changed nothing. To take back a change, say undo.
    sentences:
      - "[no|wait] (cancel|scratch) (it|that)"
    examples:
      - scratch that

  - intent: conversation.repeat
    sentences:
      - "[sorry] (say (that|it) (again|one more time)|say again|repeat [that|it|yourself|what you [just] said] [again]|come again|pardon [me]|what|sorry|huh|one more time)"
      - "[sorry] (what (did you [just] say|did you just do|was that)|i (did not (catch|hear|get)|missed) (that|you|it))"
    examples:
      - say that again
      - sorry, what was that

  - intent: conversation.thanks
    say: You're welcome.
    sentences:
      - "[great|perfect|lovely|cool] (thanks [a lot]|thank you [(very|so) much]|cheers)"
    examples:
      - thank you

  - intent: conversation.thanks
    say: Glad to help.
    sentences:
      - "((good|great|nice) (job|work)|well done|you are (the best|great|brilliant|a star)|<we> love you)"
    examples:
      - good job

  - intent: conversation.cancel
    say: To take back a change, say undo.
    sentences:
      - "(oops|whoops|<we> did not mean (that|to [do that]))"
    examples:
      - oops

  - intent: conversation.greet
    say: Hello. What can I do for you?
    sentences:
      - "(hello|hi|hey) [there]"
    examples:
      - hello

  - intent: conversation.greet
    say: All's well here, thank you.
    sentences:
      - "[hello|hi] (how are you [doing|feeling] [today]|how is it going|how are things|are you (ok|okay|alright))"
    examples:
      - how are you

  - intent: conversation.greet
    say: Yes, I'm listening.
    sentences:
      - "[hello] (are you (there|awake|listening)|can you hear me)"
    examples:
      - can you hear me

  - intent: conversation.greet
    say: I'm Trivet, your kitchen assistant.
    sentences:
      - "(who are you|what are you [called]|what is your name)"
    examples:
      - who are you

  - intent: conversation.part
    say: Good night.
    sentences:
      - "(good night|goodnight|night night)"
    examples:
      - good night

  - intent: conversation.part
    say: Goodbye.
    sentences:
      - "(goodbye|good bye|bye [bye]|see you [later|tomorrow])"
    examples:
      - bye

  - intent: none
    say: Okay, I won't.
    sentences:
      - "(do not|never|no need to) (add|put|set|start|remove|delete|cancel|clear|stop|pause|take|tick|change|order|send|buy) {anything}"
    examples:
      - don't add cookies to the shopping list
