# The words of conversation itself. Everything else is in the features' own files.
rules:
  # Any run of openings and closings may stand round any command.
  opening: "(please|[hey|hi|ok|okay] (jarvis|trivet)|hey|ok|okay|oh|um|uh|er|so|well|now|just|also|and|then|actually|alright|all right|right|kindly|quickly|go ahead and|(can|could|would|will) (you|u)|would you be (willing|able) to|you can|i will need you to|(can|could|may) <we>|<we> (want|need|would like) [you] to|lets|do you know|(tell|show) <me>|let <me> know|<we> (want|need|would like) to know|help <me>|is it possible to|be sure to)"
  closing: "(please|thanks|thank you|for <me>|jarvis|trivet|(will|would|can|could) you|real quick|if you (can|could|would))"
  answer_lead_in: "(for|it is|that is|make it|lets say|say|how about|about|around|add|put|call it|i said)"
  "yes": "(yes|yeah|yep|yup|yea|aye|sure [thing]|ok|okay|alright|all right|absolutely|certainly|definitely|of course|affirmative|indeed|correct|true|you are (right|correct)|[that|it] is a yes|the answer is yes|confirm[ed]|approve[d]|agreed|go (ahead|on|for it)|do (it|that|so)|please do|[that] sounds (good|great|fine|right)|that is [absolutely|definitely|exactly] (right|correct|fine|true|it|good|what i want)|that works|that would be (great|good|nice|lovely|awesome)|i (do|did|have|am [sure]|agree|approve|confirm)|why not|you bet|fine|exactly|uh huh|good idea|approve (it|that))"
  "no": "(no|nope|nah|naw|nay|false|incorrect|[that|it] is a no|the answer is no|i (will pass|would prefer not [to])|not that [one]|negative|no way|not (now|today|really|yet|at all|this time|right now)|do not [do (it|that)|bother]|(absolutely|certainly|definitely|of course) not|that is (wrong|incorrect|false|not (right|it|correct|true))|i (do not think so|would rather not|disagree)|better not|decline|deny|reject|leave (it|that|them) [as it is|alone]|keep (it|them)|skip (it|that)|neither|none [of them]|no need|wrong)"

intents:
  - intent: answer.yes
    say: There's nothing waiting for a yes.
    sentences:
      - "<yes> [<yes>] [<yes>]"
    examples:
      - "yes"
      - yes please
      - okay, go ahead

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
      - "(maybe [later]|perhaps|possibly|probably|hmm|i (guess|think) so|[i am] not sure|i do not know|hang on|hold on|wait)"
    examples:
      - maybe

  - intent: conversation.cancel
    say: Okay.
    sentences:
      - "[no|wait] (never mind|forget [about] (it|that)|cancel [it|that]|stop [it|that|talking]|nothing|(it|that) does not matter|scratch that|shut up|be quiet|that is all)"
    examples:
      - never mind
      - Nevermind.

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

  - intent: none
    say: Okay, I won't.
    sentences:
      - "(do not|never|no need to) (add|put|set|start|remove|delete|cancel|clear|stop|pause|take|tick|change|order|send|buy) {anything}"
    examples:
      - don't add cookies to the shopping list
