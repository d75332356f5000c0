rules:
  list: "[a copy of] [<the>] [current|whole|entire] ({list:list_name} list|list (for|called|named) [<the>] {list:list_name}|{the_list:list_name})"
  send: "(send|text|message|email|e mail|forward|share|push|sync|copy|export|ping|sent)"
  phone: "([<the>] (phone[s]|mobile [phone]|cell [phone]|cellphone|iphone|smartphone|email|e mail|inbox)|<me>|myself)"
  to_phone: "[over|across] (to|onto|on to|with) <phone>"
  my_phone: "(on|onto|on to|to) <the> (phone|mobile|cell [phone]|iphone)"
  code: "[<a>|<the>] (qr|q r|q.r|bar) code"
  message: "(it|that|anything|everything|<the> [last|latest] (message[s]|notification[s]|text)|<the> {name:about} (list|message)|<the> (list|note|order))"
  arrive: "(send|get sent|go (through|out)|gone (through|out)|been sent|get through|(get to|reach|reached) <phone>)"

intents:
  - intent: outbox.send
    tool: send_to_phone
    sentences:
      - "<send> [over] <list> [<to_phone>|over]"
      - "<send> <phone> [over] <list>"
      - "(put|get) <list> <my_phone>"
      - "(<we> (want|need|would like)|have) <list> [sent] <my_phone>"
    examples:
      - send the shopping list to my phone
      - text me the list
      - put my to-do list on my phone

  - intent: outbox.send
    tool: send_to_phone
    context: listing
    sentences:
      - "<send> ((it|that) <to_phone>|<me> (it|that))"
    examples:
      - send it to my phone

  - intent: outbox.send
    tool: send_to_phone
    sentences:
      - "<send> (<phone> <a> (note|message|text)|<a> (note|message|text) <to_phone>) (saying|that says|to say) [that] {text:note}"
    examples:
      - send a note to my phone saying the gate code is 4821

  - intent: outbox.code.query
    tool: show_as_code
    sentences:
      - "[<show>|make|put] <list> (as|in|into) <code>"
      - "[<show>|make|create|generate] <code> (for|of|with) <list>"
    examples:
      - show the shopping list as a QR code

  - intent: outbox.test
    tool: send_test_message
    sentences:
      - "send [<phone>] <a> test [message|notification|text] [<to_phone>]"
      - "test [<the>] [phone] (notification[s]|messages|webhook)"
    examples:
      - send a test message

  - intent: outbox.status
    tool: get_outbox
    sentences:
      - "(did|has|have) <message> <arrive> [yet|okay|ok] [<to_phone>]"
      - "((was|were|is) <message> sent|(did|have) you (send|sent|text|texted) [<me>] <message>) [<to_phone>] [yet|already]"
      - "(is|are) ([there] (anything|any messages)|<message>) [still] (queued|waiting to (send|be sent|go out)|unsent)"
      - "[what is in|<show>] <the> outbox"
    examples:
      - was the shopping list sent
      - did that go through
      - is anything waiting to be sent

  - intent: none
    say: I can only send a list to the household's own phone.
    strength: weak
    sentences:
      - "<send> (<list> (to|with) {anything}|{name} <list>)"
    examples:
      - send the shopping list to the neighbours
