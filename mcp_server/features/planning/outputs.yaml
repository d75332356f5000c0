dinners:
  kind: objects
  tools: [plan_dinners, get_dinner_plan]
  about: The draft's dinners. Empty until the plan is ready.
