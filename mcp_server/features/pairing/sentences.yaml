rules:
  a_phone: "[<a>|<the>|another] [new|old|lost|other] (phone|iphone|smartphone|cell phone|mobile [phone]|tablet|ipad)"
  the_pin: "[<a>|<the>|a new] [owner's|parental|security] (pin|passcode|pass code) [code|number]"

intents:
  - intent: pin.set
    tool: set_pin
    sentences:
      - "(set [up]|change|create|choose|make|add|update|reset) <the_pin> [(to|as|of) {pin}]"
      - "(i want to|i would like to|how (do|can) <we>) (set [up]|change) <the_pin>"
    examples:
      - set a PIN
      - change the PIN
      - set the PIN to 4821

  - intent: pin.remove
    tool: remove_pin
    sentences:
      - "(remove|delete|clear|disable|turn off|switch off|take (off|away)|get rid of) <the_pin>"
    examples:
      - remove the PIN

  - intent: pin.forgotten
    say: A paired phone can change my PIN without the old one. It's under Settings, Phones and PIN.
    sentences:
      - "<we> [have] (forgot|forgotten|lost|do not remember|cannot remember) (the|your|trivet's) (pin|passcode) [code|number]"
    examples:
      - I forgot the PIN

  - intent: phone.pair
    tool: invite_phone
    sentences:
      - "(pair|connect|link|set up|register) [up] [with|to] <a_phone> [to you|with you|to trivet|with trivet]"
      - "add <a_phone> (to you|to trivet)"
      - "(how (do|can) <we>|i want to|i would like to) (pair|connect|link|set up) <a_phone> [to you|with you]"
      - "[what is|<show>|give <me>] [<a>|<the>|a new] pairing (code|qr code)"
      - "what is (the|your) [web] address for <a_phone>"
      - "start pairing"
    examples:
      - pair my phone
      - connect a new iPhone
      - how do I connect my phone
      - what's the pairing code

  - intent: phone.list
    tool: get_phones
    sentences:
      - "(which|what) (phones|devices) are (paired|connected)"
      - "(<show>|list) [<the>] (paired|connected) (phones|devices)"
      - "(unpair|revoke|disconnect) (<a_phone>|{anything} (phone|iphone|tablet|ipad))"
    examples:
      - which phones are paired
      - unpair my old phone
      - revoke Sam's phone

  - intent: phone.cancel
    tool: cancel_invitation
    sentences:
      - "(stop|cancel) [<the>] pairing [code]"
    examples:
      - stop pairing
