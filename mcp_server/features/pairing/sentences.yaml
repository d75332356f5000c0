rules:
  the_pin: "[<a>|<the>|a new] [owner's|parental|security] (pin|passcode|pass code) [code|number]"

intents:
  - intent: pin.set
    tool: set_pin
    sentences:
      - "(set [up]|change|create|choose|make|add|update) <the_pin>"
    examples:
      - set a PIN
      - change the PIN

  - intent: pin.remove
    tool: remove_pin
    sentences:
      - "(remove|delete|clear|disable|turn off|switch off|take (off|away)|get rid of) <the_pin>"
    examples:
      - remove the PIN
