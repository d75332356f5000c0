# The words of conversation itself. Everything else is in the features' own files.
rules:
  # Any run of openings and closings may stand round any command.
  opening: "(please|[hey|hi|ok|okay] (jarvis|trivet)|hey|ok|okay|oh|um|uh|er|hmm|(no|oh) wait|so|well|now|just|also|and|then|actually|alright|all right|right|kindly|quickly|go ahead and|(can|could|would|will) (you|u)|would you be (willing|able) to|you can|i will need you to|(can|could|may) <we>|<we> (want|need|would like) [you] to|lets|do you know|(tell|show) <me>|let <me> know|<we> (want|need|would like) to know|help <me>|is it possible to|be sure to)"
  closing: "(please|thanks|thank you|for <me>|jarvis|trivet|(will|would|can|could) you|real quick|if you do not mind|if you (can|could|would))"
  answer_lead_in: "(for|it is|that is|make it|lets say|say|how about|about|around|add|put|call it|i said)"
  "yes": "(yes|yeah|yep|yup|yea|aye|sure [thing]|ok|okay|alright|all right|absolutely|certainly|definitely|of course|affirmative|indeed|correct|true|you are (right|correct)|[that|it] is a yes|the answer is yes|confirm[ed]|approve[d]|agreed|go ([right] ahead|on [then]|for it)|[please] do (it|that|so)|please do|[that] sounds (good|great|fine|right)|that is [absolutely|definitely|exactly] (right|correct|fine|true|it|good|what i want)|that works|that would be (great|good|nice|lovely|awesome)|i (do|did|have|am [sure]|agree|approve|confirm)|why not|you bet|fine|exactly|uh huh|good idea|approve (it|that))"
  "no": "([wait] no|nope|nah|naw|nay|false|incorrect|[that|it] is a no|the answer is no|i (will pass|would prefer not [to])|not that [one]|negative|no way|not (now|today|really|yet|at all|this time|right now)|do not [do (it|that)|bother]|(absolutely|certainly|definitely|of course) not|that is (wrong|incorrect|false|not (right|it|correct|true))|i (do not think so|would rather not|disagree)|better not|decline|deny|reject|leave (it|that|them) [as it is|alone]|keep (it|them)|skip (it|that)|neither|none [of them]|no need|wrong|<we> [have] changed (my|our) mind[s])"

intents:
  - intent: answer.yes
    say: There's nothing waiting for a yes.
    sentences:
      - "<yes> [<yes>] [<yes>] [then]"
      # The question's own verb, said back. Never "cancel it" or "forget it", which may as well mean no.
      - "(yes|yeah|yep|sure) [please] [go ahead and] ((clear|empty|wipe|delete|remove|erase|set|send|save|move|order) (it|that|them) [all|up]|remind (him|her|them|<me>))"
      - "[yes|yeah|yep|sure] go ahead and forget (it|that|them)"
    examples:
      - "yes"
      - yes please
      - okay, go ahead
      - yes, clear it

  - intent: answer.no
    say: Okay.
    sentences:
      - "<no> [<no>] [<no>]"
    examples:
      - no thanks
      - no, leave it

  - intent: answer.unsure
    say: Okay.
    sentences:
      - "(maybe [later]|perhaps|possibly|probably|hmm|i (guess|think|suppose) [so]|[i am] not sure|i do not know|hang on|hold on|wait)"
    examples:
      - maybe

  - intent: conversation.cancel
    say: Okay.
    sentences:
      - "[no|wait] (never mind [that|then|[<we> will] leave it|forget it|it does not matter]|forget [about] (it|that)|cancel|stop [it|that|talking]|nothing|(it|that) does not matter|shut up|be quiet|that is all)"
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
      - "[sorry] (what (did you [just] say|was that)|i (did not (catch|hear|get)|missed) (that|you|it))"
    examples:
      - say that again
      - sorry, what was that

  - intent: conversation.thanks
    say: You're welcome.
    sentences:
      - "[great|perfect|lovely|cool] (thanks [a lot]|thank you [(very|so) much]|cheers)"
    examples:
      - thank you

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
