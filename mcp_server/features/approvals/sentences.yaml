intents:
  - intent: approval.query
    tool: get_proposals
    sentences:
      - "(what|is (anything|there anything)|anything) [is] (waiting|pending) [for] [my|an|a] [approval|yes|ok|okay|me]"
      - "(what|does anything) need[s] [my|an] (approval|approving)"
      - "[<show>|are there|do <we> have] [any|<the>] [pending|open] (approvals|proposals)"
    examples:
      - what's waiting for approval
      - does anything need my approval
