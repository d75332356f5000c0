intents:
  - intent: order.draft
    tool: draft_order
    context: order
    sentences:
      - "((order|place) (it|them|that)|hand it off|that is (everything|the lot|all|it)|nothing else)"
    examples:
      - hand it off
