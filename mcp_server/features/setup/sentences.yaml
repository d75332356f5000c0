rules:
  the_wifi: "[<a>|<the>|a new|another|a different] (wifi|wi-fi|wi fi|wireless) [network]"
  the_setup: "[<the>] [first time|initial] (setup|set-up|set up) [wizard|guide]"

intents:
  - intent: setup.show
    tool: get_setup
    sentences:
      - "(run|start|restart|open|redo|repeat|<show>|go through) <the_setup> [again]"
    examples:
      - run setup again
      - open the setup wizard

  - intent: wifi.show
    tool: get_wifi
    sentences:
      - "(connect to|join|switch to|set up|choose|change) <the_wifi>"
      - "(open|<show>) <the_wifi> settings"
      - "(which|what) (wifi|wi-fi|wi fi) [network] are you (on|using|connected to)"
      - "(we|i) (have [got]|got|bought|installed) a new (router|wifi [router|network|password]|wi-fi [router|network|password])"
      - "(we|i) [have] (changed|replaced|switched) (the|our|my) (router|(wifi|wi-fi|wi fi) [router|network|password])"
      - "(the|our|my) (router|(wifi|wi-fi|wi fi) [name|network|password]) (has changed|changed|is new|is different [now])"
      - "(change|update|enter) (the|your) (wifi|wi-fi|wi fi) password"
      - "(connect to|join|switch to) (the|our|my|a) new (router|network)"
    examples:
      - connect to wifi
      - change the Wi-Fi network
      - show the wifi settings
      - we have a new router
      - we've changed the wifi password
      - connect to our new router

  - intent: setup.address
    tool: invite_phone
    sentences:
      - "(what is|tell <me>|say|repeat) your [web|network|ip] address [and [the] code] [again]"
      - "(say|repeat|read [out]|tell <me>) the (pairing code|address and [the] code) [again]"
    examples:
      - what's your address
      - say the pairing code again
